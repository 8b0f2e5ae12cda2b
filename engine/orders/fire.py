"""Fire Combat (section 5)."""

from typing import Final

from mypy_extensions import i64

from engine.board import NOWHERE
from engine.casualties import inflict
from engine.game import Game, Rehearsal
from engine.morale import check_morale
from engine.orders.base import Order, OrderType, UnitOrder, cannot_attack, legal, unit_named
from engine.plain import Json
from engine.position import FIRE, Position, Unit
from engine.refusals import Reason
from engine.sight import sees_unit
from engine.tables import Modifiers, describe_losses

UNARMED: Final = Reason("cannot_fire", "2.9", "{unit} has Fire 0, so it cannot fire.")
LEVEL_TOO_LOW: Final = Reason(
    "engagement_level",
    "9.1",
    "{unit} needs Engagement Level {needed} to use its {weapon}, and {side} is at {level}.",
)
FRIENDLY: Final = Reason("not_an_enemy", "5.1", "{target} is on the same side as {unit}.")
TARGET_GONE: Final = Reason("target_gone", "5.1", "{target} is not on the map.")
OUT_OF_RANGE: Final = Reason(
    "out_of_range",
    "5.1",
    "{target} is {distance} squares from {unit}, whose range is {range}.",
    contingent=True,
)
NO_SIGHT: Final = Reason("no_line_of_sight", "1.5", "{unit} cannot see {target}.", contingent=True)


def cannot_fire(view: Position, unit: Unit, side: i64) -> Reason | None:
    """At any target."""
    reason = cannot_attack(unit, side)
    if reason is not None:
        return reason
    weapon = unit.type.weapon
    if weapon is None or unit.type.fire == 0:
        return UNARMED
    return LEVEL_TOO_LOW if view.players[side].level < weapon.level else None


def cannot_hit(view: Position, unit: Unit, target: Unit) -> Reason | None:
    if target.side == unit.side:
        return FRIENDLY
    if target.at == NOWHERE:
        return TARGET_GONE
    if view.board.distance(unit.at, target.at) > unit.type.range:
        return OUT_OF_RANGE
    for rule in view.scenario.special:
        reason = rule.forbids_fire(view, unit, target)
        if reason is not None:
            return reason
    return None if sees_unit(view, unit, target) else NO_SIGHT


def fire_modifiers(position: Position, unit: Unit, target: Unit, itemised: bool) -> Modifiers:
    modifiers = Modifiers(itemised)
    modifiers.add(position.board.terrain[target.at].cover)
    if position.board.distance(unit.at, target.at) > unit.type.short_range:
        modifiers.add(position.ruleset.long_range)
    if target.type.is_crowd:
        modifiers.add(position.ruleset.crowd_target)
    for rule in position.scenario.special:
        rule.modify_fire(position, unit, target, modifiers)
    return modifiers


def fire_losses(position: Position, unit: Unit, total: i64) -> tuple[i64, i64]:
    """The WIA and KIA that a modified roll causes."""
    result = position.ruleset.fire_table.result(unit.type.fire, total)
    weapon = unit.type.weapon
    if weapon is not None and weapon.lethal:
        return result.wia, result.kia
    return result.wia + result.kia, 0


class Fire(UnitOrder):
    def __init__(self, side: i64, unit: Unit, target: Unit) -> None:
        super().__init__(FIRE_ORDER, side, unit)
        self.target = target.index

    def check(self, view: Position) -> Reason | None:
        unit = view.units[self.unit]
        return cannot_fire(view, unit, self.side) or cannot_hit(view, unit, view.units[self.target])

    def resolve(self, game: Game) -> None:
        position = game.position
        unit, target = position.units[self.unit], position.units[self.target]
        modifiers = fire_modifiers(position, unit, target, game.narrating)
        roll = game.roll("5.2", "the fire of", unit.id)
        wia, kia = fire_losses(position, unit, roll + modifiers.total)
        unit.fired = True
        if game.narrating:
            game.report(
                "fire",
                "5.2",
                f"{unit.id} fires at {target.id} with Fire {unit.type.fire} and rolls "
                f"{modifiers.describe(roll)}: {describe_losses(wia, kia)}.",
                {
                    "unit": unit.id,
                    "target": target.id,
                    "strength": unit.type.fire,
                    "roll": roll,
                    "modifiers": modifiers.to_json(),
                    "total": roll + modifiers.total,
                    "wia": wia,
                    "kia": kia,
                },
            )
        inflict(game, target, wia, kia, self.side)
        if not target.eliminated:
            check_morale(game, target, self.side, hurt=wia + kia > 0)

    def rehearse(self, rehearsal: Rehearsal) -> None:
        position = rehearsal.position
        position.units[self.unit].fired = True
        position.vacate(position.units[self.target])

    def fields(self, view: Position) -> Json:
        return {**super().fields(view), "target": view.units[self.target].id}

    def facts(self, view: Position) -> Json:
        unit, target = view.units[self.unit], view.units[self.target]
        facts: Json = {"range": unit.type.range}
        if unit.type.weapon is not None:
            facts.update({"weapon": unit.type.weapon.name, "needed": unit.type.weapon.level})
        if unit.at != NOWHERE and target.at != NOWHERE:
            facts["distance"] = view.board.distance(unit.at, target.at)
        return facts


def _read(view: Position, side: i64, fields: Json) -> Order:
    return Fire(side, unit_named(view, fields["unit"]), unit_named(view, fields["target"]))


def _options(view: Position, unit: Unit) -> list[Order]:
    if cannot_fire(view, unit, unit.side) is not None:
        return []
    return legal(view, [Fire(unit.side, unit, target) for target in view.units])


FIRE_ORDER: Final = OrderType("fire", FIRE, _read, unit_options=_options)
