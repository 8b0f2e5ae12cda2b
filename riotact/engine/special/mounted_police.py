"""Mounted police (rule 12.5). A charge adds to the first round of Shock. Horses enter no building,
barricade or barrier."""

from __future__ import annotations

from typing import TYPE_CHECKING, Final

from riotact.engine.model.board import Square
from riotact.engine.model.position import Position
from riotact.engine.model.ruleset import MOUNTED
from riotact.engine.model.tables import Modifier, Modifiers
from riotact.engine.special.base import SpecialRule, with_trait

if TYPE_CHECKING:
    from riotact.engine.model.scenario import Scenario

MOUNTED_POLICE: Final = "mounted_police"


class MountedPolice(SpecialRule):
    def __init__(self, scenario: Scenario) -> None:
        super().__init__(scenario)
        self.in_play = len(with_trait(scenario, MOUNTED)) > 0
        value = scenario.ruleset.document[MOUNTED_POLICE]["charge"]
        self.charge = Modifier("12.5", "a mounted charge", value)

    def modify_shock(
        self, position: Position, square: Square, entering: bool, first: bool, roll: Modifiers
    ) -> None:
        if entering and first:
            for unit in position.party(square, entering):
                if unit.type.is_mounted and not unit.suppressed:
                    roll.add(self.charge)
                    return
