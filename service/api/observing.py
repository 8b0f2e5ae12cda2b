"""Each request gets an id, a line in the log and a place in the metrics."""

import os
import re
import secrets
import time
from collections.abc import Iterable
from functools import cache
from typing import Any
from wsgiref.types import StartResponse, WSGIApplication, WSGIEnvironment

import orjson
from flask import request
from prometheus_client import Histogram

from riotact.service.logs import RequestLog
from riotact.stamps import timestamp

NOTES = "riotact.notes"
METHODS = ("GET", "HEAD", "POST", "PUT", "DELETE", "OPTIONS")
# A proxy's id is kept if it is hexadecimal, as a UUID is. Other text might be a secret.
GIVEN_ID = re.compile(r"[0-9a-fA-F-]{8,64}")
MINTED_ID = re.compile(r"/([a-z]+_[0-9a-f]{21})(?:/|$)")

DURATION = Histogram(
    "riotact_request_seconds",
    "The time to answer a request, long polls' waiting included.",
    ["method", "route", "status"],
    buckets=(0.005, 0.01, 0.025, 0.05, 0.1, 0.25, 1, 5, 35),
)
_series = cache(DURATION.labels)


def notes() -> dict[str, Any]:
    """The fields of this request's line in the log."""
    found: dict[str, Any] = request.environ[NOTES]
    return found


class RequestLogger:
    """Middleware that logs and times each request. Of what a caller sends, only ids that we minted
    are logged: a secret can be pasted into a path or a query by mistake."""

    def __init__(self, application: WSGIApplication) -> None:
        self._application = application
        self._log = RequestLog()

    def __call__(self, environ: WSGIEnvironment, start_response: StartResponse) -> Iterable[bytes]:
        started = time.perf_counter()
        given, method = environ.get("HTTP_X_REQUEST_ID", ""), environ["REQUEST_METHOD"]
        resource = MINTED_ID.search(environ.get("PATH_INFO", ""))
        line = environ[NOTES] = {
            "time": timestamp(time.time()),
            "level": "info",
            "logger": "request",
            "pid": os.getpid(),
            "request_id": given if GIVEN_ID.fullmatch(given) else secrets.token_hex(8),
            "method": method if method in METHODS else "other",
            "resource": resource and resource[1],
            "address": environ.get("REMOTE_ADDR"),
        }

        def start(status: str, headers: list[tuple[str, str]], error: Any = None) -> Any:
            seconds = time.perf_counter() - started
            rule = environ["werkzeug.request"].url_rule
            route = rule.rule if rule else "other"
            line.update(route=route, status=int(status[:3]), ms=round(1000 * seconds, 1))
            _series(line["method"], route, status[:3]).observe(seconds)
            self._log.write(orjson.dumps(line, option=orjson.OPT_APPEND_NEWLINE))
            headers.append(("X-Request-Id", line["request_id"]))
            return start_response(status, headers, error)

        return self._application(environ, start)
