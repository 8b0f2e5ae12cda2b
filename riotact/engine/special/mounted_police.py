"""Mounted police (rule 12.5). A charge adds to the first round of Shock. Horses enter no building,
barricade or barrier."""

from typing import Final

from riotact.engine.model.board import Square
from riotact.engine.model.fields import modifier
from riotact.engine.model.game import Position, Scenario, SpecialRule
from riotact.engine.model.ruleset import MOUNTED
from riotact.engine.model.tables import Modifier, Modifiers
from riotact.engine.special.base import RuleType


class MountedPolice(SpecialRule):
    def __init__(self, scenario: Scenario) -> None:
        self.charge = Modifier("12.5", "a mounted charge", RULE.value(scenario.ruleset, "charge"))

    def modify_shock(
        self, position: Position, square: Square, entering: bool, first: bool, roll: Modifiers
    ) -> None:
        if entering and first:
            for unit in position.party(square, entering):
                if unit.type.is_mounted and not unit.suppressed:
                    roll.add(self.charge)
                    return


RULE: Final[RuleType] = RuleType(
    "mounted_police",
    MountedPolice,
    "Mounted police (12.5).",
    optional=True,
    trait=MOUNTED,
    values={"charge": modifier("Added to the first round of Shock that horses start.")},
)
