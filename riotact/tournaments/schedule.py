"""What the standings need to know of an event, besides its results."""

from collections.abc import Collection, Sequence
from dataclasses import dataclass
from fractions import Fraction
from typing import TypedDict

from riotact.tournaments import model


class UndecidedMatch(TypedDict):
    round: int
    first: str
    second: str


@dataclass(frozen=True)
class Schedule:
    system: str = model.SWISS
    cycles: int = 1
    withdrawn: Collection[str] = ()
    undecided: Sequence[UndecidedMatch] = ()  # in play or abandoned, and so not missed
    draw: Fraction | None = None  # its match points; None to go by the scores
