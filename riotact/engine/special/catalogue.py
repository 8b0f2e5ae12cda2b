"""Which special rules a scenario plays with."""

from __future__ import annotations

from typing import TYPE_CHECKING, Final

from riotact.engine.model.markers import GAS
from riotact.engine.model.ruleset import HELICOPTER, MOUNTED, TV_CREW
from riotact.engine.special.active_denial import ACTIVE_DENIAL, ActiveDenial
from riotact.engine.special.agitators import AGITATOR, Agitators
from riotact.engine.special.barricades import BARRICADE, Barricades
from riotact.engine.special.base import SpecialRule
from riotact.engine.special.baton_rounds import BATON_ROUNDS, BatonRounds
from riotact.engine.special.crowd_barriers import BARRIER, CROWD_BARRIERS, CrowdBarriers
from riotact.engine.special.disintegration import DISINTEGRATION, Disintegration
from riotact.engine.special.donut_wagon import DONUT_WAGON, DonutWagon
from riotact.engine.special.fires import FIRE_MARKER, Fires
from riotact.engine.special.helicopters import HELICOPTERS, Helicopters
from riotact.engine.special.hidden_setup import HIDDEN_SETUP, HiddenSetup
from riotact.engine.special.molotovs import Molotovs
from riotact.engine.special.mounted_police import MOUNTED_POLICE, MountedPolice
from riotact.engine.special.night import NIGHT, Night
from riotact.engine.special.overreaction import OVERREACTION, Overreaction
from riotact.engine.special.snipers import SNIPER, Snipers
from riotact.engine.special.tv_crews import TV_CREWS, TvCrews
from riotact.engine.special.vehicles import ARMOUR, VEHICLES, Vehicles
from riotact.engine.special.water_cannon import WATER_CANNON, WaterCannon

if TYPE_CHECKING:
    from riotact.engine.model.scenario import Scenario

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
