"""Burning squares (rule 11.4). Nobody enters one, it blocks sight, and in each check phase it may
go out. Those in a square that catches fire retreat from it, or are eliminated if they cannot."""

from typing import Final

from mypy_extensions import i64

from riotact.engine.model.board import Square
from riotact.engine.model.game import Game, Position, Scenario, SpecialRule
from riotact.engine.model.markers import FIRE_BIT, Marker, MarkerType
from riotact.engine.model.ruleset import IN_A_CROWD, ON_FOOT, RIDING
from riotact.engine.model.units import Unit
from riotact.engine.rules.clouds import suffer_gas
from riotact.engine.rules.hiding import reveal
from riotact.engine.rules.retreat import drive_out
from riotact.engine.special.base import RuleType

FIRE_MARKER: Final = MarkerType("fire", FIRE_BIT, ON_FOOT | IN_A_CROWD | RIDING)


def set_alight(game: Game, square: Square, thrower: Unit) -> None:
    position = game.position
    position.add_marker(Marker(FIRE_MARKER, square, thrower.side))
    for unit in position.stacks[square]:
        if not unit.type.flies:
            reveal(game, unit, "is driven out by fire")
            drive_out(game, unit, thrower.side, thrower.at, position.standing_of(thrower))
            suffer_gas(game, unit)


class Fires(SpecialRule):
    def __init__(self, scenario: Scenario) -> None:
        self.goes_out: i64 = scenario.ruleset.sections["molotovs"]["goes_out"]

    def entry_cost(self, position: Position, unit: Unit, square: Square, cost: i64) -> i64:
        return i64(0) if position.marks[square] & FIRE_BIT else cost

    def check_phase(self, game: Game) -> None:
        for square in game.position.marked_squares(FIRE_MARKER):
            name = game.board.name(square)
            roll = game.roll("11.4", "the fire in", name)
            out = roll >= self.goes_out
            if out:
                game.position.remove_marker(FIRE_MARKER, square)
            if game.narrating:
                fate = "goes out" if out else "burns on"
                text = (
                    f"The fire in {name} rolls {roll}, needing {self.goes_out} to die: it {fate}."
                )
                game.report("fire_check", "11.4", text, {"square": name, "roll": roll, "out": out})


RULE: Final[RuleType] = RuleType(
    "fires",
    Fires,
    marker=FIRE_MARKER,
    needed=lambda scenario: any(counter.molotovs for counter in scenario.counters),
)
