"""Writing an export's file."""

from riotact.exporters.formats import FORMATS, Options
from riotact.records.adjudication import adjudicate
from riotact.scenarios.reader import Document
from riotact.service.store import Store
from riotact.service.store.job import Chunk, Job
from riotact.service.store.jobs import Outcome
from riotact.service.store.packing import unpack
from riotact.service.work.export import ExportPlan


def perform(store: Store, job: Job, chunk: Chunk) -> Outcome:
    unpacker = store.jobs.unpacker(job.id)
    plan: ExportPlan = unpack(store.jobs.read(job.id, "order"))
    records = [{**it, "scenario": unpacker.part(it["scenario"])} for it in plan["records"]]
    # Here and not in the request, since bots may have to finish it.
    records = [adjudicate(Document(it))["record"] if "finish" in it else it for it in records]
    content = FORMATS[plan["to"]].write_games(records, Options(plan["side"], plan["paper"]))
    return lambda _: {"file": content}
