"""The tally of a series of riots."""

from contextlib import suppress
from typing import Final

from mypy_extensions import i64

from riotact.engine.model.refusals import Refused
from riotact.engine.plain import Json
from riotact.engine.riot.dice import SeededRiotDice
from riotact.engine.riot.orders import apply_order
from riotact.engine.riot.sequence import play_until
from riotact.engine.riot.situation import Situation
from riotact.engine.riot.state import NEVER, Riot
from riotact.engine.riot.tables import OVER

_TALLIED: Final = [
    "ending",
    "seconds",
    "highest_threat_level",
    "firearms",
    "riot_at",
    "line_at",
    "line_distance",
]


def play_riots(situation: Situation, orders: list[Json], seed: str, start: int, stop: int) -> Json:
    """Riot n is the record with the seed `SEED/n`, these orders and `on_illegal: skip`. Each
    tally is of the riots that had each value."""
    tallies: list[dict[int, int]] = [{} for _ in _TALLIED]
    endings, seconds, threats, firearms, riots, lines, distances = tallies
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
    counts = {
        name: {str(value): count for value, count in tallies[index].items()}
        for index, name in enumerate(_TALLIED)
    }
    return {"games": stop - start, "rolls": rolls, **counts}


def _count(counts: dict[int, int], value: int) -> None:
    counts[value] = counts.get(value, 0) + 1
