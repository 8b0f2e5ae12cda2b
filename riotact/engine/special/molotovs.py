"""Molotovs (rule 11.4): an attack on the Fire table that can harm armour, and then a roll to set
the target's square alight."""

from __future__ import annotations

from typing import TYPE_CHECKING, Final

from mypy_extensions import i64

from riotact.engine.model.game import Game, Rehearsal
from riotact.engine.model.position import FIRE, Position, Unit
from riotact.engine.model.refusals import Reason
from riotact.engine.model.ruleset import Arm
from riotact.engine.orders.base import OrderType, cannot_attack, target_order
from riotact.engine.orders.fire import Shot, cannot_use
from riotact.engine.special.base import SpecialRule
from riotact.engine.special.fires import set_alight
from riotact.engine.special.hidden_setup import HIDDEN_SETUP

if TYPE_CHECKING:
    from riotact.engine.model.scenario import Scenario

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
        needed: i64 = game.ruleset.document["molotovs"]["ignites"]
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


class Molotovs(SpecialRule):
    def __init__(self, scenario: Scenario) -> None:
        super().__init__(scenario)
        carried = any(counter.molotovs for counter in scenario.counters)
        # Or else the kinds of order on offer would tell what the hidden units carry.
        self.in_play = carried or HIDDEN_SETUP in scenario.options

    def orders(self) -> list[OrderType]:
        return [MOLOTOV_ORDER]
