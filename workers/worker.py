"""One rq worker. The supervisor runs this module as a process."""

import contextlib
import gc
import logging
import os
import resource
import signal
import time
from pathlib import Path
from types import FrameType

from redis import Redis
from rq import Queue, Worker
from rq.executions import Execution
from rq.job import Job
from rq.serializers import JSONSerializer

from service import logs
from service.store import Store, jobs
from service.store.connection import connect
from service.store.queues import SWEEP_TURN
from workers import tasks

BEAT_SECONDS = 2
HORSE_NICENESS = 5  # a request, which somebody is waiting for, goes before a simulation
HORSE_BYTES = 4 * 1024**3


class LeasingWorker(Worker):
    """Holds a short lease on the ticket in hand, so that its death is noticed in seconds."""

    def __init__(self, redis: Redis) -> None:
        self.store = Store(redis)
        self._maintenance_due = 0.0
        super().__init__(
            [self.store.queues.timers],
            connection=redis,
            serializer=JSONSerializer,
            worker_ttl=15 + BEAT_SECONDS,  # rq wakes an idle worker 15 seconds before this
            maintenance_interval=BEAT_SECONDS,
            job_monitoring_interval=BEAT_SECONDS,
        )

    def execute_job(self, job: Job, queue: Queue) -> None:
        self.store.queues.hold(job.id)
        super().execute_job(job, queue)
        if self._stop_requested and job.func_name == jobs.TASK:
            self.store.jobs.hand_back(*job.args)
        self.store.queues.release(job.id)
        self._choose_queues()

    def maintain_heartbeats(self, job: Job, execution: Execution) -> None:
        self.store.queues.hold(job.id)
        self.store.queues.clock_in(self.name)
        super().maintain_heartbeats(job, execution)

    @property
    def should_run_maintenance_tasks(self) -> bool:
        """rq goes by the system clock, so setting that back would stop every timer."""
        return time.monotonic() >= self._maintenance_due

    def run_maintenance_tasks(self) -> None:
        self._maintenance_due = time.monotonic() + BEAT_SECONDS
        self._choose_queues()
        super().run_maintenance_tasks()  # type: ignore[no-untyped-call]
        self.store.queues.clock_in(self.name)
        self.store.timers.sweep()
        if self.connection.set(SWEEP_TURN, self.name, nx=True, ex=BEAT_SECONDS):
            self.store.jobs.sweep()

    def request_stop(self, signum: int, frame: FrameType | None) -> None:
        """Stop at once: a chunk is cheap to run again."""
        super().request_stop(signum, frame)  # type: ignore[no-untyped-call]
        self.log.setLevel(logging.ERROR)  # or rq reports the horse's end as a failure
        self.kill_horse()

    def setup_work_horse_signals(self) -> None:
        super().setup_work_horse_signals()  # type: ignore[no-untyped-call]
        # rq gives the horse a process group of its own, where it would outlive a killed worker.
        os.setpgid(0, os.getpgid(os.getppid()))
        os.nice(HORSE_NICENESS)
        # Work that swells fails with a reason, before the system kills whatever it likes.
        with contextlib.suppress(ValueError, OSError):  # it is lower already, or this is macOS
            resource.setrlimit(resource.RLIMIT_DATA, (HORSE_BYTES, HORSE_BYTES))

    def kill_horse(self, sig: signal.Signals = signal.SIGKILL) -> None:
        if self.horse_pid:
            with contextlib.suppress(ProcessLookupError):
                os.kill(self.horse_pid, sig)

    def subscribe(self) -> None:
        """Take no rq commands. We send none, and the thread that waits for them delays exit."""

    def _choose_queues(self) -> None:
        self._ordered_queues = self.store.queues.in_order()
        # rq tidies each of these at every beat, so it gets only one key's at a time.
        self.queues = self._ordered_queues[:2]


def main() -> None:
    logs.start()
    # Linux shares the cores out between sessions first, and a worker has one of its own.
    with contextlib.suppress(OSError):
        Path("/proc/self/autogroup").write_text(str(HORSE_NICENESS))
    tasks.warm_up()
    gc.freeze()  # or a horse's first collection would copy every page
    worker = LeasingWorker(connect(os.environ["RIOTACT_REDIS_URL"], patience=60))
    worker.work(logging_level="WARNING")
    worker.store.queues.clock_out(worker.name)


if __name__ == "__main__":
    main()
