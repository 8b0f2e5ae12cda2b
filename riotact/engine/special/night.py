"""Night (rule 11.5). Sight is short, except to a square in or next to a fire, or under a
helicopter. All fire is harder."""

from __future__ import annotations

from typing import TYPE_CHECKING, Final

from mypy_extensions import i64

from riotact.engine.model.board import Square
from riotact.engine.model.markers import FIRE_BIT
from riotact.engine.model.position import Position, Unit
from riotact.engine.model.refusals import Reason
from riotact.engine.model.tables import Modifier, Modifiers
from riotact.engine.special.base import SpecialRule

if TYPE_CHECKING:
    from riotact.engine.model.scenario import Scenario

NIGHT: Final = "night"
TOO_DARK: Final = Reason(
    "too_dark", "11.5", "It is night, and {unit} cannot see that far unlit.", contingent=True
)


def is_lit(position: Position, square: Square) -> bool:
    for near in position.board.within(square, 1):
        if position.marks[near] & FIRE_BIT:
            return True
    for unit in position.stacks[square]:
        if unit.type.flies:
            return True
    return False


class Night(SpecialRule):
    def __init__(self, scenario: Scenario) -> None:
        super().__init__(scenario)
        self.in_play = NIGHT in scenario.options
        values = scenario.ruleset.document[NIGHT]
        self.sight: i64 = values["sight"]
        self.darkness = Modifier("11.5", "night", values["fire"])

    def forbids_aim(self, position: Position, unit: Unit, square: Square) -> Reason | None:
        near = position.board.distance(unit.at, square) <= self.sight
        return None if near or is_lit(position, square) else TOO_DARK

    def modify_fire(self, position: Position, unit: Unit, target: Unit, roll: Modifiers) -> None:
        roll.add(self.darkness)
