"""The tally of a series of riots."""

from contextlib import suppress
from typing import TypedDict, final

from mypy_extensions import i64

from riotact.data.riots import RiotOrder
from riotact.engine.model.refusals import Refused
from riotact.engine.riot.dice import SeededRiotDice
from riotact.engine.riot.orders import apply_order
from riotact.engine.riot.sequence import play_until
from riotact.engine.riot.situation import Situation
from riotact.engine.riot.state import NEVER, Riot
from riotact.engine.riot.tables import OVER


@final
class RiotTally(TypedDict):
    games: int
    rolls: int
    ending: dict[str, int]  # this and the rest are the riots that had each value
    seconds: dict[str, int]
    highest_threat_level: dict[str, int]
    firearms: dict[str, int]
    riot_at: dict[str, int]
    line_at: dict[str, int]
    line_distance: dict[str, int]


def play_riots(
    situation: Situation, orders: list[RiotOrder], seed: str, start: int, stop: int
) -> RiotTally:
    """Riot n is the record with the seed `SEED/n`, these orders and `on_illegal: skip`."""
    counts: list[dict[int, int]] = [{} for _ in range(7)]
    endings, seconds, threats, firearms, riots, lines, distances = counts
    rolls: i64 = 0
    for number in range(start, stop):
        riot = Riot(situation, SeededRiotDice(f"{seed}/{number}"), narrating=False)
        for order in orders:
            with suppress(Refused):
                apply_order(riot, order)
        play_until(riot, OVER)
        rolls += riot.dice.used
        _count(endings, riot.ending)
        _count(seconds, riot.seconds)
        _count(threats, riot.highest_threat)
        _count(firearms, int(riot.firearms))
        if riot.riot_at != NEVER:
            _count(riots, riot.riot_at)
        if riot.line_at != NEVER:
            _count(lines, riot.line_at)
            _count(distances, riot.distance)
    return {
        "games": stop - start,
        "rolls": rolls,
        "ending": _by_text(endings),
        "seconds": _by_text(seconds),
        "highest_threat_level": _by_text(threats),
        "firearms": _by_text(firearms),
        "riot_at": _by_text(riots),
        "line_at": _by_text(lines),
        "line_distance": _by_text(distances),
    }


def _by_text(counts: dict[int, int]) -> dict[str, int]:
    return {str(value): count for value, count in counts.items()}


def _count(counts: dict[int, int], value: int) -> None:
    counts[value] = counts.get(value, 0) + 1
