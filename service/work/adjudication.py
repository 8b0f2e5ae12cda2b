"""Batches of records. A ruling is stored without its events, which are replayed as it is read."""

import zlib
from collections.abc import Iterator
from typing import Any

from marshmallow import fields

from riotact.engine.budget import spend
from riotact.engine.plain import Json
from riotact.records.adjudication import adjudicate_any
from riotact.scenarios.limits import BATCH_RECORDS
from riotact.scenarios.reader import Document
from riotact.scenarios.schemas.fields import BoundedList, Strict
from riotact.service.store import Store
from riotact.service.store.catalogue import OwnCatalogue
from riotact.service.store.job import Job
from riotact.service.store.packing import Packer, pack
from riotact.service.work import Submission

KIND = "adjudication"
FIRST_CHUNK = 10


class RecordAsSent(fields.Raw):
    """A record that passes unchecked, so that its faults spoil only its own item."""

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
    data = {f"record:{index}": packer.pack(record) for index, record in enumerate(records)}
    data["pins"] = pack(catalogue.pins())
    if len(source.splitlines()) > 1:
        data["source"] = zlib.compress(source, 1)
    return Submission(KIND, len(records), FIRST_CHUNK, data | packer.parts)


def rulings(store: Store, job: Job, indexes: range, events: bool) -> Iterator[Json]:
    for index, ruling in stored(store, job, "ruling", indexes):
        spend(5 * len(ruling["record"].get("orders", [])) if ruling["record"] else 0)
        yield {"index": index, **ruling, **(_replayed(ruling["record"]) if events else {})}


def stored(store: Store, job: Job, prefix: str, indexes: range) -> Iterator[tuple[int, Json]]:
    """Some of a job's records or rulings, each with its index."""
    found = store.jobs.read_many(job.id, [f"{prefix}:{index}" for index in indexes])
    return zip(indexes, map(store.jobs.unpacker(job.id).unpack, found), strict=True)


def _replayed(record: Json | None) -> Json:
    """The events of a complete record. If a later release rules otherwise, it says where."""
    if record is None:
        return {}
    replay = adjudicate_any(Document(record))
    return {key: replay[key] for key in ("events", "divergence") if key in replay}
