"""The tables of a riot, as a ruleset has them. The standard one explains each value."""

from typing import Annotated, NotRequired, TypedDict

from riotact.data.annotations import Format, Length, OneOf, Range

MOST_CLUSTERS = 200
MOST_PEOPLE = 10_000_000
# The house modifiers (24.3). In the engine, a set of those that apply has bit n for the nth.
CONDITIONS = ["inciting", "attacked", "losses", "outnumbered"]

_Value = Annotated[int, Range(-200, 200)]
_People = Annotated[str, Format("whole"), Range(1, MOST_PEOPLE)]
_Condition = Annotated[str, OneOf(CONDITIONS)]


class StageRulesData(TypedDict):
    minutes: Annotated[int, Range(1, 60)]
    guards: Annotated[dict[_People, _Value], Length(50)]
    unguarded: _Value
    mounted: _Value
    inciting: _Value
    ordered_to_disperse: _Value
    attacked: _Value


class CrowdStageRulesData(StageRulesData):
    causes: Annotated[dict[str, _Value], Length(100)]
    size: dict[str, int]


class RiotStageRulesData(StageRulesData):
    table: dict[str, str]
    no_action: _Value


class AdvanceData(TypedDict):
    inciting: _Value
    nearest: Annotated[int, Range(1, 1_000)]


class ClusterModifierData(TypedDict, total=False):
    fixed: _Value
    times_roll: Annotated[int, Range(-20, 20)]


class SkirmishLineData(TypedDict):
    cluster_size: Annotated[int, Range(1, 1_000)]
    default_clusters: Annotated[int, Range(1, MOST_CLUSTERS)]
    unmodified_below: Annotated[int, Range(0, 100)]
    threat_levels: list[dict[str, str]]
    modifiers: NotRequired[Annotated[dict[_Condition, ClusterModifierData], Length(4)]]


class RiotInTheStreetData(TypedDict):
    hexes_per_square: Annotated[int, Range(1, 1_000)]
    agitator_skill: Annotated[int, Range(0, 10)]


class RiotTablesData(TypedDict):
    phase_seconds: Annotated[int, Range(1, 60)]
    period_phases: Annotated[int, Range(1, 100)]
    crowd_stage: CrowdStageRulesData
    riot_stage: RiotStageRulesData
    advance: AdvanceData
    skirmish_line: SkirmishLineData
    street: RiotInTheStreetData
