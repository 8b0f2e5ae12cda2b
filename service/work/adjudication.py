"""Batches of records. A ruling is stored without its events, which are replayed as it is read."""

import logging
import time
import zlib
from collections.abc import Iterator
from typing import Any

from marshmallow import fields
from redis import RedisError
from rq.timeouts import JobTimeoutException

from riotact.engine.budget import spend
from riotact.engine.plain import Json
from riotact.records.adjudication import adjudicate_any, broken_ruling
from riotact.scenarios.catalogue import Catalogue
from riotact.scenarios.faults import InvalidDocument, invalid, pointer
from riotact.scenarios.limits import BATCH_BYTES, BATCH_RECORDS
from riotact.scenarios.reader import Document, read
from riotact.scenarios.schemas.fields import BoundedList, Strict
from riotact.service.store import Store
from riotact.service.store.catalogue import OwnCatalogue
from riotact.service.store.job import CHUNK_SECONDS, Chunk, Job
from riotact.service.store.jobs import JobData
from riotact.service.store.packing import Packer, pack, unpack
from riotact.service.store.queues import TICKET_SECONDS
from riotact.service.work import Outcome, Submission

KIND = "adjudication"
FIRST_CHUNK = 10
# A record that `search` finishes takes thousands of times as long as the one before it may have.
SPELL_SECONDS = 3 * CHUNK_SECONDS

log = logging.getLogger(__name__)


class RecordAsSent(fields.Raw):
    """It passes unchecked, so that its faults spoil only its own item."""

    def __init__(self) -> None:
        kinds = [{"$ref": f"#/components/schemas/{name}"} for name in ("Record", "Riot")]
        super().__init__(allow_none=True, metadata={"anyOf": kinds})

    def deserialize(self, value: Any, *_: Any, **__: Any) -> Any:
        return value


class AdjudicationSchema(Strict):
    records = BoundedList(RecordAsSent(), BATCH_RECORDS, least=1, required=True)


def prepare(document: Document, source: bytes, catalogue: OwnCatalogue) -> Submission:
    records = document.load(AdjudicationSchema())["records"]
    packer = Packer()
    papers = {f"record:{index}": packer.pack(record) for index, record in enumerate(records)}
    papers["pins"] = pack(catalogue.pins())
    if len(source.splitlines()) > 1:
        papers["source"] = zlib.compress(source, 1)
    return Submission(KIND, len(records), FIRST_CHUNK, papers | packer.parts)


def perform(store: Store, job: Job, chunk: Chunk) -> Outcome:
    """It cuts the chunk short if its records turn out to be slow."""
    until = time.monotonic() + SPELL_SECONDS
    catalogue = OwnCatalogue(store.documents, job.owner, unpack(store.jobs.paper(job.id, "pins")))
    packer = Packer()
    papers: dict[str, bytes | None] = {}
    broken = []
    for index, record in _filed(store, job, "record", range(chunk.start, chunk.stop)):
        # Line 1 is right for a batch sent on one line. Others get their lines at the end.
        ruling = _rule(Document(record, ("records", index), lambda: {(): 1}), catalogue)
        if any("line" in error for error in ruling.get("errors", [])):
            broken.append(index)
        papers[f"ruling:{index}"] = packer.pack(ruling | {"events": []})
        papers[f"record:{index}"] = None
        if time.monotonic() > until:
            chunk.stop = index + 1
            break

    def outcome(job: Job) -> JobData:
        earlier = store.jobs.paper(job.id, "broken")
        so_far = broken + (unpack(earlier) if earlier else [])
        if not job.ended:
            return {**papers, **packer.parts, "broken": pack(so_far)}
        spent = dict.fromkeys(["broken", "pins", "source"])
        return {**papers, **packer.parts, **_with_lines(store, job, so_far, catalogue), **spent}

    return outcome


def rulings(store: Store, job: Job, indexes: range, events: bool) -> Iterator[Json]:
    for index, ruling in _filed(store, job, "ruling", indexes):
        spend(5 * len(ruling["record"].get("orders", [])) if ruling["record"] else 0)
        yield {"index": index, **ruling, **(_replayed(ruling["record"]) if events else {})}


def _filed(store: Store, job: Job, heading: str, indexes: range) -> Iterator[tuple[int, Any]]:
    found = store.jobs.papers(job.id, [f"{heading}:{index}" for index in indexes])
    return zip(indexes, map(store.jobs.unpacker(job.id).unpack, found), strict=True)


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
    source = store.jobs.paper(job.id, "source") if broken else None
    if source is None:
        return {}
    records = read(zlib.decompress(source), BATCH_BYTES).child("records")
    return {
        f"ruling:{index}": Packer().pack(_rule(records.child(index), catalogue)) for index in broken
    }


def _replayed(record: Json | None) -> Json:
    """The events of a complete record. If a later release rules otherwise, it says where."""
    if record is None:
        return {}
    replay = adjudicate_any(Document(record))
    return {key: replay[key] for key in ("events", "divergence") if key in replay}
