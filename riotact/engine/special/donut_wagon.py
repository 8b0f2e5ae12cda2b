"""The Donut Wagon (rule 12.7). It steadies its side in and next to its square."""

from __future__ import annotations

from typing import TYPE_CHECKING, Final

from riotact.engine.model.position import Position, Unit
from riotact.engine.model.tables import Modifier, Modifiers
from riotact.engine.special.base import SpecialRule, has_friend_by, with_trait

if TYPE_CHECKING:
    from riotact.engine.model.scenario import Scenario

DONUT_WAGON: Final = "donut_wagon"


class DonutWagon(SpecialRule):
    def __init__(self, scenario: Scenario) -> None:
        super().__init__(scenario)
        self.wagons = with_trait(scenario, DONUT_WAGON)
        self.in_play = len(self.wagons) > 0
        value = scenario.ruleset.document[DONUT_WAGON]["morale"]
        self.refreshed = Modifier("4.6", "a Donut Wagon nearby", value)

    def modify_morale(self, position: Position, unit: Unit, roll: Modifiers) -> None:
        if has_friend_by(position, unit, self.wagons):
            roll.add(self.refreshed)
