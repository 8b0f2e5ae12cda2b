"""Ruling on a chunk of a batch of records."""

import logging
import time
import zlib

from redis import RedisError
from rq.timeouts import JobTimeoutException

from riotact.engine.plain import Json
from riotact.records.adjudication import adjudicate_any, broken_ruling
from riotact.scenarios.catalogue import Catalogue
from riotact.scenarios.faults import InvalidDocument, invalid, pointer
from riotact.scenarios.limits import BATCH_BYTES
from riotact.scenarios.reader import Document, read
from riotact.service.store import Store
from riotact.service.store.catalogue import OwnCatalogue
from riotact.service.store.job import CHUNK_SECONDS, Chunk, Job
from riotact.service.store.jobs import JobData, Outcome
from riotact.service.store.packing import Packer, pack, unpack
from riotact.service.store.queues import TICKET_SECONDS
from riotact.service.work.adjudication import stored

# A record that `search` finishes takes thousands of times as long as the one before it may have.
MOST_SECONDS = 3 * CHUNK_SECONDS

log = logging.getLogger(__name__)


def perform(store: Store, job: Job, chunk: Chunk) -> Outcome:
    """Rule on a chunk, cutting it short if its records turn out to be slow."""
    until = time.monotonic() + MOST_SECONDS
    catalogue = OwnCatalogue(store.documents, job.owner, unpack(store.jobs.read(job.id, "pins")))
    packer = Packer()
    data: dict[str, bytes | None] = {}
    broken = []
    for index, record in stored(store, job, "record", range(chunk.start, chunk.stop)):
        # Line 1 is right for a batch sent on one line. Others get their lines at the end.
        ruling = _rule(Document(record, ("records", index), lambda: {(): 1}), catalogue)
        if any("line" in error for error in ruling.get("errors", [])):
            broken.append(index)
        data[f"ruling:{index}"] = packer.pack(ruling | {"events": []})
        data[f"record:{index}"] = None
        if time.monotonic() > until:
            chunk.stop = index + 1
            break

    def outcome(job: Job) -> JobData:
        earlier = store.jobs.read(job.id, "broken")
        so_far = broken + (unpack(earlier) if earlier else [])
        if not job.ended:
            return {**data, **packer.parts, "broken": pack(so_far)}
        spent = dict.fromkeys(["broken", "pins", "source"])
        return {**data, **packer.parts, **_with_lines(store, job, so_far, catalogue), **spent}

    return outcome


def _rule(record: Document, catalogue: Catalogue) -> Json:
    try:
        return adjudicate_any(record, catalogue)
    except InvalidDocument as error:
        return broken_ruling(error)
    except RedisError:
        raise  # no fault of this record's
    except JobTimeoutException:
        code, message = "too_slow", f"Ruling on it took over {TICKET_SECONDS} seconds."
    except Exception:
        log.exception("The referee failed on record %s", record.path[-1])
        code, message = "internal_error", "The referee failed on this record."
    # With no line, so that it is not tried again to find one.
    return broken_ruling(invalid(code, message, pointer(record.path)))


def _with_lines(store: Store, job: Job, broken: list[int], catalogue: Catalogue) -> JobData:
    """The broken items again, read from the text that was sent, so that their lines are right.

    Finding lines means reading the whole batch, so it is done once, and only if there is need.
    """
    source = store.jobs.read(job.id, "source") if broken else None
    if source is None:
        return {}
    records = read(zlib.decompress(source), BATCH_BYTES).child("records")
    return {
        f"ruling:{index}": Packer().pack(_rule(records.child(index), catalogue)) for index in broken
    }
