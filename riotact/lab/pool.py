"""Running a study on this machine's cores, with no server."""

import time
from collections.abc import Callable
from functools import partial
from typing import TypeVar

from riotact.lab import simulation
from riotact.lab.processes import Processes
from riotact.lab.results import RiotSimulationResult, SimulationResult, StudyResult
from riotact.lab.riot_simulation import RiotPlan
from riotact.lab.studies import Round, Study, Tally, advance, merge

_CHUNK = 200  # scripted games: small enough for a lively progress bar, even interpreted
_RIOT_CHUNK = 10_000

Progress = Callable[[int], object]
Result = TypeVar("Result", bound=StudyResult)


def run(
    plan: simulation.SimulationPlan | RiotPlan,
    jobs: int = 1,
    progress: Progress = lambda done: None,
) -> SimulationResult | RiotSimulationResult:
    """Run a simulation."""
    chunk = _RIOT_CHUNK if "riot" in plan else _CHUNK
    return conduct(simulation.study(plan), jobs, progress, chunk)


def conduct(
    study: Study[Tally, Result],
    jobs: int = 1,
    progress: Progress = lambda done: None,
    chunk: int = _CHUNK,
) -> Result:
    """Run any study, in that many processes."""
    started, done = time.perf_counter(), 0
    with Processes(jobs) as processes:
        current: Round[Tally] | Result = next(study)
        while isinstance(current, Round):
            tally: Tally | None = None
            games = max(1, chunk // current.weight)
            starts = range(current.start, current.stop, games)
            for size, part in processes.map(partial(_play_chunk, current, games), starts):
                tally = part if tally is None else merge(tally, part)
                done += size
                progress(done)
            assert tally is not None
            current = advance(study, tally)
    current["seconds"] = round(time.perf_counter() - started, 3)
    return current


def _play_chunk(current: Round[Tally], chunk: int, start: int) -> tuple[int, Tally]:
    stop = min(start + chunk, current.stop)
    return stop - start, current.play(start, stop)
