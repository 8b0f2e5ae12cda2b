"""Simulations. Each chunk of games adds to one running tally."""

import time

from engine.plain import Json
from scenarios.analysis.simulation import merge, plan, play, report
from scenarios.catalogue import Catalogue
from scenarios.reader import Document
from service.store import Store
from service.store.job import Chunk, Job
from service.store.jobs import Papers
from service.store.packing import pack, unpack
from service.work import Outcome, Submission

KIND = "simulation"
FIRST_CHUNK = 10


def prepare(document: Document, catalogue: Catalogue) -> Submission:
    planned = plan(document, catalogue)
    return Submission(KIND, planned["games"], FIRST_CHUNK, {"plan": pack(planned)})


def perform(store: Store, job: Job, chunk: Chunk) -> Outcome:
    planned = unpack(store.jobs.paper(job.id, "plan"))
    played = play(planned, chunk.start, chunk.stop)

    def outcome(job: Job) -> Papers:
        so_far = store.jobs.paper(job.id, "tally")
        tally = merge(unpack(so_far), played) if so_far else played
        if not job.ended:
            return {"tally": pack(tally)}
        seconds = time.time() - (job.started_at or job.created_at)
        return {"result": pack(report(planned, tally, seconds)), "plan": None, "tally": None}

    return outcome


def result(store: Store, job: Job) -> Json:
    found: Json = unpack(store.jobs.paper(job.id, "result"))
    return found
