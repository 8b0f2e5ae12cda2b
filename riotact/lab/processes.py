"""Playing games on several of this machine's cores.

`ProcessPoolExecutor` would not do: after an error it waits for the games under way, and its
processes outlive a parent that is terminated.
"""

import signal
from collections.abc import Callable, Iterator, Sequence
from contextlib import ExitStack, suppress
from multiprocessing import TimeoutError, active_children
from multiprocessing.pool import IMapIterator, Pool
from multiprocessing.process import BaseProcess
from typing import TypeVar

from riotact.scenarios.faults import invalid

_POLL_SECONDS = 0.2  # between looks at whether the processes still live

Task = TypeVar("Task")
Outcome = TypeVar("Outcome")


class Processes(ExitStack):
    """A pool of processes, started when there is first work for several."""

    def __init__(self, jobs: int) -> None:
        super().__init__()
        self._jobs = jobs
        self._pool: Pool | None = None
        self._processes: set[BaseProcess] = set()

    def map(self, play: Callable[[Task], Outcome], tasks: Sequence[Task]) -> Iterator[Outcome]:
        """Each task's outcome, in order. Raises InvalidDocument if a process dies."""
        if min(self._jobs, len(tasks)) <= 1:
            return map(play, tasks)
        played = self._started().imap(play, tasks)
        return (self._next(played) for _ in tasks)

    def _started(self) -> Pool:
        if self._pool is None:
            others = set(active_children())
            # Ctrl-C is for the parent, which ends the pool as it leaves.
            ignoring = (signal.SIGINT, signal.SIG_IGN)
            self._pool = self.enter_context(Pool(self._jobs, signal.signal, ignoring))
            self._processes = set(active_children()) - others
        return self._pool

    def _next(self, played: "IMapIterator[Outcome]") -> Outcome:
        """A pool would wait for ever for the games of a process that has died."""
        while all(process.is_alive() for process in self._processes):
            with suppress(TimeoutError):
                return played.next(_POLL_SECONDS)
        message = (
            "A process that was playing games has died: it may have run out of memory, or a bot "
            "may have ended it. Run with one job to see why."
        )
        raise invalid("process_died", message)
