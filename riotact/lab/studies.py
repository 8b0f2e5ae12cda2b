"""A study: rounds of games, each chosen in the light of those before it, and then a report.

It is a generator that yields a round and is sent that round's tally. Only whole rounds decide
anything, so a seed gives the same report however each round is shared out. The report's
`seconds` are for whoever runs the rounds to fill in.
"""

from collections.abc import Callable, Generator
from dataclasses import dataclass
from functools import partial
from math import ceil

from riotact.engine.compiled import is_compiled
from riotact.engine.plain import Json

_FIRST_LOOK = 200  # games, before the precision is first looked at


@dataclass(frozen=True)
class Round:
    play: Callable[[int, int], Json]  # gives the tally of the items from one number up to another
    start: int
    stop: int
    weight: int = 1  # about how many scripted games one item costs

    @property
    def size(self) -> int:
        return self.stop - self.start


Study = Generator[Round, Json, Json]


def merge(one: Json, other: Json) -> Json:
    """A tally is counts, however deeply nested."""
    merged = dict(one)
    for key, value in other.items():
        if key not in merged:
            merged[key] = value
        else:
            merged[key] = (
                merge(merged[key], value) if isinstance(value, dict) else merged[key] + value
            )
    return merged


def until_precise(
    plan: Json,
    play: Callable[[Json, int, int], Json],
    weight: int,
    reached: Callable[[Json], float],
) -> Study:
    """Plays the plan's `games`, or fewer once its `precision` is reached, and gives the tally."""
    most, wanted = plan["games"], plan.get("precision", 0)
    tally: Json = {}
    start, stop = 0, min(most, _FIRST_LOOK) if wanted else most
    while True:
        tally = merge(tally, (yield Round(partial(play, plan), start, stop, weight)))
        if stop == most or (width := reached(tally)) <= wanted:
            return tally
        # An interval narrows with the root of the games. Few games are weak evidence of how many.
        needed = min(stop * (width / wanted) ** 2, 10 * stop)
        start, stop = stop, min(most, 100 * ceil(needed / 100))


def precision_of(plan: Json, reached: float) -> Json:
    return {"wanted": plan.get("precision"), "reached": round(reached, 6)}


def engine_kind() -> str:
    return "compiled" if is_compiled() else "interpreted"
