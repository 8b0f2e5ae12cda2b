"""The Donut Wagon (rule 12.7). It steadies its side in and next to its square."""

from typing import Final

from riotact.engine.model.game import Position, Scenario, SpecialRule
from riotact.engine.model.tables import Modifier, Modifiers
from riotact.engine.model.units import Unit
from riotact.engine.special.base import (
    STEADYING,
    RuleType,
    has_friend_by,
    with_trait,
)

DONUT_WAGON: Final = "donut_wagon"


class DonutWagon(SpecialRule):
    def __init__(self, scenario: Scenario) -> None:
        self.wagons = with_trait(scenario, DONUT_WAGON)
        self.refreshed = Modifier(
            "4.6", "a Donut Wagon nearby", RULE.value(scenario.ruleset, "morale")
        )

    def modify_morale(self, position: Position, unit: Unit, roll: Modifiers) -> None:
        if has_friend_by(position, unit, self.wagons):
            roll.add(self.refreshed)


RULE: Final[RuleType] = RuleType(
    DONUT_WAGON,
    DonutWagon,
    "The Donut Wagon (12.7).",
    optional=True,
    trait=DONUT_WAGON,
    values=STEADYING,
    schema="Steadying",
)
