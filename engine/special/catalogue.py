"""Which special rules a scenario plays with."""

from __future__ import annotations

from typing import TYPE_CHECKING, Final

from engine.markers import GAS
from engine.ruleset import HELICOPTER, MOUNTED, TV_CREW
from engine.special.active_denial import ACTIVE_DENIAL, ActiveDenial
from engine.special.agitators import AGITATOR, Agitators
from engine.special.barricades import BARRICADE, Barricades
from engine.special.base import SpecialRule
from engine.special.baton_rounds import BATON_ROUNDS, BatonRounds
from engine.special.crowd_barriers import BARRIER, CROWD_BARRIERS, CrowdBarriers
from engine.special.disintegration import DISINTEGRATION, Disintegration
from engine.special.donut_wagon import DONUT_WAGON, DonutWagon
from engine.special.fires import FIRE_MARKER, Fires
from engine.special.helicopters import HELICOPTERS, Helicopters
from engine.special.hidden_setup import HIDDEN_SETUP, HiddenSetup
from engine.special.molotovs import Molotovs
from engine.special.mounted_police import MOUNTED_POLICE, MountedPolice
from engine.special.night import NIGHT, Night
from engine.special.overreaction import OVERREACTION, Overreaction
from engine.special.snipers import SNIPER, Snipers
from engine.special.tv_crews import TV_CREWS, TvCrews
from engine.special.vehicles import ARMOUR, VEHICLES, Vehicles
from engine.special.water_cannon import WATER_CANNON, WaterCannon

if TYPE_CHECKING:
    from engine.scenario import Scenario

# What a scenario may switch on, what a unit type may be, and what may lie on the map.
OPTIONS: Final = [
    NIGHT,
    BATON_ROUNDS,
    WATER_CANNON,
    ACTIVE_DENIAL,
    HIDDEN_SETUP,
    MOUNTED_POLICE,
    HELICOPTERS,
    DONUT_WAGON,
    TV_CREWS,
    OVERREACTION,
    CROWD_BARRIERS,
    VEHICLES,
    DISINTEGRATION,
]
TRAITS: Final = [
    SNIPER,
    AGITATOR,
    WATER_CANNON,
    ACTIVE_DENIAL,
    MOUNTED,
    HELICOPTER,
    DONUT_WAGON,
    TV_CREW,
    ARMOUR,
]
MARKERS: Final = {kind.name: kind for kind in [GAS, BARRICADE, FIRE_MARKER, BARRIER]}


def rules_in_play(scenario: Scenario) -> list[SpecialRule]:
    """In the order of their numbers, which is also that of their dice (3.6)."""
    rules: list[SpecialRule] = [
        Barricades(scenario),
        Snipers(scenario),
        Agitators(scenario),
        Molotovs(scenario),
        Fires(scenario),
        Night(scenario),
        BatonRounds(scenario),
        WaterCannon(scenario),
        ActiveDenial(scenario),
        HiddenSetup(scenario),
        MountedPolice(scenario),
        Helicopters(scenario),
        DonutWagon(scenario),
        TvCrews(scenario),
        Overreaction(scenario),
        CrowdBarriers(scenario),
        Vehicles(scenario),
        Disintegration(scenario),
    ]
    return [rule for rule in rules if rule.in_play]
