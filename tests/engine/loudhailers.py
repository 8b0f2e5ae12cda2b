"""A made-up optional rule, which test_adding_a_rule.py adds to a copy of the source."""

from riotact.engine.model.fields import Field
from riotact.engine.model.game import FIRE, SpecialRule
from riotact.engine.orders.base import UnitOrder, cannot_attack, unit_order
from riotact.engine.special.base import RuleType


class Hail(UnitOrder):
    def __init__(self, side, unit):
        super().__init__(HAIL_ORDER, side, unit)

    def check(self, view):
        return cannot_attack(view.units[self.unit], self.side)

    def resolve(self, game):
        unit = game.position.units[self.unit]
        unit.fired = True
        unit.set("warnings", unit.get("warnings") + RULE.value(game.ruleset, "volume"))


HAIL_ORDER = unit_order("hail", FIRE, Hail)
RULE = RuleType(
    "loudhailers",
    SpecialRule,
    "Loudhailers.",
    optional=True,
    orders=[HAIL_ORDER],
    values={"volume": Field("Warnings in one hail.", most=9, default=2)},
    unit_fields={"warnings": Field("Those that it has given.")},
)
