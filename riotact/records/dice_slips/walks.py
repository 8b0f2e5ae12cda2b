"""Playing a record a step at a time with any list of dice, as players do who see every roll."""

from collections.abc import Iterator
from copy import copy
from dataclasses import dataclass
from typing import Protocol

from riotact.data.records import Record
from riotact.engine.budget import spend
from riotact.engine.model.dice import OutOfDice, TableDice
from riotact.engine.model.game import Game
from riotact.engine.model.refusals import Refused
from riotact.engine.referee import apply_order, read_order, side_of
from riotact.engine.view import view
from riotact.records.table.play import Table
from riotact.records.table.readings import as_written
from riotact.records.table.sheet import Sheet
from riotact.records.table.steps import cut

OUT_OF_DICE = "out_of_dice"


@dataclass(frozen=True)
class Stop:
    """Where a walk has got to: the end of a step, or the `trouble` that it has run into."""

    order: int  # the first of the step
    table: Table  # good only until the walk goes on
    game: Game  # with the events of this step, if the walk narrates
    trouble: str | None = None  # the code of a refusal or a slip, or OUT_OF_DICE
    troubled: int = 0  # the entry of the step at which it shows


class Walk(Protocol):
    def __call__(
        self, table: Table, step: int, rolls: list[int], narrating: bool
    ) -> Iterator[Stop]:
        """From before that step, to the end or the first trouble. `table` is left as it is."""


def walk_orders(record: Record, left_out: set[int]) -> Walk:
    orders = record["orders"]

    def walk(table: Table, step: int, rolls: list[int], narrating: bool) -> Iterator[Stop]:
        game = Game(table.position.clone(), TableDice(rolls), narrating)
        game.dice.used = table.dice.used
        now = Table(game.position, game.dice)
        for index in range(step, len(orders)):
            spend(15)
            game.events.clear()
            try:
                if index not in left_out:
                    side = side_of(game.scenario, orders[index])
                    apply_order(game, read_order(view(game.position, side), side, orders[index]))
            except (Refused, OutOfDice) as error:
                code = error.refusal.reason.code if isinstance(error, Refused) else OUT_OF_DICE
                yield Stop(index, now, game, code, index)
                return
            yield Stop(index, now, game)

    return walk


def walk_sheet(written: Sheet, left_out: set[int]) -> Walk:
    """A slip at one of the entries that are `left_out` is followed, as the referee follows it."""
    steps = cut(written.entries)

    def walk(table: Table, step: int, rolls: list[int], narrating: bool) -> Iterator[Stop]:
        sheet = copy(written)
        sheet.dice = {"rolls": rolls}
        for each in steps[step:]:
            spend(100)
            play = as_written(sheet, table, each)
            table, halt = play.table, play.halt
            troubles = [(slip.index, slip.code) for slip in play.slips]
            troubles += [(index, refusal.reason.code) for index, refusal in play.voided]
            troubles = [trouble for trouble in troubles if trouble[0] not in left_out]
            if halt:
                troubles.append(
                    (halt.index, halt.refusal.reason.code if halt.refusal else OUT_OF_DICE)
                )
            index, code = min(troubles) if troubles else (each.first, None)
            yield Stop(each.first, table, play.game, code, index)
            if troubles:
                return

    return walk
