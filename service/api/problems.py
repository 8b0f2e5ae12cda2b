"""Every error as an RFC 9457 problem, with the same entries as a validation."""

import logging
from collections.abc import Mapping, Sequence
from http import HTTPStatus
from typing import Annotated, TypedDict

from flask import Flask, Response, jsonify, request
from redis import OutOfMemoryError, RedisError
from werkzeug.exceptions import HTTPException, MethodNotAllowed, NotFound

from riotact.data.annotations import OneOf
from riotact.data.validations import FaultData
from riotact.errors import Rejected
from riotact.records.riots.stepping import MoveRefused
from riotact.records.trial import OrdersRefused
from riotact.scenarios.faults import Fault, InvalidDocument, OversizedDocument, UnreadableDocument
from riotact.service.api.observing import notes
from riotact.service.store.packing import Gone
from riotact.tournaments.tournament import Missing, NotAllowed

MEDIA_TYPE = "application/problem+json"
RETRY_SECONDS = 2

# Python's own phrases for these differ from one version to the next.
TITLES = {413: "Content Too Large", 422: "Unprocessable Content"}

log = logging.getLogger(__name__)


class ProblemData(TypedDict):
    type: str
    title: str
    status: int
    code: Annotated[str, OneOf(["invalid", "not_found", "missing_key", "unavailable"])]
    detail: str
    errors: Annotated[list[FaultData], "At least one."]


class Problem(Exception):
    def __init__(
        self,
        status: int,
        code: str,
        detail: str,
        faults: Sequence[Fault] = (),
        headers: Mapping[str, str] | None = None,
    ) -> None:
        super().__init__(detail)
        self.status = status
        self.code = code
        self.detail = detail
        self.faults = faults or [Fault(code, "", detail)]
        self.headers = headers or {}

    @classmethod
    def listing(cls, status: int, code: str, faults: Sequence[Fault]) -> "Problem":
        more = f" (The first of {len(faults)} faults.)" if len(faults) > 1 else ""
        place = f"{faults[0].path}: " if faults[0].path else ""
        return cls(status, code, f"{place}{faults[0].message}{more}", faults)

    def to_json(self) -> ProblemData:
        return {
            "type": "about:blank",
            "title": title(self.status),
            "status": self.status,
            "code": self.code,
            "detail": self.detail,
            "errors": [fault.to_json() for fault in self.faults],
        }

    def response(self) -> Response:
        notes()["code"] = self.code
        response = jsonify(self.to_json())
        response.status_code = self.status
        response.content_type = MEDIA_TYPE
        response.headers.update(self.headers)
        return response


def title(status: int) -> str:
    return TITLES.get(status) or HTTPStatus(status).phrase


def answer_errors(app: Flask) -> None:
    for family in (HTTPException, Exception):
        app.register_error_handler(family, lambda error: _as_problem(error).response())


def _as_problem(error: Exception) -> Problem:
    match error:
        case Problem():
            return error
        case OversizedDocument():
            return Problem.listing(413, "too_large", error.faults)
        case UnreadableDocument():
            return Problem.listing(400, "unreadable", error.faults)
        case InvalidDocument():
            return Problem.listing(422, "invalid", error.faults)
        case OrdersRefused():
            return Problem.listing(422, error.code, error.faults)
        case MoveRefused():
            return Problem.listing(409, error.code, [error.fault])
        case Missing() | Rejected(code="not_found"):
            return Problem(404, error.code, error.message)
        case NotAllowed():
            return Problem(403, error.code, error.message)
        case Rejected():
            return Problem(409, error.code, error.message)
        case RedisError():
            log.warning("Redis: %s", error, extra=_this_request())
            state = "is full" if isinstance(error, OutOfMemoryError) else "cannot be used just now"
            detail = f"The store {state}. Try again shortly."
            return Problem(503, "unavailable", detail, headers={"Retry-After": str(RETRY_SECONDS)})
        case Gone():
            return Problem(404, "not_found", "It has just been deleted, or has expired.")
        case NotFound():
            return Problem(404, "not_found", f"There is nothing at {request.path}. See /docs.")
        case MethodNotAllowed():
            allowed = ", ".join(sorted(error.valid_methods or ()))
            detail = f"{request.path} takes {allowed}, not {request.method}."
            return Problem(405, "method_not_allowed", detail, headers={"Allow": allowed})
        case HTTPException(code=int(status)):
            return Problem(status, HTTPStatus(status).name.lower(), str(error.description))
    log.error("%s failed", request.endpoint, exc_info=error, extra=_this_request())
    detail = f"The server failed. Its log has the cause, under request {notes()['request_id']}."
    return Problem(500, "internal_error", detail)


def _this_request() -> dict[str, dict[str, str]]:
    return {"fields": {"request_id": notes()["request_id"]}}
