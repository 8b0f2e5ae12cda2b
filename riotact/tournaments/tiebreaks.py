"""The tie-breaks. Each gives a figure, and the sum that led to it."""

from collections import defaultdict
from collections.abc import Callable
from dataclasses import dataclass, field
from fractions import Fraction
from math import lcm
from typing import NamedTuple

from riotact.tournaments.fields import figure

PLAYED, FORFEIT, BYE = OUTCOMES = ("played", "forfeit", "bye")
OWN_POINTS, AS_PLAYED = "own_points", "as_played"
HEAD_TO_HEAD = "head_to_head"

UNPLAYED = {
    OWN_POINTS: "For Buchholz and Sonneborn-Berger, a bye or a forfeit counts as a match against "
    "someone with the entrant's own points. A round that was missed adds nothing.",
    AS_PLAYED: "For Buchholz and Sonneborn-Berger, a forfeit counts as a match against the "
    "opponent named. A bye, or a round that was missed, adds nothing.",
}


@dataclass(frozen=True)
class Line:
    """One match, as one of its entrants saw it."""

    round: int | None
    opponent: "Card | None"
    outcome: str
    points: Fraction
    share: Fraction  # 1 for a win, and a half for a draw
    grades: int


@dataclass(eq=False)
class Card:
    name: str
    lines: list[Line] = field(default_factory=list)
    points: Fraction = Fraction(0)
    opposition: "list[tuple[Line, Term]] | None" = None  # once it has been worked out


class Sum(NamedTuple):
    value: Fraction
    working: str


class Term(NamedTuple):
    value: Fraction | int
    text: str


_NOTHING = Sum(Fraction(0), "Nothing counts, so 0")


def total(terms: list[Term]) -> Sum:
    if not terms:
        return _NOTHING
    parts: dict[int, int] = defaultdict(int)  # adding fractions one by one is slow
    for part, _ in terms:
        parts[part.denominator] += part.numerator
    common = lcm(*parts)
    value = Fraction(sum(above * (common // below) for below, above in parts.items()), common)
    working = " + ".join(term.text for term in terms).replace(") + -", ") - ")
    return Sum(value, f"{working} = {figure(value)}")


def term(value: Fraction | int, source: str) -> Term:
    shown = value if isinstance(value, int) else figure(value)
    return Term(value, f"{shown} ({source})")


def against(line: Line) -> str:
    if line.opponent is None:
        return "bye"
    return line.opponent.name + (", forfeit" if line.outcome == FORFEIT else "")


def _opposition(card: Card, unplayed: str) -> list[tuple[Line, Term]]:
    """What each match's opponent is worth."""
    if card.opposition is not None:
        return card.opposition
    worth = card.opposition = []
    for line in card.lines:
        if line.opponent and (line.outcome == PLAYED or unplayed == AS_PLAYED):
            worth.append((line, term(line.opponent.points, against(line))))
        elif unplayed == OWN_POINTS:
            worth.append((line, term(card.points, f"own points, for a {line.outcome}")))
    return worth


def buchholz(card: Card, unplayed: str) -> Sum:
    return total([worth for _, worth in _opposition(card, unplayed)])


def buchholz_cut_1(card: Card, unplayed: str) -> Sum:
    terms = [worth for _, worth in _opposition(card, unplayed)]
    if not terms:
        return total([])
    lowest = min(terms, key=lambda each: each.value)
    terms.remove(lowest)
    value, working = total(terms)
    return Sum(value, f"{working}, leaving out {lowest.text}")


def sonneborn_berger(card: Card, unplayed: str) -> Sum:
    return total(
        [
            worth
            if line.share == 1
            else Term(line.share * worth.value, f"{figure(line.share)} x {worth.text}")
            for line, worth in _opposition(card, unplayed)
            if line.share
        ]
    )


def grades(card: Card, _: str) -> Sum:
    return total([term(line.grades, against(line)) for line in card.lines if line.grades])


def wins(card: Card, _: str) -> Sum:
    won = [line for line in card.lines if line.share == 1 and line.outcome == PLAYED]
    return total([term(1, against(line)) for line in won])


def head_to_head(tied: list[Card], unplayed: str) -> list[Sum]:
    """Points in the matches among those who are level, provided that all of them have met."""
    if len(tied) == 1:
        return [Sum(Fraction(0), "Level with nobody, so 0")]
    group = set(tied)
    counted = (PLAYED, FORFEIT) if unplayed == AS_PLAYED else (PLAYED,)
    among = [
        [line for line in card.lines if line.opponent in group and line.outcome in counted]
        for card in tied
    ]
    if any(len({line.opponent for line in lines}) < len(tied) - 1 for lines in among):
        working = f"The {len(tied)} who are level have not all played each other, so 0"
        return [Sum(Fraction(0), working)] * len(tied)
    return [total([term(line.points, against(line)) for line in lines]) for lines in among]


# Those that depend on one entrant's card alone.
SUMS: dict[str, Callable[[Card, str], Sum]] = {
    "grades": grades,
    "buchholz": buchholz,
    "sonneborn_berger": sonneborn_berger,
    "buchholz_cut_1": buchholz_cut_1,
    "wins": wins,
}
TITLES = {
    "grades": "victory grades",
    "buchholz": "Buchholz",
    "sonneborn_berger": "Sonneborn-Berger",
    HEAD_TO_HEAD: "head-to-head",
    "buchholz_cut_1": "Buchholz cut 1",
    "wins": "wins",
}
DEFAULT_ORDER = ["grades", "buchholz", "sonneborn_berger", HEAD_TO_HEAD]
