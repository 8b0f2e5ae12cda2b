"""Rulesets. The standard one, in the library, explains each value."""

import re
from typing import Any

from marshmallow import fields

from engine.ruleset import CROWD, GROUP, INDIVIDUAL, VEHICLE
from engine.special.catalogue import TRAITS
from scenarios import limits
from scenarios.faults import quoted
from scenarios.schemas.fields import (
    Choice,
    Flag,
    Id,
    Keyed,
    Reference,
    Several,
    Strict,
    Text,
    Version,
    Whole,
    each,
    ids,
    refuse,
)
from scenarios.schemas.maps import rows
from scenarios.schemas.riot_tables import RiotTablesSchema
from scenarios.schemas.units import ROLES, ForceUnitSchema, RosterSchema


def _factor(least: int = 0, most: int = 99) -> Whole:
    return Whole(least, most, required=True)


def _modifier() -> Whole:
    return Whole(-20, 20, required=True)


def _part(schema: type[Strict]) -> fields.Nested:
    return fields.Nested(schema, required=True)


class Cell(Text):
    """A table's result: `none`, or its effects with spaces between them."""

    def __init__(self, effect: str, examples: str) -> None:
        super().__init__(20)
        self.effect = effect
        self.examples = examples

    def _deserialize(self, value: Any, *args: Any, **options: Any) -> str:
        words = super()._deserialize(value, *args, **options).upper().split()
        if words in (["NONE"], ["-"]):
            return "none"
        if not all(re.fullmatch(self.effect, word) for word in words):
            refuse("bad_result", f"{quoted(value)} is not a result, such as {self.examples}.")
        return " ".join(f"1{word}" if word in "WK" else word for word in words)


def _rolls(cell: Cell) -> Keyed:
    return Keyed(Several(cell, 50), 50, keys=Whole(-50, 50), required=True)


class FireTableSchema(Strict):
    strengths = Several(Whole(0, 9_999), 50, least=1, required=True)
    rolls = _rolls(Cell(r"[0-9]{0,2}[WK]", "none, 1W or 1K 2W"))


class ShockTableSchema(FireTableSchema):
    rolls = _rolls(Cell(r"[CR]|[0-9]{0,2}[WK]", "none, C, R or R 1W"))


class TerrainSchema(Strict):
    symbol = Text(1, required=True)
    cost = Whole(1, limits.MOVEMENT)
    blocks_sight = Flag()
    low = Flag()
    indoors = Flag()
    cover = Whole(-20, 20)
    shock = Whole(-20, 20)


class WeaponSchema(Strict):
    level = _factor()
    lethal = Flag(required=True)


class UnitTypeSchema(Strict):
    name = Text(60, required=True)
    role = Choice(ROLES, required=True)
    size = Choice([INDIVIDUAL, VEHICLE, GROUP, CROWD], required=True)
    art = Id()
    points = _factor(most=10_000)
    vp = _factor(most=10_000)
    fire = _factor()
    shock = _factor()
    morale = _factor()
    movement = _factor(most=limits.MOVEMENT)
    stacking = _factor()
    losses = _factor(least=1, most=999)
    gas = Whole(0, 99)
    weapon = Id()
    range = Whole(1, 200)
    short_range = Whole(1, 200)
    traits = Several(Choice(TRAITS), 20)


class EquipmentSchema(Strict):
    name = Text(60, required=True)
    art = Id()
    points = _factor(most=10_000)
    gas_range = Whole(1, 30)
    carriers = ids(required=True)


class CompositionSchema(Strict):
    of = ids(least=1, required=True)
    count = Whole(0, limits.UNITS)
    share = Whole(0, 100)


class PackageSchema(RosterSchema):
    name = Text(required=True)
    role = Choice(ROLES, required=True)
    units = each(ForceUnitSchema, limits.UNITS, least=1, required=True)


class MovementSchema(Strict):
    stacking_limit = _factor(least=1)
    exit_cost = _factor(least=1, most=limits.MOVEMENT)


class MoraleSchema(Strict):
    suppressed = _modifier()
    losses = _modifier()


class FireRulesSchema(Strict):
    long_range = _modifier()
    crowd = _modifier()
    table = _part(FireTableSchema)


class GasRulesSchema(Strict):
    level = _factor()
    canister_hit = _factor(least=1)


class ShockRulesSchema(Strict):
    rounds = _factor(least=1)
    table = _part(ShockTableSchema)


class EngagementSchema(Strict):
    doubling = _factor()
    top = _factor()


class VictoryValuesSchema(Strict):
    wia = _factor(most=10_000)
    kia = _factor(most=10_000)
    marginal = _factor(least=1, most=1_000_000)
    substantial = _factor(least=1, most=1_000_000)
    decisive = _factor(least=1, most=1_000_000)


class BarricadesSchema(Strict):
    terrain = ids(required=True)
    cost = _factor()
    cover = _modifier()
    shock = _modifier()
    clear = _factor()


class AgitatorsSchema(Strict):
    morale = _modifier()


class RulesetSchema(Strict):
    format = Version()
    id = Reference()
    name = Text(required=True)
    description = Text(5_000)
    terrain = Keyed(fields.Nested(TerrainSchema), 50, required=True)
    movement = _part(MovementSchema)
    weapons = Keyed(fields.Nested(WeaponSchema), 100, required=True)
    units = Keyed(fields.Nested(UnitTypeSchema), 200, required=True)
    equipment = Keyed(fields.Nested(EquipmentSchema), 100)
    composition = each(CompositionSchema, 200)
    morale = _part(MoraleSchema)
    fire = _part(FireRulesSchema)
    gas = _part(GasRulesSchema)
    shock = _part(ShockRulesSchema)
    engagement = _part(EngagementSchema)
    victory = _part(VictoryValuesSchema)
    barricades = _part(BarricadesSchema)
    agitators = _part(AgitatorsSchema)
    packages = Keyed(fields.Nested(PackageSchema), 100)
    sheets = Keyed(rows(), 20)
    riot = _part(RiotTablesSchema)
