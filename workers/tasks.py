"""What rq runs. The service queues `work_on`, `ring` and `wake` by name."""

import logging
import time

from redis import RedisError
from rq import get_current_job
from rq.timeouts import JobTimeoutException

from scenarios.catalogue import LIBRARY
from service.games.attendance import attend, think
from service.store import Store, game
from service.store.catalogue import KINDS
from service.store.queues import TICKET_SECONDS
from service.work import adjudication, export, simulation
from workers import tournaments

PERFORMERS = {
    adjudication.KIND: adjudication.perform,
    **dict.fromkeys(simulation.KINDS, simulation.perform),
    export.KIND: export.perform,
}

# What each kind of timer calls, with the store and an id. It may be called early, or twice.
ATTENDANTS = {game.KIND: attend, game.THINKING: think, **tournaments.ATTENDANTS}

log = logging.getLogger(__name__)


def work_on(job_id: str, ticket: str) -> None:
    """Do the chunk that a ticket stands for. Running this twice does no harm."""
    store = _store()
    begun = store.jobs.begin(job_id, ticket)
    if begun is None:
        return
    job, chunk = begun
    if store.keys.get(job.owner) is None:  # it was revoked, so nobody else can cancel its jobs
        store.jobs.cancel(job_id)
        return
    started = time.monotonic()
    try:
        outcome = PERFORMERS[job.kind](store, job, chunk)
        store.jobs.finish(job_id, chunk, time.monotonic() - started, outcome)
        counts = {"job": job_id, "start": chunk.start, "stop": chunk.stop}
        log.info("A chunk is done", extra={"fields": counts})
    except RedisError as error:
        log.warning("%s lost the store: %s", job_id, error)
        store.jobs.hand_back(job_id, ticket)
    except MemoryError:
        store.jobs.retry(job_id, ticket, "it ran out of memory")
    except JobTimeoutException:
        store.jobs.retry(job_id, ticket, f"it took over {TICKET_SECONDS} seconds")
    except Exception as error:
        log.exception("%s failed on items %d to %d", job_id, chunk.start, chunk.stop - 1)
        store.jobs.retry(job_id, ticket, f"it met a fault in the server ({type(error).__name__})")


def ring(kind: str, resource: str) -> None:
    """Attend to whatever a timer was set for. If that fails, the timer rings again."""
    store = _store()
    with store.timers.answering(kind, resource):
        ATTENDANTS[kind](store, resource)


def wake() -> None:
    """It is enough to have been called: after any ticket, a worker looks for new queues."""


def _store() -> Store:
    carrier = get_current_job()
    assert carrier is not None
    return Store(carrier.connection)


def warm_up() -> None:
    """Read the library before rq forks, so that no chunk has to."""
    for kind in KINDS:
        for document_id in LIBRARY.ids(kind):
            LIBRARY.find(kind, document_id)
