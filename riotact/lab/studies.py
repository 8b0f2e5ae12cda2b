"""A study: rounds of games, each chosen in the light of those before it, and then a report.

It is a generator that yields a round and is sent that round's tally. Only whole rounds decide
anything, so a seed gives the same report however each round is shared out. The report's
`seconds` are for whoever runs the rounds to fill in.
"""

from collections.abc import Callable, Generator
from copy import copy
from dataclasses import dataclass
from math import ceil
from typing import Generic, TypeVar

from riotact.engine.compiled import is_compiled
from riotact.lab.requests import Series
from riotact.lab.results import Precision

_FIRST_LOOK = 200  # games, before the precision is first looked at

Tally = TypeVar("Tally")  # counts, in dicts however deeply nested
Result = TypeVar("Result")


@dataclass(frozen=True)
class Round(Generic[Tally]):
    play: Callable[[int, int], Tally]  # of the items from one number up to another
    start: int
    stop: int
    weight: int = 1  # about how many scripted games one item costs

    @property
    def size(self) -> int:
        return self.stop - self.start


Study = Generator[Round[Tally], Tally, Result]


def advance(study: Study[Tally, Result], tally: Tally) -> Round[Tally] | Result:
    """Give a study the tally of its round, for its next round or else its result."""
    try:
        return study.send(tally)
    except StopIteration as end:
        result: Result = end.value
        return result


def merge(one: Tally, other: Tally) -> Tally:
    """The sum of two tallies."""
    merged = copy(one)
    assert isinstance(merged, dict) and isinstance(other, dict)
    for key, value in other.items():
        if key not in merged:
            merged[key] = value
        else:
            merged[key] = (
                merge(merged[key], value) if isinstance(value, dict) else merged[key] + value
            )
    return merged


def until_precise(
    plan: Series, play: Callable[[int, int], Tally], weight: int, reached: Callable[[Tally], float]
) -> Study[Tally, Tally]:
    """Plays the plan's `games`, or fewer once its `precision` is reached, and gives the tally."""
    most, wanted = plan["games"], plan.get("precision", 0)
    stop = min(most, _FIRST_LOOK) if wanted else most
    tally = yield Round(play, 0, stop, weight)
    while stop < most and (width := reached(tally)) > wanted:
        # An interval narrows with the root of the games. Few games are weak evidence of how many.
        needed = min(stop * (width / wanted) ** 2, 10 * stop)
        start, stop = stop, min(most, 100 * ceil(needed / 100))
        tally = merge(tally, (yield Round(play, start, stop, weight)))
    return tally


def precision_of(plan: Series, reached: float) -> Precision:
    return {"wanted": plan.get("precision"), "reached": round(reached, 6)}


def engine_kind() -> str:
    return "compiled" if is_compiled() else "interpreted"
