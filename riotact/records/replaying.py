"""Playing a record's orders, whoever wrote it."""

from collections.abc import Iterator

from riotact.data.records import Record
from riotact.engine.budget import spend
from riotact.engine.model.dice import dice_from
from riotact.engine.model.game import Game
from riotact.engine.referee import new_game
from riotact.engine.submission import Adjudicator
from riotact.records.table.referee import TableReferee
from riotact.records.table.sheet import is_table_game
from riotact.scenarios.claims import MARK_DIGITS
from riotact.scenarios.resolution import playable


def apply_orders(record: Record, narrating: bool = True) -> Adjudicator:
    """Play a record's orders from the start of its scenario."""
    if is_table_game(record):
        return TableReferee(record).adjudicator
    game = new_game(playable(record["scenario"]), dice_from(record["dice"]), narrating)
    ruled = -(-len(record.get("trail", "")) // MARK_DIGITS)
    adjudicator = Adjudicator(game, record.get("on_illegal") == "skip", ruled)
    adjudicator.apply(record.get("orders", []))
    return adjudicator


def stages(record: Record) -> Iterator[Game]:
    """The game as it is set up, and then after each order that was ruled on, with the events of
    that order alone. Each is good only until the next is asked for."""
    again = apply_orders({**record, "orders": []})
    game = again.game
    yield Game(game.position, game.dice, narrating=True)
    if is_table_game(record):
        for frame in TableReferee(record, keeps_positions=True).frames:
            assert frame.position
            game.position, game.events = frame.position, frame.events
            yield game
        return
    # Whether an order was voided can depend on those sent with it, so all are ruled on first.
    whole = apply_orders(record)
    voided = {refusal["order"] for refusal in whole.refusals}
    for index, order in enumerate(whole.orders[: len(whole.trail)]):
        spend(15)
        if index not in voided:
            again.apply([order])
        yield game
        game.events.clear()
