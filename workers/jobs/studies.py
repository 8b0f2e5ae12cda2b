"""Playing a chunk of a study. A job's items are those of its rounds, end to end.

Only the plan and the rounds' tallies are stored. A worker finds its place by going through the
study again with those tallies, which plays no game.
"""

import time

from riotact.lab.results import StudyResult
from riotact.lab.studies import Round, Study, Tally, merge
from riotact.service.store import Store
from riotact.service.store.job import Chunk, Job
from riotact.service.store.jobs import JobData, Outcome
from riotact.service.store.packing import pack, unpack
from riotact.service.work.studies import KINDS


def perform(store: Store, job: Job, chunk: Chunk) -> Outcome:
    plan, rounds = map(unpack, store.jobs.read_many(job.id, ["plan", "rounds"]))
    study = KINDS[job.kind].study(plan)
    current, before = next(study), 0
    for tally in rounds:
        if chunk.start < before + current.size:  # a second run of a chunk that is long done
            break
        before += current.size
        current = study.send(tally)
    shift = current.start - before
    played = current.play(chunk.start + shift, chunk.stop + shift)
    ending: list[Round[object] | StudyResult] = []  # kept, since a transaction may be tried again

    def outcome(job: Job) -> JobData:
        so_far = store.jobs.read(job.id, "tally")
        tally = merge(unpack(so_far), played) if so_far else played
        if not job.ended:
            return {"tally": pack(tally)}
        if not ending:
            ending.append(_after(study, tally))
        if isinstance(ending[0], Round):
            job.extend(ending[0].size, store.queues.concurrency())
            return {"rounds": pack([*rounds, tally]), "tally": None}
        # The system clock may have been set back.
        seconds = round(max(0.0, time.time() - (job.started_at or job.created_at)), 3)
        return {
            "result": pack({**ending[0], "seconds": seconds}),
            "rounds": None,
            "tally": None,
        }

    return outcome


def _after(study: Study[Tally, StudyResult], tally: Tally) -> Round[Tally] | StudyResult:
    try:
        return study.send(tally)
    except StopIteration as end:
        report: StudyResult = end.value
        return report
