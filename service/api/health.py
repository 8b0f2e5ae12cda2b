"""Whether the server can do its work."""

from importlib.metadata import version

from flask import Response

from service.api.call import Call
from service.api.routes import Access, Route, Section, answer
from service.api.schemas.common import HealthSchema

VERSION = version("riotact")

health = Section("Health", "For load balancers and monitors.")


@health.add(Route("GET", "/health", HealthSchema, access=Access.OPEN))
def get_health(call: Call) -> Response:
    """Check the server

    Answers 503 while the store cannot be reached.
    """
    workers = call.store.jobs.queues.workers()
    return answer({"status": "ok", "version": VERSION, "workers": workers})
