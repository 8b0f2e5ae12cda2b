"""Running a study on this machine's cores, with no server."""

import signal
import time
from collections.abc import Callable, Iterator
from contextlib import ExitStack, suppress
from functools import partial
from multiprocessing import TimeoutError, active_children
from multiprocessing.pool import IMapIterator, Pool
from multiprocessing.process import BaseProcess

from engine.plain import Json
from scenarios.analysis import simulation
from scenarios.analysis.studies import Round, Study, merge
from scenarios.faults import Fault, InvalidDocument

_CHUNK = 200  # scripted games: small enough for a lively progress bar, even interpreted
_RIOT_CHUNK = 10_000
_PATIENCE = 0.2  # seconds between looks at whether the processes still live

Progress = Callable[[int], object]


def run(plan: Json, jobs: int = 1, progress: Progress = lambda done: None) -> Json:
    """A simulation."""
    chunk = _RIOT_CHUNK if "riot" in plan else _CHUNK
    return conduct(simulation.study(plan), jobs, progress, chunk)


def conduct(
    study: Study, jobs: int = 1, progress: Progress = lambda done: None, chunk: int = _CHUNK
) -> Json:
    started, done = time.perf_counter(), 0
    with _Hands(jobs) as hands:
        current = next(study)
        while True:
            tally: Json = {}
            for size, part in hands.play(current, max(1, chunk // current.weight)):
                tally = merge(tally, part)
                done += size
                progress(done)
            try:
                current = study.send(tally)
            except StopIteration as end:
                return {**end.value, "seconds": round(time.perf_counter() - started, 3)}


class _Hands(ExitStack):
    """Processes are started once, when a round first has work for several."""

    def __init__(self, jobs: int) -> None:
        super().__init__()
        self._jobs = jobs
        self._pool: Pool | None = None
        self._processes: set[BaseProcess] = set()

    def play(self, current: Round, chunk: int) -> Iterator[tuple[int, Json]]:
        starts = range(current.start, current.stop, chunk)
        play = partial(_play_chunk, current, chunk)
        if min(self._jobs, len(starts)) <= 1:
            return map(play, starts)
        played = self._started().imap_unordered(play, starts)
        return (self._next(played) for _ in starts)

    def _started(self) -> Pool:
        if self._pool is None:
            others = set(active_children())
            # Ctrl-C is for the parent, which ends the pool as it leaves.
            ignoring = (signal.SIGINT, signal.SIG_IGN)
            self._pool = self.enter_context(Pool(self._jobs, signal.signal, ignoring))
            self._processes = set(active_children()) - others
        return self._pool

    def _next(self, played: "IMapIterator[tuple[int, Json]]") -> tuple[int, Json]:
        """A pool would wait for ever for the games of a process that has died."""
        while all(process.is_alive() for process in self._processes):
            with suppress(TimeoutError):
                return played.next(_PATIENCE)
        message = (
            "A process that was playing games has died: it may have run out of memory, or a bot "
            "may have ended it. Run with one job to see why."
        )
        raise InvalidDocument([Fault("process_died", "", message)])


def _play_chunk(current: Round, chunk: int, start: int) -> tuple[int, Json]:
    stop = min(start + chunk, current.stop)
    return stop - start, current.play(start, stop)
