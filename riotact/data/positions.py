"""Positions: a ruling's `state`, and a scenario's `start`, which may leave anything out."""

from typing import Required, TypedDict


class StandingData(TypedDict, total=False):
    on_gas: str
    withdraw_below: float
    drive: str


class UnitStateData(TypedDict, total=False):
    """It may also have the counts and flags that special rules declare."""

    id: Required[str]
    side: str
    type: str
    at: str | None
    suppressed: bool
    eliminated: bool
    wia: int
    kia: int
    gas: int
    molotovs: int
    barriers: int
    equipment: list[str]
    hidden: bool
    aboard: str
    due: bool
    exited: bool
    eliminated_by: str
    fired: bool
    moved: bool
    recovering: bool
    came_from: str
    visited: list[str]
    standing: StandingData


class MarkerData(TypedDict, total=False):
    type: Required[str]
    at: Required[str]
    age: str
    side: str


class CasualtiesData(TypedDict, total=False):
    wia: int
    kia: int


class SideStateData(TypedDict, total=False):
    """It may also have the counts and flags that special rules declare."""

    id: Required[str]
    engagement_level: int
    vp: int
    escalations: int
    conceded: str
    caused: dict[str, CasualtiesData]
    adjustment: int
    standing: StandingData


class PositionData(TypedDict, total=False):
    """All that changes in the course of a game."""

    format: int
    turn: int
    phase: str
    awaiting: list[str]
    begun: bool
    units: list[UnitStateData]
    markers: list[MarkerData]
    sides: list[SideStateData]
    banked: list[int]
