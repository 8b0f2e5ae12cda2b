"""Whether the server can do its work, and its figures."""

import os
from collections.abc import Iterator
from importlib.metadata import version
from typing import Annotated, TypedDict

from flask import Response
from prometheus_client import CollectorRegistry, generate_latest
from prometheus_client.core import CounterMetricFamily, GaugeMetricFamily, Metric
from prometheus_client.multiprocess import MultiProcessCollector
from prometheus_client.registry import Collector

from riotact.data.annotations import OneOf
from riotact.service.api.call import Call
from riotact.service.api.observing import DURATION
from riotact.service.api.problems import RETRY_SECONDS, Problem
from riotact.service.api.routes import Access, Route, Section
from riotact.service.api.schemas.derived import schema_of
from riotact.service.store import Store
from riotact.service.store.connection import check_writable

VERSION = version("riotact")

section = Section("Health", "For load balancers and monitors.")


class Health(TypedDict):
    status: Annotated[str, OneOf(["ok"])]
    version: str
    workers: Annotated[int, "With none, jobs stay queued."]


@section.add(Route("GET", "/health", schema_of(Health), access=Access.OPEN))
def get_health(call: Call) -> Health:
    """Check the server

    Answers 503 while the store cannot be reached.
    """
    return {"status": "ok", "version": VERSION, "workers": call.store.queues.workers()}


@section.add(Route("GET", "/health/ready", schema_of(Health), access=Access.OPEN))
def get_readiness(call: Call) -> Health:
    """Check that the server can take work

    Answers 503 while the store takes no writes, or no worker is alive.
    """
    check_writable(call.store.redis)
    if not call.store.queues.workers():
        detail = "No worker is running, so jobs, bots and deadlines are waiting."
        raise Problem(503, "no_workers", detail, headers={"Retry-After": str(RETRY_SECONDS)})
    return get_health(call)


@section.add(Route("GET", "/metrics", None, access=Access.ADMIN, files=["text/plain"]))
def get_metrics(call: Call) -> Response:
    """Read the server's figures, in Prometheus's format"""
    registry = CollectorRegistry()
    if "PROMETHEUS_MULTIPROC_DIR" in os.environ:
        MultiProcessCollector(registry)  # type: ignore[no-untyped-call]
    else:
        registry.register(DURATION)
    registry.register(StoreFigures(call.store))
    return Response(generate_latest(registry), content_type="text/plain; version=0.0.4")


class StoreFigures(Collector):
    """The store's metrics. They are read when asked for, and cover every machine's workers."""

    def __init__(self, store: Store) -> None:
        self._store = store

    def collect(self) -> Iterator[Metric]:
        store, queues = self._store, self._store.queues
        memory = store.redis.info("memory")
        for name, meaning, value in [
            ("workers", "Workers that are alive.", queues.workers()),
            ("jobs_unfinished", "Jobs that are queued or running.", store.jobs.unfinished()),
            ("queued", "Pieces of work that no worker has taken.", len(queues.waiting())),
            ("timers_due", "Deadlines and bots' turns that wait.", store.timers.unhandled()),
            ("store_bytes", "The memory that Redis uses.", memory["used_memory"]),
            ("store_limit_bytes", "Redis's maxmemory, or 0.", memory.get("maxmemory", 0)),
        ]:
            yield GaugeMetricFamily(f"riotact_{name}", meaning, value)
        ended = CounterMetricFamily("riotact_jobs_ended", "Jobs.", labels=["kind", "status"])
        for labels, count in store.jobs.endings().items():
            ended.add_metric(labels, count)
        yield ended
