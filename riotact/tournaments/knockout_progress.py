"""How far each entrant of a knockout got, which ranks them before their points do."""

from itertools import groupby
from typing import NamedTuple

from riotact.tournaments.pairing.knockout import rounds_needed
from riotact.tournaments.schedule import Schedule
from riotact.tournaments.tiebreaks import FORFEIT, Card

ABSENT, BEATEN, STILL_IN = range(3)


class Progress(NamedTuple):
    """Of two, the greater ranks higher."""

    round: int  # for the winner, the one after the final
    fate: int
    text: str


def progress(cards: list[Card], schedule: Schedule) -> dict[Card, Progress]:
    numbers = [n or 0 for card in cards for n in (*card.undecided, *(e.round for e in card.lines))]
    latest = max(numbers, default=0)
    final = max(latest, rounds_needed(len(cards)))
    reached = {
        card: _reached(card, card.name in schedule.withdrawn, latest, final) for card in cards
    }
    # Results from elsewhere may stop short of a bracket that is longer than the field needs.
    if sum(number > final for number, _ in reached.values()) > 1:
        final += 1
    return {
        card: Progress(number, fate, _text(number, fate, final))
        for card, (number, fate) in reached.items()
    }


def _reached(card: Card, withdrawn: bool, latest: int, final: int) -> tuple[int, int]:
    reached = 1
    for number, group in groupby(card.lines, key=lambda line: line.round or 0):
        lines = list(group)  # two, if a match is listed as its games
        lead = sum(2 * line.share - 1 if line.opponent else 1 for line in lines)
        if lead < 0 or (not lead and lines[-1] is card.lines[-1]):
            return number, ABSENT if all(line.outcome == FORFEIT for line in lines) else BEATEN
        reached = number + 1
    if card.undecided:
        return max(card.undecided), STILL_IN
    gone = reached <= final and (withdrawn or reached < latest)
    return reached, ABSENT if gone else STILL_IN


def _text(number: int, fate: int, final: int) -> str:
    if number > final:
        return "Won the final"
    where = "the final" if number == final else f"round {number}"
    return (f"Did not come to {where}", f"Lost in {where}", f"Reached {where}")[fate]
