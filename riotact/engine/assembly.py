"""Puts the rules together: the objectives, special rules and orders that a scenario plays with."""

from typing import Final

from riotact.data.scenarios import ResolvedScenario
from riotact.engine.model.game import Hooks, Scenario
from riotact.engine.orders.amend import AMEND_ORDER
from riotact.engine.orders.concede import RESIGN_ORDER, TIMEOUT_ORDER
from riotact.engine.orders.end_turn import END_TURN_ORDER
from riotact.engine.orders.escalate import ESCALATE_ORDER
from riotact.engine.orders.fire import FIRE_ORDER
from riotact.engine.orders.gas import GAS_ORDER
from riotact.engine.orders.move import MOVE_ORDER
from riotact.engine.orders.place import PLACE_ORDER
from riotact.engine.orders.standing import STANDING_ORDER
from riotact.engine.rules.objectives import objectives_of
from riotact.engine.special.catalogue import RULES

CORE_ORDERS: Final = [
    PLACE_ORDER,
    ESCALATE_ORDER,
    FIRE_ORDER,
    GAS_ORDER,
    MOVE_ORDER,
    END_TURN_ORDER,
    STANDING_ORDER,
    RESIGN_ORDER,
    TIMEOUT_ORDER,
    AMEND_ORDER,
]


def build_scenario(resolved: ResolvedScenario) -> Scenario:
    """The engine's form of a resolved scenario: a validated document with its ruleset inline, its
    map as rows, and every unit listed with an id and a square."""
    scenario = Scenario(resolved)
    special = [rule for rule in RULES if rule.is_in_play(scenario)]
    orders = CORE_ORDERS + [kind for rule in special for kind in rule.orders]
    scenario.objectives = objectives_of(scenario)
    scenario.hooks = Hooks([rule.make(scenario) for rule in special])
    scenario.order_types = {kind.name: kind for kind in orders}
    return scenario
