"""The tie-breaks. Each gives a figure, and the sum that led to it."""

from collections import defaultdict
from dataclasses import dataclass, field
from fractions import Fraction
from math import lcm
from typing import NamedTuple

from riotact.tournaments.fields import figure

PLAYED, FORFEIT, BYE = OUTCOMES = ("played", "forfeit", "bye")
FIDE, OWN_POINTS, AS_PLAYED = "fide", "own_points", "as_played"
HEAD_TO_HEAD = "head_to_head"

UNPLAYED = {
    FIDE: "For Buchholz and Sonneborn-Berger, a bye, a forfeit or a missed round counts as a match "
    "against someone with the entrant's own points, up to FIDE's limits. The rounds after an "
    "opponent left count as draws. A forfeit adds no grades.",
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
    undecided: set[int] = field(default_factory=set)  # rounds whose match has no result
    points: Fraction = Fraction(0)
    earned: Fraction = Fraction(0)  # the points, without penalties and bonuses
    opposition: "list[Opponent]" = field(default_factory=list)
    left_out: str = ""  # why its matches do not count for the others
    dropped: list[Line] = field(default_factory=list)  # against those who are left out


class Sum(NamedTuple):
    value: Fraction
    working: str


class Term(NamedTuple):
    value: Fraction | int
    text: str


class Opponent(NamedTuple):
    """What one round adds to Buchholz and Sonneborn-Berger."""

    share: Fraction
    worth: Term
    voluntary: bool = False  # unplayed by the entrant's own doing, and so the first to be cut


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


def buchholz(card: Card) -> Sum:
    return total([each.worth for each in card.opposition])


def buchholz_cut_1(card: Card) -> Sum:
    if not card.opposition:
        return total([])
    cut = min(card.opposition, key=lambda each: (not each.voluntary, each.worth.value))
    value, working = total([each.worth for each in card.opposition if each is not cut])
    return Sum(value, f"{working}, leaving out {cut.worth.text}")


def sonneborn_berger(card: Card) -> Sum:
    return total(
        [
            worth if share == 1 else Term(share * worth.value, f"{figure(share)} x {worth.text}")
            for share, worth, _ in card.opposition
            if share
        ]
    )


def grades(card: Card) -> Sum:
    return total([term(line.grades, against(line)) for line in card.lines if line.grades])


def wins(card: Card, forfeits: bool) -> Sum:
    counted = (PLAYED, FORFEIT) if forfeits else (PLAYED,)
    won = [line for line in card.lines if line.share == 1 and line.outcome in counted]
    return total([term(1, against(line)) for line in won])


def head_to_head(tied: list[Card], forfeits: bool) -> list[Sum]:
    """Points in the matches among those who are level, provided that all of them have met."""
    if len(tied) == 1:
        return [Sum(Fraction(0), "Level with nobody, so 0")]
    group = set(tied)
    counted = (PLAYED, FORFEIT) if forfeits else (PLAYED,)
    among = [
        [line for line in card.lines if line.opponent in group and line.outcome in counted]
        for card in tied
    ]
    if any(len({line.opponent for line in lines}) < len(tied) - 1 for lines in among):
        working = f"The {len(tied)} who are level have not all played each other, so 0"
        return [Sum(Fraction(0), working)] * len(tied)
    return [total([term(line.points, against(line)) for line in lines]) for lines in among]


def own_sums(card: Card, forfeits: bool) -> dict[str, Sum]:
    """The tie-breaks that depend on one card alone. `forfeits` is whether they count as wins."""
    return {
        "grades": grades(card),
        "buchholz": buchholz(card),
        "sonneborn_berger": sonneborn_berger(card),
        "buchholz_cut_1": buchholz_cut_1(card),
        "wins": wins(card, forfeits),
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
