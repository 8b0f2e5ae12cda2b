"""Running a study on this machine's cores, with no server."""

import time
from collections.abc import Callable
from functools import partial

from riotact.engine.plain import Json
from riotact.lab import simulation
from riotact.lab.processes import Processes
from riotact.lab.studies import Round, Study, merge

_CHUNK = 200  # scripted games: small enough for a lively progress bar, even interpreted
_RIOT_CHUNK = 10_000

Progress = Callable[[int], object]


def run(plan: Json, jobs: int = 1, progress: Progress = lambda done: None) -> Json:
    """A simulation."""
    chunk = _RIOT_CHUNK if "riot" in plan else _CHUNK
    return conduct(simulation.study(plan), jobs, progress, chunk)


def conduct(
    study: Study, jobs: int = 1, progress: Progress = lambda done: None, chunk: int = _CHUNK
) -> Json:
    started, done = time.perf_counter(), 0
    with Processes(jobs) as processes:
        current = next(study)
        while True:
            tally: Json = {}
            games = max(1, chunk // current.weight)
            starts = range(current.start, current.stop, games)
            for size, part in processes.map(partial(_play_chunk, current, games), starts):
                tally = merge(tally, part)
                done += size
                progress(done)
            try:
                current = study.send(tally)
            except StopIteration as end:
                return {**end.value, "seconds": round(time.perf_counter() - started, 3)}


def _play_chunk(current: Round, chunk: int, start: int) -> tuple[int, Json]:
    stop = min(start + chunk, current.stop)
    return stop - start, current.play(start, stop)
