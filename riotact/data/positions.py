"""Positions: a ruling's `state`, and a scenario's `start`, which may leave anything out."""

from typing import Annotated, Required, TypedDict

from riotact.data import limits
from riotact.data.annotations import (
    Count,
    Factor,
    Format,
    Id,
    Length,
    OneOf,
    Range,
    SquareName,
    Version,
)

Score = Annotated[int, Range(-(10**12), 10**12)]


class StandingData(TypedDict, total=False):
    on_gas: Annotated[str, OneOf(("stay", "retreat"))]
    withdraw_below: Annotated[float, "Own strength over the enemy's; 0 is never."]
    drive: Annotated[str, Format("drive"), "Where enemies must retreat."]


class UnitStateData(TypedDict, total=False):
    """It may also have the counts and flags that special rules declare."""

    id: Required[Id]
    side: Id
    type: Id
    at: Annotated[SquareName | None, "Null when it is off the map."]
    suppressed: bool
    eliminated: bool
    wia: Count
    kia: Count
    gas: Annotated[Factor, "Canisters left."]
    molotovs: Factor
    barriers: Factor
    equipment: Annotated[list[Id], Length(10)]
    hidden: bool
    aboard: Annotated[Id, "The vehicle that carries it."]
    due: Annotated[bool, "It has yet to come on."]
    exited: bool
    eliminated_by: Id
    fired: bool
    moved: bool
    recovering: Annotated[bool, "It recovers at the end of this player-turn."]
    came_from: SquareName
    visited: Annotated[list[Id], Length(limits.ZONES)]
    standing: StandingData


class MarkerData(TypedDict, total=False):
    type: Required[Id]
    at: Required[SquareName]
    age: Annotated[str, OneOf(("fresh", "old"))]
    side: Annotated[Id, "Who put it there."]


Markers = Annotated[list[MarkerData], Length(20_000)]


class CasualtiesData(TypedDict, total=False):
    wia: Count
    kia: Count


class SideStateData(TypedDict, total=False):
    """It may also have the counts and flags that special rules declare."""

    id: Required[Id]
    engagement_level: Factor
    vp: Score
    escalations: Factor
    conceded: Annotated[str, OneOf(("resignation", "forfeit"))]
    caused: Annotated[dict[str, CasualtiesData], Length(limits.SIDES)]
    adjustment: Score
    standing: StandingData


class PositionData(TypedDict, total=False):
    """All that changes in the course of a game."""

    format: Version
    turn: Annotated[int, Range(1, limits.TURNS)]
    phase: Annotated[str, Format("phase")]
    awaiting: Annotated[list[Id], Length(1)]
    begun: Annotated[bool, "False while units may still be placed."]
    units: Annotated[list[UnitStateData], Length(limits.UNITS)]
    markers: Markers
    sides: Annotated[list[SideStateData], Length(limits.SIDES)]
    banked: Annotated[
        list[Score],
        Length(limits.OBJECTIVES * limits.DAYS * 2),
        "Scored turn by turn, by objective.",
    ]
