"""Starting jobs: adjudications, simulations, exports and maps."""

from dataclasses import replace

from flask import request
from marshmallow import Schema

from riotact.data.limits import BATCH_BYTES, DOCUMENT_BYTES
from riotact.exporters.vassal.whole.recording import is_log, record_of_logs
from riotact.lab.simulation import SimulationSchema
from riotact.places.request import MapQuery
from riotact.places.unpacking import FILE_BYTES
from riotact.scenarios.reader import Document
from riotact.scenarios.schemas.fields import Strict, Text
from riotact.service.api import allowances, examples, intake
from riotact.service.api.call import BINARY, Call
from riotact.service.api.routes import Route, Section
from riotact.service.api.schemas.derived import schema_of
from riotact.service.store.job import Job, JobView
from riotact.service.store.jobs import Submission
from riotact.service.work import adjudication, export, maps
from riotact.service.work.kinds import KINDS

section = Section("Work", "Each starts a job. Ids mean what they meant when the job was posted.")


class LogQuery(Strict):
    scenario = Text(
        200, metadata={"description": "The id of a VASSAL log's scenario, if not its own."}
    )


def job_route(
    rule: str, body: type[Schema] | None, example: object, max_bytes: int = DOCUMENT_BYTES
) -> Route:
    """A route that starts a job."""
    return Route(
        "POST",
        rule,
        schema_of(JobView),
        202,
        body=body,
        example=example,
        max_bytes=max_bytes,
        tagged=True,
        location="/jobs/{id}",
        starts_job=True,
    )


@section.add(
    replace(
        job_route(
            "/adjudications", adjudication.AdjudicationSchema, examples.ADJUDICATION, BATCH_BYTES
        ),
        query=LogQuery,
        uploads=[BINARY],
    )
)
def start_adjudication(call: Call) -> JobView:
    """Rule on a batch of game records and riots

    The result is a list of rulings in input order. A bad record spoils only its own item.
    The body may instead be one game's VASSAL log, or a ZIP file of its logs.
    """
    scenario = Document(call.query["scenario"]) if "scenario" in call.query else None
    if not is_log(call.body):
        return start_job(call, "adjudication")
    catalogue = call.own_catalogue()
    with intake.bounded("Send the record that `riotact import` makes of it."):
        record = record_of_logs([("", call.body)], scenario, catalogue)
    batch = Document({"records": [record.data]})
    return _submit(call, "adjudication", adjudication.prepare(batch, b"", catalogue))


@section.add(job_route("/simulations", SimulationSchema, examples.SIMULATION))
def start_simulation(call: Call) -> JobView:
    """Play a scenario between bots, or a riot, many times

    A seed gives the same counts however many workers share the games. With a `precision`, the
    job's total grows until that is reached.
    """
    return start_job(call, "simulation")


@section.add(job_route("/exports", export.ExportSchema, examples.EXPORT))
def start_export(call: Call) -> JobView:
    """Export scenarios as a file, such as a VASSAL module"""
    return start_job(call, "export")


@section.add(
    replace(
        job_route("/maps", None, None, FILE_BYTES),
        query=MapQuery,
        uploads=[BINARY],
        other_subtypes=["xml", "x-bzip2", "gzip", "x-gzip", "x-protobuf"],
        problems={
            400: "The body did not arrive whole.",
            413: f"The file is over {FILE_BYTES:,} bytes, or the key is over its storage quota.",
            415: "The body is declared to be a form, or something else that no extract is.",
            422: "The body is not an extract, or the query has faults.",
        },
    )
)
def start_map(call: Call) -> JobView:
    """Draw a real place, as a scenario that can be played at once

    Send an OpenStreetMap extract itself as the body: `.osm`, `.bz2` or `.pbf`. The result has the
    scenario's text, which is not stored as a scenario. If the extract is damaged, unpacks to too
    much or does not cover the centre, the job fails and its `error` says so.
    """
    options = Document({name: request.args[name] for name in call.query})
    return _submit(call, "map", maps.prepare(options, call.body, call.own_catalogue()))


def start_job(call: Call, kind: str) -> JobView:
    return _submit(call, kind, KINDS[kind].prepare(call.document, call.body, call.own_catalogue()))


def _submit(call: Call, kind: str, submission: Submission) -> JobView:
    job = Job(call.key.id, kind, submission.total, submission.first_chunk)
    job.most_stored = allowances.most_for_jobs(call.key)
    call.store.jobs.submit(call.pipe, job, submission.data)
    return job.to_json()
