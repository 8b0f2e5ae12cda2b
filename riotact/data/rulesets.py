"""A valid ruleset, with nothing left to inherit. The standard one explains each value."""

from typing import NotRequired, Required, TypedDict

from riotact.data.riot_tables import RiotTablesData
from riotact.data.units import UnitEntry


class ResultTableData(TypedDict):
    strengths: list[int]
    rolls: dict[str, list[str]]


class TerrainData(TypedDict, total=False):
    symbol: Required[str]
    cost: int
    blocks_sight: bool
    low: bool
    indoors: bool
    cover: int
    shock: int


class WeaponData(TypedDict):
    level: int
    lethal: bool
    heavy: NotRequired[bool]


class Goods(TypedDict):
    """What a force spends its points on."""

    name: str
    art: NotRequired[str]
    points: int
    needs: NotRequired[str]
    since: NotRequired[int]


class UnitTypeData(Goods):
    role: str
    size: str
    vp: int
    fire: int
    shock: int
    morale: int
    movement: int
    stacking: int
    losses: int
    gas: NotRequired[int]
    weapon: NotRequired[str]
    range: NotRequired[int]
    short_range: NotRequired[int]
    carries: NotRequired[int]
    traits: NotRequired[list[str]]
    situational: NotRequired[bool]


class EquipmentData(Goods, total=False):
    gas_range: int
    molotovs: int
    barriers: int
    carriers: Required[list[str]]


class CompositionData(TypedDict, total=False):
    of: Required[list[str]]
    count: int
    share: int


class PackageData(TypedDict):
    name: str
    role: str
    units: list[UnitEntry]


class MovementData(TypedDict):
    stacking_limit: int
    exit_cost: int


class MoraleData(TypedDict):
    suppressed: int
    losses: int


class FireRulesData(TypedDict):
    long_range: int
    crowd: int
    table: ResultTableData


class GasRulesData(TypedDict):
    level: int
    canister_hit: int


class ShockRulesData(TypedDict):
    rounds: int
    table: ResultTableData


class EngagementData(TypedDict):
    doubling: int
    top: int


class VictoryValuesData(TypedDict):
    wia: int
    kia: int
    escalation: int
    marginal: int
    substantial: int
    decisive: int


class RulesetData(TypedDict):
    """It also has a section for each special rule that declares values."""

    format: NotRequired[int]
    id: NotRequired[str]
    name: str
    description: NotRequired[str]
    terrain: dict[str, TerrainData]
    movement: MovementData
    weapons: dict[str, WeaponData]
    units: dict[str, UnitTypeData]
    equipment: NotRequired[dict[str, EquipmentData]]
    composition: NotRequired[list[CompositionData]]
    morale: MoraleData
    fire: FireRulesData
    gas: GasRulesData
    shock: ShockRulesData
    engagement: EngagementData
    victory: VictoryValuesData
    packages: NotRequired[dict[str, PackageData]]
    sheets: NotRequired[dict[str, list[str]]]
    riot: RiotTablesData
