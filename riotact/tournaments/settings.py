"""A tournament's settings, with every default filled in."""

from typing import Annotated, NotRequired, TypedDict

from riotact.data.annotations import Described, OneOf
from riotact.tournaments import model
from riotact.tournaments.tiebreaks import TITLES, UNPLAYED


class BilledSide(TypedDict):
    id: str
    name: str
    role: str
    points: Annotated[int, "The limit for an entrant's own force."]


class BilledScenario(TypedDict):
    id: Annotated[str | None, "Null if it was given whole."]
    name: str
    sides: list[BilledSide]


class Scoring(TypedDict):
    win: float
    draw: float
    loss: float
    bye: float


class Clock(TypedDict):
    seconds: int
    on_expiry: str


class OwnForces(TypedDict):
    seconds: int
    default: NotRequired[dict[str, str]]  # packages, by side or role


class PublicSettings(TypedDict):
    name: str
    description: str | None
    system: Annotated[str, OneOf(model.SYSTEMS)]
    rounds: Annotated[int | None, "Settled at the start."]
    cycles: int
    scenarios: list[BilledScenario]
    seeding: Annotated[str, OneOf(["listed", "lot"])]
    games_per_match: int
    venue: Annotated[str, OneOf([model.ONLINE, model.TABLE])]
    advance: Annotated[str, OneOf(["automatic", "manual"])]
    published: bool
    rematches: bool
    dispute_seconds: int
    no_shows: int
    setup: bool
    clock: Annotated[Clock, Described("TournamentClockSchema")]
    forces: Annotated[OwnForces | None, Described("OwnForcesSchema"), "Null if they are fixed."]
    scoring: Annotated[Scoring, Described("ScoringSchema")]
    tiebreaks: list[Annotated[str, OneOf(TITLES)]]
    unplayed: Annotated[str, OneOf(UNPLAYED)]


class Settings(PublicSettings):
    seed: str
    format: NotRequired[int]
