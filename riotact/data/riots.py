"""A riot's record, and the ruling on it."""

from typing import Annotated, Literal, NotRequired, Required, TypedDict

from riotact.data.annotations import OneOf
from riotact.data.records import Claims, DiceData
from riotact.data.riot_tables import RiotTablesData
from riotact.data.rulings import Modifier, RefusalData, RuleNumber, RulingNotes, Sentence, Status

# The engine numbers the stages and the endings in this order.
STAGES = ["crowd", "riot", "advance", "skirmish_line", "over"]
ENDINGS = ["went_home", "dispersed", "melted_away"]
_EVENTS = OneOf(("crowd_check", "riot_check", "advance", "period", "cluster", "riot_over"))

Seat = Literal["authorities", "agitators"]
Stage = Annotated[str, OneOf(STAGES, closed=True)]


class Measures(TypedDict):
    """What the authorities may change between rolls."""

    guards: int
    mounted: bool
    ordered_to_disperse: bool
    attacked: bool


class MeasureChanges(TypedDict, total=False):
    guards: int
    mounted: bool
    ordered_to_disperse: bool
    attacked: bool


class RiotAgitators(TypedDict):
    count: int
    skill: int
    inciting: bool


class RiotChoice(MeasureChanges):
    name: str


class RiotOrder(MeasureChanges, total=False):
    """Its `type` says which of the other fields it has."""

    side: str
    type: Required[str]
    steps: int
    inciting: bool
    cluster: int
    result: str


class RiotMove(TypedDict, total=False):
    orders: list[RiotOrder]
    rolls: list[int]


class RiotRecord(Measures, Claims):
    """A valid riot, with its `tables` and `clusters` filled in."""

    format: int
    name: NotRequired[str]
    cause: str
    crowd: int
    agitators: NotRequired[RiotAgitators]
    distance: int
    minutes: NotRequired[int]
    stage: str
    threat_level: int
    clusters: int
    modifiers: str
    riot_minutes: str
    ruleset: NotRequired[str]
    tables: RiotTablesData
    choices: NotRequired[list[RiotChoice]]
    dice: NotRequired[DiceData]
    orders: NotRequired[list[RiotOrder]]
    on_illegal: str
    finish: str


class RiotFacts(MeasureChanges, total=False):
    """An event's type says which of these it has."""

    roll: int
    modifiers: list[Modifier]
    chance: Annotated[int, "Of a crowd check: the sum of its modifiers."]
    total: Annotated[int, "The roll with its modifiers."]
    outcome: Annotated[str, "The next stage, or a cluster's result."]
    cluster: int
    distance: int
    threat_level: int
    minutes: int
    inciting: bool
    heeded: bool
    ending: str


class RiotEvent(RiotFacts):
    n: Annotated[int, "Counted from 1."]
    seconds: Annotated[int, "When, in seconds from the start."]
    stage: Stage
    type: Annotated[str, _EVENTS]
    rule: RuleNumber
    text: Sentence


class Cluster(TypedDict):
    number: Annotated[int, "Counted from 1."]
    result: Annotated[str | None, "Its latest, or null before its first."]
    gone: bool


class Directing(TypedDict):
    tries: Annotated[int, "The agitators who have yet to try."]
    clusters: Annotated[list[int], "Those that may be tried."]
    results: Annotated[list[str], "Those that may be chosen."]


class RiotState(Measures):
    stage: Stage
    seconds: Annotated[int, "The time, in seconds from the start."]
    awaiting: Annotated[list[Seat], "Whose the next step is."]
    agitators: Annotated[int, "How many the crowd has."]
    inciting: bool
    distance: Annotated[int, "Hexes from the troops."]
    threat_level: Annotated[int, "1 to 4."]
    clusters: Annotated[list[Cluster], "Empty until the line forms."]
    directing: NotRequired[Annotated[Directing, "While the agitators are awaited."]]


class RiotResult(TypedDict):
    ending: Annotated[str, OneOf(ENDINGS)]
    seconds: Annotated[int, "When it ended, in seconds from the start."]
    riot_at: Annotated[int | None, "When the crowd first rioted, in seconds from the start."]
    line_at: Annotated[int | None, "When the line formed, in seconds from the start."]
    line_distance: Annotated[int | None, "Hexes from the troops."]
    highest_threat_level: int
    firearms: bool
    text: str


class NextRiotRoll(TypedDict):
    rule: str
    faces: Annotated[int, "10 or 100. The die reads from 0."]
    text: str


class RiotAccount(RulingNotes):
    """A ruling, apart from its record."""

    index: NotRequired[Annotated[int, "In a batch, the record's place, from 0."]]
    status: Status
    state: RiotState
    events: list[RiotEvent]
    refusals: list[RefusalData]
    result: Annotated[RiotResult | None, "Null until the end."]
    next_roll: NotRequired[Annotated[NextRiotRoll, "With `needs_dice`."]]


class RiotRuling(RiotAccount):
    """What came of a riot's orders and dice."""

    record: RiotRecord
