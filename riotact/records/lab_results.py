"""What the lab's studies and odds return, as the API answers it. Most mappings are by side."""

from typing import NotRequired, TypedDict, final

from riotact.engine.plain import Json

Counts = dict[str, int]
Chances = dict[str, float]


class Bounds(TypedDict):
    low: float
    high: float


class Interval(Bounds):
    rate: float


class Difference(Bounds):
    difference: float


class Intervals(TypedDict):
    confidence: float
    wins: dict[str, Interval]
    draws: Interval


class WinRates(TypedDict):
    games: int
    wins: Counts
    draws: int
    intervals: Intervals


class Distribution(TypedDict):
    mean: float
    min: int
    max: int
    counts: Counts


class Distributions(TypedDict):
    grades: dict[str, Counts]
    turns: Distribution
    vp: dict[str, Distribution]
    eliminated: dict[str, Distribution]
    wia: dict[str, Distribution]
    kia: dict[str, Distribution]
    engagement_level: dict[str, Distribution]
    escalations: dict[str, Distribution]


class Precision(TypedDict):
    wanted: float | None
    reached: float


class ObjectiveRecord(TypedDict):
    kind: str
    text: str
    vp: float
    scored: float


class UnitRecord(TypedDict):
    type: str
    name: str
    count: int
    points: int
    moves: float
    assaults: float
    attacks: float
    eliminated: float
    exited: float
    wia: float
    kia: float


class StudyResult(TypedDict):
    seed: str
    seconds: float
    engine: str


@final
class SimulationResult(StudyResult, WinRates):
    """Who wins a scenario between bots, and why."""

    scenario: str
    bots: dict[str, str]
    doctrines: dict[str, Json]
    orders: int
    precision: Precision
    distributions: Distributions
    objectives: dict[str, list[ObjectiveRecord]]
    units: dict[str, list[UnitRecord]]
    heat: dict[str, dict[str, Counts]]  # by side, layer and square


class Differences(TypedDict):
    wins: dict[str, Difference]
    vp: dict[str, Difference]


class VariantResult(WinRates):
    name: str
    bots: dict[str, str]
    points: Counts
    vp: dict[str, float]
    change: Differences | None


@final
class ComparisonResult(StudyResult):
    scenario: str
    games: int
    precision: Precision
    variants: list[VariantResult]


class BalanceChange(TypedDict):
    side: str
    before: int
    after: int


class BalanceTrial(WinRates):
    values: Counts


class BalanceResult(StudyResult):
    scenario: str
    bots: dict[str, str]
    by: str
    even: bool
    gap: float
    changes: list[BalanceChange]
    before: WinRates
    after: WinRates
    trials: list[BalanceTrial]
    balanced: Json  # a scenario


class Worth(Bounds):
    type: str
    name: str
    role: str
    points: int
    worth: float
    by_ground: list[float | None]
    pairings: int
    suggested: int


class CalibrationResult(StudyResult):
    ruleset: str
    grounds: list[str]
    pairings: int
    games: int
    items: list[Worth]
    calibrated: Json  # a ruleset


class RiotIntervals(TypedDict):
    confidence: float
    riots: Interval
    skirmish_lines: Interval
    firearms: Interval
    endings: dict[str, Interval]


@final
class RiotSimulationResult(StudyResult):
    """How a riot went, played many times."""

    name: str | None
    games: int
    riots: int
    skirmish_lines: int
    firearms: int
    endings: Counts
    unfinished: int
    rolls: int
    intervals: RiotIntervals
    distributions: dict[str, Distribution | None]
    precision: Precision


class RiotChecks(TypedDict):
    crowd_check: float
    riot_check: Chances
    advance_checks: Chances
    cluster_checks: dict[str, Chances]
    line_distance: Chances


class RiotDuration(TypedDict):
    mean_seconds: float
    mean_periods: float
    over_by_minute: dict[str, int | None]


class RiotMoment(TypedDict):
    minute: int
    riot: float
    skirmish_line: float
    over: float


class RiotOdds(RiotChecks):
    """The exact odds of a riot, and of each of its rolls."""

    riot: float
    skirmish_line: float
    highest_threat_level: Chances
    firearms: float
    ending: Chances
    duration: RiotDuration
    timeline: list[RiotMoment]


class ComparedChoice(TypedDict):
    name: str
    guards: int
    mounted: bool
    ordered_to_disperse: bool
    attacked: bool
    odds: RiotOdds | None
    reason: NotRequired[str]  # why there are no odds


class RiotComparison(TypedDict):
    name: str | None
    choices: list[ComparedChoice]
