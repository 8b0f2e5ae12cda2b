"""Running a simulation on this machine's cores, with no server."""

import signal
import time
from collections.abc import Callable, Iterator
from functools import partial
from multiprocessing import Pool

from engine.plain import Json
from scenarios.analysis.simulation import merge, play, report

_CHUNK = 200  # games: small enough for a lively progress bar, even interpreted
_RIOT_CHUNK = 10_000


def run(plan: Json, jobs: int = 1, progress: Callable[[int], object] = lambda done: None) -> Json:
    started = time.perf_counter()
    tally: Json = {}
    for chunk in _tallies(plan, jobs):
        tally = merge(tally, chunk)
        progress(tally["games"])
    return report(plan, tally, time.perf_counter() - started)


def _tallies(plan: Json, jobs: int) -> Iterator[Json]:
    starts = range(0, plan["games"], _chunk(plan))
    if min(jobs, len(starts)) <= 1:
        yield from map(partial(_play_chunk, plan), starts)
        return
    # Ctrl-C is for the parent, which ends the pool as it leaves.
    with Pool(min(jobs, len(starts)), signal.signal, (signal.SIGINT, signal.SIG_IGN)) as pool:
        yield from pool.imap_unordered(partial(_play_chunk, plan), starts)


def _play_chunk(plan: Json, start: int) -> Json:
    return play(plan, start, min(start + _chunk(plan), plan["games"]))


def _chunk(plan: Json) -> int:
    return _RIOT_CHUNK if "riot" in plan else _CHUNK
