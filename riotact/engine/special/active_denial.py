"""The Active Denial System (rule 12.3). Its beam rolls for a rare injury, and then forces a hard
check on one unit that is not a vehicle."""

from __future__ import annotations

from typing import TYPE_CHECKING, Final

from mypy_extensions import i64

from riotact.engine.model.game import Game, Rehearsal
from riotact.engine.model.position import FIRE, Position, Unit
from riotact.engine.model.refusals import Reason
from riotact.engine.model.tables import Modifier
from riotact.engine.orders.base import OrderType, TargetOrder, cannot_attack, target_order
from riotact.engine.orders.fire import aim_facts, cannot_target
from riotact.engine.plain import Json
from riotact.engine.rules.casualties import inflict
from riotact.engine.rules.morale import MoraleCause, check_morale
from riotact.engine.special.base import SpecialRule, with_trait

if TYPE_CHECKING:
    from riotact.engine.model.scenario import Scenario

ACTIVE_DENIAL: Final = "active_denial"
NO_BEAM: Final = Reason("cannot_fire", "12.3", "{unit} has no Active Denial System.")
LEVEL_TOO_LOW: Final = Reason(
    "engagement_level", "9.1", "The beam needs Engagement Level {needed}, and {side} is at {level}."
)
SHIELDED: Final = Reason("immune", "12.3", "{target} is a vehicle, which the beam cannot hurt.")


def cannot_beam(view: Position, unit: Unit, side: i64) -> Reason | None:
    """At any target."""
    reason = cannot_attack(unit, side)
    if reason is not None:
        return reason
    if ACTIVE_DENIAL not in unit.type.traits:
        return NO_BEAM
    return LEVEL_TOO_LOW if view.players[side].level < _value(view, "level") else None


def _value(view: Position, name: str) -> i64:
    value: i64 = view.ruleset.document[ACTIVE_DENIAL][name]
    return value


class Beam(TargetOrder):
    def __init__(self, side: i64, unit: Unit, target: Unit) -> None:
        super().__init__(BEAM_ORDER, side, unit, target)

    def check(self, view: Position) -> Reason | None:
        unit, target = view.units[self.unit], view.units[self.target]
        return (
            cannot_beam(view, unit, self.side)
            or cannot_target(view, unit, target, _value(view, "range"))
            or (SHIELDED if target.type.is_vehicle else None)
        )

    def resolve(self, game: Game) -> None:
        position = game.position
        unit, target = position.units[self.unit], position.units[self.target]
        roll = game.roll("12.3", "the beam that may injure", target.id)
        injures = roll >= _value(position, "injures")
        unit.fired = True
        if game.narrating:
            effect = "it burns someone" if injures else "it causes only pain"
            text = f"{unit.id} turns its beam on {target.id} and rolls {roll}: {effect}."
            game.report(
                "beam", "12.3", text, {**self.fields(position), "roll": roll, "hit": injures}
            )
        inflict(game, target, 1 if injures else 0, 0, self.side)
        if not target.eliminated:
            pain = Modifier("12.3", "the pain", _value(position, "morale"))
            check_morale(
                game, target, self.side, injures, MoraleCause("12.3", " in the beam", pain)
            )

    def rehearse(self, rehearsal: Rehearsal) -> None:
        position = rehearsal.position
        position.units[self.unit].fired = True
        rehearsal.discount(position.units[self.target])

    def facts(self, view: Position) -> Json:
        unit, target = view.units[self.unit], view.units[self.target]
        facts = aim_facts(view, unit, target, _value(view, "range"))
        return {**facts, "needed": _value(view, "level")}


BEAM_ORDER: Final[OrderType] = target_order("beam", FIRE, Beam, cannot_beam)


class ActiveDenial(SpecialRule):
    def __init__(self, scenario: Scenario) -> None:
        super().__init__(scenario)
        self.in_play = (
            ACTIVE_DENIAL in scenario.options or len(with_trait(scenario, ACTIVE_DENIAL)) > 0
        )

    def orders(self) -> list[OrderType]:
        return [BEAM_ORDER]
