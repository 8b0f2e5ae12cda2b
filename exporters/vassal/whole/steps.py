"""A log as the steps that the players made, less those that they took back."""

import re
from collections.abc import Iterable, Iterator
from dataclasses import dataclass, replace
from functools import cached_property

from riotact.data.records import LogDoubt
from riotact.engine.budget import spend
from riotact.engine.model.game import Scenario
from riotact.exporters.vassal.joining import TAB
from riotact.exporters.vassal.reading import SavedGame
from riotact.exporters.vassal.table import Tabletop
from riotact.exporters.vassal.toolbar import DIE_NAME, TURN_ENDED_BY
from riotact.exporters.vassal.whole.layouts import ChitShown, Layout, LayoutReader, changed

# What a player types has their name in front. Each undo puts a word of VASSAL's own there.
_ROLL = re.compile(rf"CHAT((?:\* [^*<]{{1,40}}){{0,99}})\* +{DIE_NAME} = ([1-6])\b")
_ENDED_BY = re.compile(rf"CHAT\* +{TURN_ENDED_BY}(.*)")
_UNDO = f"UNDO{TAB}true"


@dataclass(frozen=True)
class LogStep:
    """What one press of Page Down shows."""

    line: int  # its number, counted through the whole run of logs; 0 if it came before them
    place: str  # the same, for a person
    before: Layout
    after: Layout
    die: int = 0  # negative if it is taken back
    is_undo: bool = False
    seat: str = ""  # of whoever pressed End turn

    @property
    def ends_turn(self) -> bool:
        return self.after.turns_ended > self.before.turns_ended

    @cached_property
    def units(self) -> list[str]:
        """Those that it changes in any way."""
        return changed(self.before.units, self.after.units)

    @cached_property
    def drags(self) -> dict[str, str]:
        """The units that it puts in another square."""
        squares = {unit: self.after.square_of(unit) for unit in self.units}
        return {it: to for it, to in squares.items() if to and to != self.before.square_of(it)}

    @cached_property
    def chits(self) -> dict[str, ChitShown]:
        """Those that it lays or aims."""
        now = self.after.chits
        return {name: now[name] for name in changed(self.before.chits, now) if name in now}

    def doubt(self, code: str, message: str) -> LogDoubt:
        doubt: LogDoubt = {"code": code, "message": f"{message} See {self.place}."}
        return {**doubt, "line": self.line} if self.line else doubt


@dataclass(frozen=True)
class Log:
    name: str
    game: SavedGame
    opening: Layout
    steps: list[LogStep]

    @property
    def ending(self) -> Layout:
        return self.steps[-1].after if self.steps else self.opening


def opening_table(game: SavedGame) -> Tabletop:
    table = Tabletop()
    for command in game.opening:
        table.apply(command)
    return table


def read_log(name: str, game: SavedGame, scenario: Scenario) -> Log:
    table = opening_table(game)
    reader = LayoutReader(table, scenario)
    opening = layout = reader.read()
    steps = []
    for number, commands in enumerate(game.by_step, 1):
        die, seat = 0, ""
        for command in commands:
            table.apply(command)
            if rolled := _ROLL.match(command):
                die = int(rolled[2]) * (-1) ** rolled[1].count("*")
            elif ended := _ENDED_BY.match(command):
                seat = ended[1]
        before, layout = layout, reader.read()
        place = f"step {number} of {name or 'the log'}"
        steps.append(LogStep(number, place, before, layout, die, _UNDO in commands, seat))
    return Log(name, game, opening, steps)


def joined(logs: Iterable[Log]) -> Iterator[LogStep]:
    earlier = 0
    for log in logs:
        yield from (replace(step, line=earlier + step.line) for step in log.steps)
        earlier += len(log.steps)


def standing_steps(steps: Iterable[LogStep], doubts: list[LogDoubt]) -> list[LogStep]:
    """Those that did something and were not undone. A die that was is added to the `doubts`."""
    kept: list[LogStep] = []
    for step in steps:
        if step.die < 0:
            undone = _take_back(kept, (it.die == -step.die for it in reversed(kept)))
            rolled = f", rolled at {undone.place}," if undone else ""
            message = f"A {-step.die}{rolled} was taken back with Undo, and is not counted."
            doubts.append(step.doubt("die_taken_back", message))
        elif step.die or step.before != step.after:
            if step.is_undo and not step.die and kept and kept[-1].before == step.after:
                kept.pop()
                continue
            if step.after.turns_ended < step.before.turns_ended:
                _take_back(kept, (it.ends_turn for it in reversed(kept)))
            kept.append(step)
    return kept


def _take_back(kept: list[LogStep], backwards: Iterable[bool]) -> LogStep | None:
    """Remove the last step that matches."""
    spend(len(kept) // 5)
    back = next((n for n, matches in enumerate(backwards, 1) if matches), 0)
    return kept.pop(-back) if back else None
