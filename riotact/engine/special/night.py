"""Night (rule 11.5). Sight is short, except to a square in or next to a fire, or under a
helicopter. All fire is harder."""

from typing import Final

from riotact.engine.model.board import Square
from riotact.engine.model.fields import Field, modifier
from riotact.engine.model.game import Position, Scenario, SpecialRule
from riotact.engine.model.markers import FIRE_BIT
from riotact.engine.model.refusals import Reason
from riotact.engine.model.tables import Modifier, Modifiers
from riotact.engine.model.units import Unit
from riotact.engine.special.base import RuleType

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
        self.sight = RULE.value(scenario.ruleset, "sight")
        self.darkness = Modifier("11.5", "night", RULE.value(scenario.ruleset, "fire"))

    def forbids_aim(self, position: Position, unit: Unit, square: Square) -> Reason | None:
        near = position.board.distance(unit.at, square) <= self.sight
        return None if near or is_lit(position, square) else TOO_DARK

    def modify_fire(self, position: Position, unit: Unit, target: Unit, roll: Modifiers) -> None:
        roll.add(self.darkness)


RULE: Final[RuleType] = RuleType(
    NIGHT,
    Night,
    "Night (11.5).",
    optional=True,
    values={
        "sight": Field("How many squares one sees unlit.", least=1),
        "fire": modifier("The modifier to all fire."),
    },
)
