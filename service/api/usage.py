"""What a key has used of its allowances, and making room."""

from flask import Response

from service.api.allowances import quota_bytes, settings
from service.api.call import Call
from service.api.problems import Problem
from service.api.routes import Route, Section, answer, no_content
from service.api.schemas.common import UsageSchema
from service.store import ledger

usage = Section("Usage", "Each key has a storage quota, and limits on its requests and jobs.")


@usage.add(Route("GET", "/me/usage", UsageSchema))
def get_usage(call: Call) -> Response:
    """Read your key's limits, and how near it is to them"""
    return answer(
        {
            "stored_bytes": ledger.stored_bytes(call.store.redis, call.key.id),
            "quota_bytes": quota_bytes(call.key),
            "unfinished_jobs": call.store.jobs.unfinished(call.key.id),
            "max_unfinished_jobs": settings().unfinished_jobs,
            "requests_per_minute": settings().requests_per_minute,
        }
    )


@usage.add(Route("DELETE", "/jobs/<id>/result", None, 204, problems={409: "It has not ended."}))
def discard_job(call: Call, job_id: str) -> Response:
    """Remove a job that has ended, and its result, before they expire"""
    job = call.store.jobs.get(job_id.lower())
    if job is None or job.owner != call.key.id:
        raise Problem(404, "not_found", f"You have no job {job_id!r}. It may have expired.")
    if not job.ended:
        raise Problem(409, "job_unfinished", f"The job is {job.status}. Cancel it first.")
    call.pipe.multi()
    call.store.jobs.forget(call.pipe, job.owner, job.id)
    return no_content()
