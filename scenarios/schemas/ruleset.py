"""Rulesets. The standard one, in the library, explains each value."""

import re
from typing import Any

from marshmallow import fields

from riotact.engine.model.ruleset import CROWD, GROUP, INDIVIDUAL, VEHICLE
from riotact.engine.special.catalogue import OPTIONS, TRAITS
from riotact.scenarios import limits
from riotact.scenarios.faults import quoted
from riotact.scenarios.schemas import special
from riotact.scenarios.schemas.alternatives import IdOr
from riotact.scenarios.schemas.fields import (
    BoundedList,
    Choice,
    Flag,
    Id,
    Keyed,
    Reference,
    Strict,
    Text,
    Version,
    Whole,
    each,
    factor,
    ids,
    modifier,
    refuse,
)
from riotact.scenarios.schemas.maps import rows
from riotact.scenarios.schemas.riot_tables import RiotTablesSchema
from riotact.scenarios.schemas.units import ROLES, ForceUnitSchema, RosterSchema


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
    return Keyed(BoundedList(cell, 50), 50, keys=Whole(-50, 50), required=True)


class FireTableSchema(Strict):
    strengths = BoundedList(Whole(0, 9_999), 50, least=1, required=True)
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
    level = factor()
    lethal = Flag(required=True)
    heavy = Flag()


class _Goods(Strict):
    """What a force spends its points on."""

    name = Text(60, required=True)
    art = Id()
    points = factor(most=10_000)
    needs = Choice(OPTIONS, metadata={"description": "The option that a scenario must have."})
    since = Whole(0, 9_999, metadata={"description": "The first year in which it may appear."})


class UnitTypeSchema(_Goods):
    role = Choice(ROLES, required=True)
    size = Choice([INDIVIDUAL, VEHICLE, GROUP, CROWD], required=True)
    vp = factor(most=10_000)
    fire = factor()
    shock = factor()
    morale = factor()
    movement = factor(most=limits.MOVEMENT)
    stacking = factor()
    losses = factor(least=1, most=999)
    gas = Whole(0, 99)
    weapon = Id()
    range = Whole(1, 200)
    short_range = Whole(1, 200)
    carries = Whole(0, 20)
    traits = BoundedList(Choice(TRAITS), 20)
    situational = Flag(metadata={"description": "A brought force has it only where it is offered."})


class EquipmentSchema(_Goods):
    gas_range = Whole(1, 30)
    molotovs = Whole(1, 9)
    barriers = Whole(1, 9)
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
    stacking_limit = factor(least=1)
    exit_cost = factor(least=1, most=limits.MOVEMENT)


class MoraleSchema(Strict):
    suppressed = modifier()
    losses = modifier()


class FireRulesSchema(Strict):
    long_range = modifier()
    crowd = modifier()
    table = _part(FireTableSchema)


class GasRulesSchema(Strict):
    level = factor()
    canister_hit = factor(least=1)


class ShockRulesSchema(Strict):
    rounds = factor(least=1)
    table = _part(ShockTableSchema)


class EngagementSchema(Strict):
    doubling = factor()
    top = factor()


class VictoryValuesSchema(Strict):
    wia = factor(most=10_000)
    kia = factor(most=10_000)
    escalation = Whole(0, 6, load_default=1)
    marginal = factor(least=1, most=1_000_000)
    substantial = factor(least=1, most=1_000_000)
    decisive = factor(least=1, most=1_000_000)


class RulesetSchema(Strict):
    format = Version()
    id = Reference()
    name = Text(required=True)
    description = Text(5_000)
    extends = IdOr(
        "riotact.scenarios.schemas.ruleset.RulesetSchema",
        metadata={"description": "It inherits what it does not give, so nothing is required."},
    )
    remove = BoundedList(
        Text(), 1_000, metadata={"description": "What not to inherit, such as `units/tank`."}
    )
    units_csv = Text(
        limits.DOCUMENT_BYTES, metadata={"description": "Unit types as CSV text, one to a row."}
    )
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
    locals().update(special.SECTIONS)  # `Meta.include` would put them last
    packages = Keyed(fields.Nested(PackageSchema), 100)
    sheets = Keyed(rows(), 20)
    riot = _part(RiotTablesSchema)
