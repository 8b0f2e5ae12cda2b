"""Starting jobs: adjudications, simulations and exports."""

from flask import Response

from riotact.lab.simulation import SimulationSchema
from riotact.scenarios.limits import BATCH_BYTES
from riotact.service.api import allowances, examples
from riotact.service.api.call import Call
from riotact.service.api.jobs import job_answer
from riotact.service.api.routes import Route, Section
from riotact.service.api.schemas.common import JobSchema
from riotact.service.store.job import Job
from riotact.service.work import Submission, adjudication, export, simulation

section = Section("Work", "Each starts a job. Ids mean what they meant when the job was posted.")


@section.add(
    Route(
        "POST",
        "/adjudications",
        JobSchema,
        202,
        body=adjudication.AdjudicationSchema,
        example=examples.ADJUDICATION,
        max_bytes=BATCH_BYTES,
        tagged=True,
    )
)
def start_adjudication(call: Call) -> Response:
    """Rule on a batch of game records and riots

    The result is a list of rulings in input order. A bad record spoils only its own item.
    """
    return start_job(call, adjudication.prepare(call.document, call.body, call.own_catalogue()))


@section.add(
    Route(
        "POST",
        "/simulations",
        JobSchema,
        202,
        body=SimulationSchema,
        example=examples.SIMULATION,
        tagged=True,
    )
)
def start_simulation(call: Call) -> Response:
    """Play a scenario between bots, or a riot, many times

    A seed gives the same counts however many workers share the games. With a `precision`, the
    job's total grows until that is reached.
    """
    return start_job(call, simulation.prepare(simulation.KIND, call.document, call.catalogue))


@section.add(
    Route(
        "POST",
        "/exports",
        JobSchema,
        202,
        body=export.ExportSchema,
        example=examples.EXPORT,
        tagged=True,
    )
)
def start_export(call: Call) -> Response:
    """Export scenarios as a file, such as a VASSAL module"""
    return start_job(call, export.prepare(call.document, call.catalogue))


def start_job(call: Call, submission: Submission) -> Response:
    job = Job(call.key.id, submission.kind, submission.total, submission.first_chunk)
    job.most_stored = allowances.most_for_jobs(call.key)
    call.store.jobs.submit(call.pipe, job, submission.papers)
    return job_answer(job, 202)
