"""Molotovs (rule 11.4): an attack on the Fire table that can harm armour, and then a roll to set
the target's square alight."""

from typing import Final

from mypy_extensions import i64

from riotact.engine.model.fields import Field
from riotact.engine.model.game import (
    FIRE,
    Game,
    OrderType,
    Position,
    Rehearsal,
    Scenario,
    SpecialRule,
)
from riotact.engine.model.refusals import Reason
from riotact.engine.model.ruleset import Arm
from riotact.engine.model.units import Unit
from riotact.engine.orders.base import cannot_attack, target_order
from riotact.engine.orders.fire import Shot, cannot_use
from riotact.engine.special.base import ARM, RuleType
from riotact.engine.special.fires import set_alight

NONE_LEFT: Final = Reason("no_molotovs", "11.4", "{unit} has no Molotovs.")


def cannot_throw(view: Position, unit: Unit, side: i64) -> Reason | None:
    if unit.molotovs == 0:
        return cannot_attack(unit, side) or NONE_LEFT
    return cannot_use(view, unit, side, view.ruleset.molotov)


class Molotov(Shot):
    def __init__(self, side: i64, unit: Unit, target: Unit) -> None:
        super().__init__(MOLOTOV_ORDER, side, unit, target)

    def arm(self, view: Position) -> Arm | None:
        return view.ruleset.molotov

    def deed(self) -> str:
        return "throws a Molotov"

    def cannot(self, view: Position, unit: Unit) -> Reason | None:
        return cannot_throw(view, unit, self.side)

    def resolve(self, game: Game) -> None:
        unit, square = game.position.units[self.unit], game.position.units[self.target].at
        unit.molotovs -= 1
        super().resolve(game)

        name = game.board.name(square)
        needed = RULE.value(game.ruleset, "ignites")
        roll = game.roll("11.4", "the Molotov that may set fire to", name)
        if game.narrating:
            effect = "catches fire" if roll >= needed else "does not catch"
            text = f"The Molotov rolls {roll}, needing {needed} to start a fire: {name} {effect}."
            facts = {"square": name, "roll": roll, "burning": roll >= needed}
            game.report("ignition", "11.4", text, facts)
        if roll >= needed:
            set_alight(game, square, unit)

    def rehearse(self, rehearsal: Rehearsal) -> None:
        position = rehearsal.position
        position.units[self.unit].molotovs -= 1
        rehearsal.unsettled = True
        for other in position.stacks[position.units[self.target].at]:
            rehearsal.displace(other)
        super().rehearse(rehearsal)


MOLOTOV_ORDER: Final[OrderType] = target_order("molotov", FIRE, Molotov, cannot_throw)


def _may_be_carried(scenario: Scenario) -> bool:
    """Whether any unit has Molotovs, or may be hidden: the orders on offer must tell no secret."""
    return scenario.may_hide_units or any(counter.molotovs for counter in scenario.counters)


RULE: Final[RuleType] = RuleType(
    "molotovs",
    SpecialRule,
    "Molotovs (11.4).",
    orders=[MOLOTOV_ORDER],
    values={
        **ARM,
        "ignites": Field("The least roll that starts a fire."),
        "goes_out": Field("The least roll that ends one."),
    },
    needed=_may_be_carried,
)
