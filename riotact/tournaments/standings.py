"""Standings from a list of results, with the working of every figure."""

from collections import defaultdict
from collections.abc import Iterable, Sequence
from dataclasses import dataclass
from fractions import Fraction
from typing import Annotated, NotRequired, TypedDict

from riotact.data.annotations import Described, OneOf
from riotact.data.validations import FaultData
from riotact.scenarios.csv_text import write_table
from riotact.tournaments import tiebreaks
from riotact.tournaments.fields import exact, figure
from riotact.tournaments.model import Adjustment
from riotact.tournaments.tiebreaks import HEAD_TO_HEAD, TITLES, Card, Line, Sum

POINTS = "points"

Sums = dict[Card, dict[str, Sum]]


@dataclass(frozen=True)
class Result:
    round: int | None
    first: str
    second: str | None
    points: tuple[Fraction, Fraction]
    shares: tuple[Fraction, Fraction]  # 1 for a win, and a half for a draw
    outcome: str = tiebreaks.PLAYED
    grades: int = 0  # by which the first won; below 0 if the second did


class PlacingMatch(TypedDict):
    round: int | None
    opponent: Annotated[str | None, "Null for a bye."]
    outcome: Annotated[str, OneOf(tiebreaks.OUTCOMES, closed=True)]
    points: float
    grades: int


class Placing(TypedDict):
    rank: Annotated[int, "Shared by those who are level on everything."]
    name: str
    points: float
    tiebreaks: Annotated[dict[str, float], Described("TiebreaksSchema")]
    won: int
    drawn: int
    lost: int
    byes: int
    placing: Annotated[str, "Why the entrant is not one place higher."]
    working: Annotated[dict[str, str], "The sum for `points` and for each tie-break."]
    matches: list[PlacingMatch]
    id: NotRequired[Annotated[str, "In a tournament, the entrant's."]]
    withdrawn: NotRequired[Annotated[bool, "In a tournament."]]


class Unplayed(TypedDict):
    rule: Annotated[str, OneOf(tiebreaks.UNPLAYED)]
    text: str


class Standings(TypedDict):
    next_cursor: Annotated[str | None, "Send it as `cursor`. Null at the end."]
    items: Annotated[list[Placing], "All of them, from the top."]
    tiebreaks: Annotated[list[Annotated[str, OneOf(TITLES)]], "Those that count, in order."]
    unplayed: Annotated[Unplayed, "How byes and forfeits count in them."]
    warnings: NotRequired[Annotated[list[FaultData], "Of a CSV's unused columns."]]
    round: NotRequired[Annotated[int, "In a tournament, the latest to have started."]]
    final: NotRequired[Annotated[bool, "In a tournament, whether it is finished."]]


def standings(
    results: Iterable[Result],
    order: Sequence[str] = tiebreaks.DEFAULT_ORDER,
    unplayed: str = tiebreaks.OWN_POINTS,
    names: Iterable[str] = (),
    adjustments: Sequence[Adjustment] = (),
) -> Standings:
    """Rank the entrants. Those level on everything share a rank, and are listed by name."""
    cards = _cards(results, names)
    adjusted: dict[str, list[Adjustment]] = defaultdict(list)
    for adjustment in adjustments:
        adjusted[adjustment["entrant"]].append(adjustment)
    sums: Sums = {card: {POINTS: _points(card, adjusted[card.name])} for card in cards}
    for card in cards:
        card.points = sums[card][POINTS].value
    for card in cards:
        sums[card] |= {name: work(card, unplayed) for name, work in tiebreaks.SUMS.items()}

    groups = [sorted(cards, key=lambda card: card.name.casefold())] if cards else []
    for name in (POINTS, *order):
        if name == HEAD_TO_HEAD:
            _head_to_head(groups, sums, unplayed)
        groups = [part for group in groups for part in _split(group, sums, name)]
    if HEAD_TO_HEAD not in order:
        _head_to_head(groups, sums, unplayed)

    items: list[Placing] = []
    above = None
    for group in groups:
        rank = len(items) + 1
        for card in group:
            items.append(_item(card, rank, sums[card], order, _placing(card, above, sums, order)))
            above = card
    return {
        "items": items,
        "next_cursor": None,
        "tiebreaks": list(order),
        "unplayed": {"rule": unplayed, "text": tiebreaks.UNPLAYED[unplayed]},
    }


def as_csv(table: Standings) -> bytes:
    columns = ["rank", "name", POINTS, "won", "drawn", "lost", "byes"]
    return write_table(
        [*columns, *table["tiebreaks"]],
        (
            [*map(item.get, columns), *(item["tiebreaks"][name] for name in table["tiebreaks"])]
            for item in table["items"]
        ),
    )


def _cards(results: Iterable[Result], names: Iterable[str]) -> list[Card]:
    cards = {name: Card(name) for name in names}
    for result in sorted(results, key=lambda result: result.round or 0):
        seats = [
            None if name is None else cards.setdefault(name, Card(name))
            for name in (result.first, result.second)
        ]
        for seat, card in enumerate(seats):
            if card:
                grades = -result.grades if seat else result.grades
                won = result.points[seat], result.shares[seat], grades
                card.lines.append(Line(result.round, seats[1 - seat], result.outcome, *won))
    return list(cards.values())


def _points(card: Card, adjustments: Sequence[Adjustment]) -> Sum:
    terms = [tiebreaks.term(line.points, tiebreaks.against(line)) for line in card.lines]
    terms += [tiebreaks.term(exact(each["points"]), each["reason"]) for each in adjustments]
    return tiebreaks.total(terms)


def _head_to_head(groups: list[list[Card]], sums: Sums, unplayed: str) -> None:
    for group in groups:
        for card, worked in zip(group, tiebreaks.head_to_head(group, unplayed), strict=True):
            sums[card][HEAD_TO_HEAD] = worked


def _split(group: list[Card], sums: Sums, name: str) -> list[list[Card]]:
    levels: dict[Fraction, list[Card]] = defaultdict(list)
    for card in group:
        levels[sums[card][name].value].append(card)
    return [levels[value] for value in sorted(levels, reverse=True)]


def _placing(card: Card, above: Card | None, sums: Sums, order: Sequence[str]) -> str:
    if above is None:
        return "Nobody is ahead."
    for name in (POINTS, *order):
        own, other = figure(sums[card][name].value), figure(sums[above][name].value)
        if sums[card][name].value != sums[above][name].value:
            if name == POINTS:
                return f"Behind {above.name} on points, {own} to {other}."
            return f"Level with {above.name} on points; behind on {TITLES[name]}, {own} to {other}."
    return f"Level with {above.name} on points and on every tie-break."


def _item(
    card: Card, rank: int, sums: dict[str, Sum], order: Sequence[str], placing: str
) -> Placing:
    names = list(dict.fromkeys([*order, *TITLES]))
    shares = [line.share.as_integer_ratio() for line in card.lines if line.opponent]
    return {
        "rank": rank,
        "name": card.name,
        "points": figure(card.points),
        "tiebreaks": {name: figure(sums[name].value) for name in names},
        "won": shares.count((1, 1)),
        "drawn": shares.count((1, 2)),
        "lost": shares.count((0, 1)),
        "byes": len(card.lines) - len(shares),
        "placing": placing,
        "working": {name: sums[name].working for name in (POINTS, *names)},
        "matches": [
            {
                "round": line.round,
                "opponent": line.opponent.name if line.opponent else None,
                "outcome": line.outcome,
                "points": figure(line.points),
                "grades": line.grades,
            }
            for line in card.lines
        ],
    }
