"""Every error as an RFC 9457 problem, with the same entries as a validation."""

from collections.abc import Mapping, Sequence
from http import HTTPStatus

from flask import Flask, Response, current_app, jsonify, request
from redis import RedisError
from werkzeug.exceptions import HTTPException, MethodNotAllowed, NotFound

from scenarios.faults import Fault, InvalidDocument, OversizedDocument, UnreadableDocument
from scenarios.trial import OrdersRefused
from service.games.declined import Declined

MEDIA_TYPE = "application/problem+json"
RETRY_SECONDS = 2

# Python's own phrases for these differ from one version to the next.
TITLES = {413: "Content Too Large", 422: "Unprocessable Content"}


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

    def response(self) -> Response:
        response = jsonify(
            type="about:blank",
            title=title(self.status),
            status=self.status,
            code=self.code,
            detail=self.detail,
            errors=[fault.to_json() for fault in self.faults],
        )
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
        case Declined():
            return Problem(409, error.code, error.message)
        case OrdersRefused():
            return Problem.listing(422, "refused", error.faults)
        case RedisError():
            current_app.logger.warning("Redis: %s", error)
            detail = "The store cannot be used just now. Try again shortly."
            return Problem(503, "unavailable", detail, headers={"Retry-After": str(RETRY_SECONDS)})
        case NotFound():
            return Problem(404, "not_found", f"There is nothing at {request.path}. See /docs.")
        case MethodNotAllowed():
            allowed = ", ".join(sorted(error.valid_methods or ()))
            detail = f"{request.path} takes {allowed}, not {request.method}."
            return Problem(405, "method_not_allowed", detail, headers={"Allow": allowed})
        case HTTPException(code=int(status)):
            return Problem(status, HTTPStatus(status).name.lower(), str(error.description))
    current_app.logger.error("%s %s failed", request.method, request.path, exc_info=error)
    return Problem(500, "internal_error", "The server failed. Its log has the cause.")
