"""Exports. A file is written whole, so the job is a single chunk."""

from engine.plain import Json
from exporters.formats import FORMATS
from scenarios.catalogue import Catalogue
from scenarios.faults import Fault, InvalidDocument
from scenarios.reader import Document
from scenarios.schemas.fields import Choice, IdOr, Several, Strict
from scenarios.schemas.scenario import ScenarioSchema
from scenarios.validation import resolve_scenario
from service.store import Store
from service.store.job import Chunk, Job
from service.store.packing import Packer, pack, unpack
from service.store.stamps import slug
from service.work import Outcome, Submission

KIND = "export"
SCENARIOS = 50


class ExportSchema(Strict):
    to = Choice(list(FORMATS), required=True)
    scenarios = Several(IdOr(ScenarioSchema), SCENARIOS, least=1, required=True)


def prepare(document: Document, catalogue: Catalogue) -> Submission:
    request = document.load(ExportSchema())
    count = len(request["scenarios"])
    scenarios: list[Json] = []
    faults: list[Fault] = []
    if FORMATS[request["to"]].single and count > 1:
        message = f"A file in {request['to']} format holds one scenario, and this lists {count}."
        faults.append(document.child("scenarios").fault("too_many", message))
    for index in range(count):
        try:
            scenarios.append(resolve_scenario(document.child("scenarios", index), catalogue))
        except InvalidDocument as error:
            faults += error.faults
    if faults:
        raise InvalidDocument(faults)
    packer = Packer()
    order = {
        "to": request["to"],
        "name": slug(scenarios[0]["name"]) if count == 1 else "scenarios",
        "scenarios": [packer.shelve(scenario) for scenario in scenarios],
    }
    return Submission(KIND, 1, 1, {"order": pack(order), **packer.parts})


def perform(store: Store, job: Job, chunk: Chunk) -> Outcome:
    unpacker = store.jobs.unpacker(job.id)
    order = unpack(store.jobs.paper(job.id, "order"))
    content = FORMATS[order["to"]].write([unpacker.part(name) for name in order["scenarios"]])
    return lambda _: {"file": content}


def result(store: Store, job: Job) -> tuple[str, str, bytes]:
    """The file's name, media type and content."""
    order = unpack(store.jobs.paper(job.id, "order"))
    content = store.jobs.paper(job.id, "file")
    written = FORMATS[order["to"]]
    return order["name"] + written.suffix, written.media_type, content or b""
