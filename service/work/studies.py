"""The lab's studies, as jobs."""

from collections.abc import Callable
from typing import Any, Generic, NamedTuple, TypeVar

from riotact.lab import balance, calibration, comparison, simulation
from riotact.lab.results import ComparisonResult, SimulationResult, StudyResult
from riotact.lab.seating import Setting
from riotact.lab.studies import Study, Tally
from riotact.scenarios.catalogue import Catalogue
from riotact.scenarios.reader import Document
from riotact.service.store import Store
from riotact.service.store.job import Job
from riotact.service.store.packing import pack, unpack
from riotact.service.work import Submission

FIRST_CHUNK = 10  # scripted games


Plan = TypeVar("Plan")


class StudyKind(NamedTuple, Generic[Plan, Tally]):
    plan: Callable[[Document, Catalogue], Plan]
    study: Callable[[Plan], Study[Tally, StudyResult]]


KINDS: dict[str, StudyKind[Any, Any]] = {
    "simulation": StudyKind(simulation.plan, simulation.study),
    "comparison": StudyKind(comparison.plan, comparison.study),
    "balance": StudyKind(balance.plan, balance.study),
    "calibration": StudyKind(calibration.plan, calibration.study),
}


def prepare(kind: str, document: Document, catalogue: Catalogue) -> Submission:
    plan = KINDS[kind].plan(document, catalogue)
    first = next(KINDS[kind].study(plan))
    data = {"plan": pack(plan), "rounds": pack([])}
    return Submission(kind, first.size, max(1, FIRST_CHUNK // first.weight), data)


def result(store: Store, job: Job) -> StudyResult:
    found: StudyResult = unpack(store.jobs.read(job.id, "result"))
    return found


def played(
    store: Store, job: Job
) -> tuple[list[Setting], SimulationResult | ComparisonResult] | None:
    """The settings and result of a finished simulation or comparison of a scenario."""
    if job.kind not in ("simulation", "comparison"):
        return None
    plan, found = map(unpack, store.jobs.read_many(job.id, ["plan", "result"]))
    return None if "riot" in plan else (plan.get("settings", [plan]), found)
