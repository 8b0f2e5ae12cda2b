"""Which special rules a scenario plays with."""

from __future__ import annotations

from typing import TYPE_CHECKING, Final

from engine.markers import GAS
from engine.special.agitators import AGITATOR, Agitators
from engine.special.barricades import BARRICADE, Barricades
from engine.special.base import SpecialRule
from engine.special.overreaction import OVERREACTION, Overreaction
from engine.special.snipers import SNIPER, Snipers

if TYPE_CHECKING:
    from engine.scenario import Scenario

# What a scenario may switch on, what a unit type may be, and what may lie on the map.
OPTIONS: Final = [OVERREACTION]
TRAITS: Final = [SNIPER, AGITATOR]
MARKERS: Final = {kind.name: kind for kind in [GAS, BARRICADE]}


def rules_in_play(scenario: Scenario) -> list[SpecialRule]:
    """In the order of their numbers, which is also that of their dice (3.6)."""
    rules: list[SpecialRule] = [
        Barricades(scenario),
        Snipers(scenario),
        Agitators(scenario),
        Overreaction(scenario),
    ]
    return [rule for rule in rules if rule.in_play]
