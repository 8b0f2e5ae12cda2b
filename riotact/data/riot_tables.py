"""The tables of a riot, as a ruleset has them. The standard one explains each value."""

from typing import NotRequired, TypedDict


class StageRulesData(TypedDict):
    minutes: int
    guards: dict[str, int]
    unguarded: int
    mounted: int
    inciting: int
    ordered_to_disperse: int
    attacked: int


class CrowdStageRulesData(StageRulesData):
    causes: dict[str, int]
    size: dict[str, int]


class RiotStageRulesData(StageRulesData):
    table: dict[str, str]
    no_action: int


class AdvanceData(TypedDict):
    inciting: int
    nearest: int


class ClusterModifierData(TypedDict, total=False):
    fixed: int
    times_roll: int


class SkirmishLineData(TypedDict):
    cluster_size: int
    default_clusters: int
    unmodified_below: int
    threat_levels: list[dict[str, str]]
    modifiers: NotRequired[dict[str, ClusterModifierData]]


class RiotInTheStreetData(TypedDict):
    hexes_per_square: int
    agitator_skill: int


class RiotTablesData(TypedDict):
    phase_seconds: int
    period_phases: int
    crowd_stage: CrowdStageRulesData
    riot_stage: RiotStageRulesData
    advance: AdvanceData
    skirmish_line: SkirmishLineData
    street: RiotInTheStreetData
