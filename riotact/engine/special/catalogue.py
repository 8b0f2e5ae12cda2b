"""The list of special rules, and what follows from their declarations."""

from importlib import import_module
from typing import Final

from riotact.engine.model.markers import GAS
from riotact.engine.special.base import RuleType

# Each declares its `RULE`. In the order of their numbers, which is also that of their dice (3.6).
_MODULES: Final = [
    "barricades",
    "snipers",
    "agitators",
    "molotovs",
    "fires",
    "night",
    "baton_rounds",
    "water_cannon",
    "active_denial",
    "hidden_setup",
    "mounted_police",
    "helicopters",
    "donut_wagon",
    "tv_crews",
    "overreaction",
    "crowd_barriers",
    "vehicles",
    "disintegration",
]
RULES: Final[list[RuleType]] = [
    import_module(f"riotact.engine.special.{name}").RULE for name in _MODULES
]

# What a scenario may switch on, what a unit type may be, and what may lie on the map.
OPTIONS: Final = [rule.name for rule in RULES if rule.optional]
TRAITS: Final = [rule.trait for rule in RULES if rule.trait]
MARKERS: Final = {kind.name: kind for kind in [GAS, *[rule.marker for rule in RULES]] if kind}

# What the rules keep in a position.
UNIT_FIELDS: Final = {name: field for rule in RULES for name, field in rule.unit_fields.items()}
SIDE_FIELDS: Final = {name: field for rule in RULES for name, field in rule.side_fields.items()}
