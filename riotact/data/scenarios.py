"""Forces and scenarios."""

from typing import NotRequired, Required, TypedDict

from riotact.data.positions import MarkerData, PositionData
from riotact.data.rulesets import RulesetData
from riotact.data.units import UnitEntry


class ForceData(TypedDict, total=False):
    name: str
    role: str
    units: list[UnitEntry]
    format: int
    ruleset: str | RulesetData
    points: int
    package: str


class CasualtyCostsData(TypedDict, total=False):
    wia: int
    kia: int


class VictoryData(CasualtyCostsData, total=False):
    escalation: int
    marginal: int
    substantial: int
    decisive: int


class SideData(TypedDict, total=False):
    id: Required[str]
    name: str
    role: Required[str]
    engagement_level: int
    points: int
    setup: list[str]
    handicap: int
    allowed: list[str]
    pays: CasualtyCostsData
    force: ForceData


class ExitData(TypedDict, total=False):
    squares: Required[list[str]]
    units: list[str]
    side: str


class ObjectiveData(TypedDict, total=False):
    """Its `kind` says which of the others it has."""

    side: Required[str]
    kind: Required[str]
    of: list[str]
    units: list[str]
    zone: str
    unit: str
    vp: int
    when: str
    percent: int
    day: int  # only in the engine's copy, by its index


class DayData(TypedDict, total=False):
    """One game of a campaign."""

    name: Required[str]
    briefing: str
    turns: Required[int]
    setup: dict[str, list[str]]
    objectives: list[ObjectiveData]


class ResolvedMap(TypedDict):
    rows: list[str]
    open: NotRequired[list[str]]


class ResolvedScenario(TypedDict, total=False):
    """A valid scenario with its ruleset inline, its map as rows, and each unit listed by itself."""

    format: int
    id: str
    name: Required[str]
    type: Required[str]
    place: str
    date: str
    briefing: str
    ruleset: Required[RulesetData]
    period: int
    turns: int
    days: list[DayData]
    options: list[str]
    map: Required[ResolvedMap]
    zones: dict[str, list[str]]
    exits: list[ExitData]
    markers: list[MarkerData]
    sides: Required[list[SideData]]
    objectives: list[ObjectiveData]
    victory: VictoryData
    start: PositionData
