"""How byes, forfeits and missed rounds count in the standings, under each `unplayed` rule."""

from collections import Counter
from dataclasses import replace
from fractions import Fraction

from riotact.engine.budget import spend
from riotact.tournaments import model
from riotact.tournaments.fields import figure
from riotact.tournaments.schedule import Schedule
from riotact.tournaments.tiebreaks import (
    AS_PLAYED,
    BYE,
    FIDE,
    FORFEIT,
    OWN_POINTS,
    PLAYED,
    UNPLAYED,
    Card,
    Line,
    Opponent,
    Term,
    against,
    term,
)

_MISSED = "missed"
_WORK_A_MISSED_ROUND = 15
_ZERO = Fraction(0)

_FIDE_TEXTS = {
    model.ROUND_ROBIN: "A forfeit counts as played, but adds no grades. Whoever left before "
    "playing half of their matches is left out of the others' standings.",
    model.KNOCKOUT: "For Buchholz and Sonneborn-Berger, a bye or a forfeit counts as a match "
    "against someone with the entrant's own points, up to FIDE's limits. A forfeit adds no grades.",
}


def describe(rule: str, system: str) -> str:
    return _FIDE_TEXTS.get(system, UNPLAYED[rule]) if rule == FIDE else UNPLAYED[rule]


def discount(cards: list[Card], rule: str, schedule: Schedule) -> None:
    """Take off the cards what the rule does not count, before any points are added up."""
    if rule != FIDE:
        return
    if schedule.system == model.ROUND_ROBIN:
        _mark_early_leavers(cards, schedule)
    for card in cards:
        card.dropped = [line for line in card.lines if line.opponent and line.opponent.left_out]
        card.lines = [
            replace(line, grades=0) if line.outcome == FORFEIT else line
            for line in card.lines
            if not (line.opponent and line.opponent.left_out)
        ]


def set_opposition(cards: list[Card], rule: str, schedule: Schedule) -> None:
    """Work out what the opponent in each round is worth, once every card has its points."""
    if rule != FIDE:
        for card in cards:
            card.opposition = _plain_opposition(card, rule)
    elif schedule.system == model.ROUND_ROBIN:
        for card in cards:
            card.opposition = [
                Opponent(line.share, _worth(line, line.opponent, line.opponent.earned))
                for line in card.lines
                if line.opponent
            ]
    elif cards:
        _set_fide_opposition(cards, schedule)


def forfeits_are_played(rule: str, system: str) -> bool:
    return rule == FIDE and system == model.ROUND_ROBIN


def _mark_early_leavers(cards: list[Card], schedule: Schedule) -> None:
    # An even field had byes only until a late entrant took their place, so those matches are lost.
    byes = {line.round for card in cards for line in card.lines if line.outcome == BYE}
    short = set() if len(cards) % 2 else byes - {None}
    for card in cards:
        if card.name in schedule.withdrawn:
            spend(len(short))
            paired = {line.round for line in card.lines if line.opponent} | card.undecided
            due = (len(cards) - 1) * schedule.cycles - len(short - paired)
            played = sum(not _voluntary(line) for line in card.lines if line.opponent)
            if 2 * played < due:
                card.left_out = f"Left after playing {played} of {due} matches"


def _plain_opposition(card: Card, rule: str) -> list[Opponent]:
    opposition = []
    for line in card.lines:
        if line.opponent and (line.outcome == PLAYED or rule == AS_PLAYED):
            opposition.append(Opponent(line.share, term(line.opponent.points, against(line))))
        elif rule == OWN_POINTS:
            own = term(card.points, f"own points, for a {line.outcome}")
            opposition.append(Opponent(line.share, own))
    return opposition


def _set_fide_opposition(cards: list[Card], schedule: Schedule) -> None:
    # Nobody misses the rounds of a knockout that they are out of.
    numbered = _numbered_rounds(cards) if schedule.system == model.SWISS else {}
    rounds = {card: _with_missed_rounds(card, numbered) for card in cards}
    draw = _usual_draw(cards) if schedule.draw is None else schedule.draw
    adjusted = {card: _adjusted_points(card, lines, draw) for card, lines in rounds.items()}
    all_drawn = draw * max(len(lines) + len(card.undecided) for card, lines in rounds.items())
    for card, lines in rounds.items():
        for line in lines:
            if line.opponent is None:
                what = "a bye" if line.outcome == BYE else f"missing round {line.round}"
                worth = _stand_in(card, what, all_drawn, "a draw in every round")
            elif line.outcome == FORFEIT:
                limit = f"the adjusted points of {line.opponent.name}"
                worth = _stand_in(card, "a forfeit", adjusted[line.opponent], limit)
            else:
                worth = _worth(line, line.opponent, adjusted[line.opponent])
            card.opposition.append(Opponent(line.share, worth, _voluntary(line)))


def _numbered_rounds(cards: list[Card]) -> dict[int, int]:
    """How many results make up each round: two if every match is listed as its two games.
    Empty if a result has no round, since it may be of any."""
    sizes: dict[int, int] = {}
    for card in cards:
        for number, size in Counter(line.round for line in card.lines if line.opponent).items():
            if number is None:
                return {}
            sizes[number] = min(size, sizes.get(number, size))
    for card in cards:
        for number in (*card.undecided, *(line.round for line in card.lines)):
            if number is None:
                return {}
            sizes.setdefault(number, 1)
    return sizes


def _with_missed_rounds(card: Card, numbered: dict[int, int]) -> list[Line]:
    missed = numbered.keys() - {line.round for line in card.lines} - card.undecided
    spend(_WORK_A_MISSED_ROUND * len(missed))
    blanks = [Line(n, None, _MISSED, _ZERO, _ZERO, 0) for n in missed for _ in range(numbered[n])]
    return sorted([*card.lines, *blanks], key=lambda line: line.round or 0)


def _usual_draw(cards: list[Card]) -> Fraction:
    """What the draws scored, if they agree; otherwise half of the best score."""
    lines = [line for card in cards for line in card.lines]
    drawn = {line.points for line in lines if line.opponent and line.share.denominator == 2}
    if len(drawn) == 1:
        return drawn.pop()
    return max([Fraction(1), *(line.points for line in lines)]) / 2


def _voluntary(line: Line) -> bool:
    """Whether a round was missed, a bye worth less than a win, or lost by forfeit."""
    return line.outcome != PLAYED and line.share < 1


def _adjusted_points(card: Card, rounds: list[Line], draw: Fraction) -> Fraction:
    """An entrant's points as the opponents' tie-breaks count them."""
    points, last_undecided = card.earned, max(card.undecided, default=0)
    for line in reversed(rounds):
        if not _voluntary(line) or (line.round or 0) < last_undecided:
            break
        if line.opponent is None:
            points += draw - line.points
    return points


def _worth(line: Line, opponent: Card, value: Fraction) -> Term:
    """An opponent's term, with why it is not the points that the table shows."""
    source = against(line)
    if value != opponent.earned:
        source += f", {figure(opponent.earned)} with the last unplayed rounds as draws"
    if opponent.earned != opponent.points:
        source += ", before a " + ("penalty" if opponent.points < opponent.earned else "bonus")
    return term(value, source)


def _stand_in(card: Card, what: str, most: Fraction, limit: str) -> Term:
    if card.points <= most:
        return term(card.points, f"own points, for {what}")
    return term(most, f"for {what}: own points, limited to {limit}")
