"""Declaring a route. One declaration both enforces and documents it, so the two cannot differ."""

import inspect
from collections.abc import Callable, Iterable, Mapping
from dataclasses import dataclass, field
from enum import Enum, auto
from functools import cached_property, wraps
from typing import TypeVar

from flask import Response
from flask_smorest import Blueprint
from marshmallow import Schema

from riotact.data.limits import DOCUMENT_BYTES
from riotact.engine.plain import Json
from riotact.service.api import allowances, changes, intake
from riotact.service.api.answers import (
    PREFIX,
    Serialisable,
    WithETag,
    answer,
    bulky,
    confidential,
    etag_of,
    no_content,
)
from riotact.service.api.call import SEAT_HEADER, TEXT_SUBTYPES, UPLOAD_SUBTYPES, Call
from riotact.service.api.observing import notes
from riotact.service.api.problems import MEDIA_TYPE, Problem, ProblemData, title
from riotact.service.api.schemas.derived import Union, schema_of
from riotact.service.store.keys import ADMIN

FILE = {"schema": {"type": "string", "format": "binary"}}

SEATED = ("/games/<id>", "/riots/<id>", "/tournaments/<id>")

Result = Mapping[str, object] | Serialisable | WithETag[Mapping[str, object]] | Response | None
View = TypeVar("View", bound=Callable[..., Result])


class Access(Enum):
    OPEN = auto()  # a key is optional
    ANY = auto()  # a key or a token; the view decides what each may reach
    TOKEN = auto()
    KEY = auto()
    MEMBER = auto()
    HOST = auto()
    ADMIN = auto()


@dataclass(frozen=True)
class Route:
    """What a route takes, who may call it and how it answers."""

    method: str
    rule: str
    answer: type[Schema] | Union | Json | None
    status: int = 200
    access: Access = Access.KEY
    # Takes the call and the parts of the path, before the body is read. The view gets its result.
    find: Callable[..., object] | None = None
    query: type[Schema] | None = None
    body: type[Schema] | None = None
    optional_body: bool = False
    example: object = None
    max_bytes: int = DOCUMENT_BYTES
    tagged: bool = False  # its answer has an ETag
    location: str = ""  # of what it makes, filled in from its answer: "/keys/{id}"
    bulky: bool = False  # its answer is large and seldom changes, so it is compressed
    secret: bool = False  # its answer holds one, so no cache may keep it
    files: Iterable[str] = ()  # media types that it may answer with, besides JSON
    reads_only: bool = False  # a POST that only asks a question
    uploads: Iterable[str] = ()  # media types that it takes, besides JSON and YAML
    other_subtypes: Iterable[str] = ()  # that clients may call its upload
    spends_secret: bool = False  # so a repeat gets its kept reply, though the secret is dead
    adds: bool = False  # it stores something new, which nothing under way needs
    starts_job: bool = False  # so it is held to the key's limit of unfinished jobs
    bounded: bool = False  # however often it is sent, it can store only so much
    problems: Mapping[int, str] = field(default_factory=dict)

    @property
    def changes(self) -> bool:
        return self.method != "GET" and self.access is not Access.OPEN and not self.reads_only

    @cached_property
    def subtypes(self) -> set[str]:
        """The media subtypes that its body may be declared as."""
        usual = (subtype for kind in self.uploads for subtype in UPLOAD_SUBTYPES[kind])
        return {*TEXT_SUBTYPES, *usual, *self.other_subtypes}

    @property
    def seated(self) -> bool:
        """Whether a key acts here as the token that it holds."""
        return self.access in (Access.ANY, Access.OPEN) and self.rule.startswith(SEATED)

    @property
    def stores(self) -> bool:
        """Whether it is held to a key's quota. Every change is, unless it is known to be safe."""
        return self.changes and not (self.bounded or self.even_if_full)

    @property
    def even_if_full(self) -> bool:
        """Whether it runs on a full store: deleting, ending a secret and the admin's work do."""
        return self.method == "DELETE" or self.spends_secret or self.access is Access.ADMIN


class Section:
    """Routes that belong together, under one heading of the docs."""

    def __init__(self, name: str, description: str) -> None:
        self.blueprint = Blueprint(name, __name__, url_prefix=PREFIX, description=description)
        self.routes: list[Route] = []

    def add(self, route: Route, name: str | None = None) -> Callable[[View], View]:
        """Serve a view. It takes a `Call`, then the parts of the path or what the route's `find`
        made of them, and then, if it has a parameter `body`, the body as its schema loaded it."""

        self.routes.append(route)

        def register(view: View) -> View:
            takes_body = "body" in inspect.signature(view).parameters

            @wraps(view)
            def serve(**parts: str) -> Response:
                call = Call(
                    route.query, route.body, route.optional_body, route.max_bytes, route.subtypes
                )
                notes()["caller"] = call.known and call.known.id
                allowances.check_rate(call)
                if route.access is not Access.OPEN and not route.spends_secret:
                    _admit(call, route.access)
                if route.seated:
                    call.take_held_seat(parts["id"])

                def run() -> Response:
                    if route.starts_job:
                        allowances.check_queue(call)
                    found = [route.find(call, *parts.values())] if route.find else parts.values()
                    body = {"body": call.load()} if takes_body else {}
                    return _respond(route, view(call, *found, **body))

                def change() -> Response:
                    adds = route.adds or route.starts_job
                    return allowances.within_storage(call, run, adds) if route.stores else run()

                with intake.bounded(budget=call.work), call.held:
                    if not route.changes:
                        return run()
                    return changes.apply(call, change, route.even_if_full, route.spends_secret)

            operation = name or view.__name__
            documented = self.blueprint.doc(operationId=operation, **_describe(route))(serve)
            self.blueprint.add_url_rule(route.rule, operation, documented, methods=[route.method])
            return view

        return register


def _respond(route: Route, result: Result) -> Response:
    """A view's result as the route declares it. No schema dumps it, since that is slow."""
    if result is None:
        return no_content()
    if not isinstance(result, Response):
        etag = ""
        if isinstance(result, WithETag):
            etag, result = result.etag, result.data
        elif not isinstance(result, Mapping):
            result = result.to_json()
        if route.tagged and not (etag or route.bulky):
            etag = etag_of(result)
        location = route.location.format_map(result)
        result = answer(result, route.status, location=location, etag=etag)
    if route.bulky:
        result = bulky(result)
    return confidential(result) if route.secret else result


def _admit(call: Call, access: Access) -> None:
    bearer = call.token if access is Access.TOKEN else call.bearer
    if access not in (Access.ANY, Access.TOKEN):
        bearer = call.key
    if access is Access.MEMBER and not call.key.member:
        raise Problem(403, "members_only", "This is for members. Ask the host for an invitation.")
    if access is Access.HOST and not call.key.may_host:
        raise Problem(403, "host_only", "Only the host may do this.")
    if access is Access.ADMIN and bearer.id != ADMIN:
        raise Problem(403, "admin_only", "Only the admin key may do this.")


def _describe(route: Route) -> Json:
    keyed: list[dict[str, list[str]]] = [{"key": []}]
    operation: Json = {
        "security": [{}, *keyed] if route.access is Access.OPEN else keyed,
        "parameters": _parameters(route),
        "responses": {str(route.status): _success(route)},
    }
    if route.tagged and route.method == "GET":
        operation["responses"]["304"] = {"description": "It still has that ETag."}
    for status, description in sorted(_problems(route).items()):
        operation["responses"][str(status)] = _problem(f"{title(status)}. {description}")
    operation["responses"]["default"] = _problem("Any other, such as 429 or 503 with Retry-After.")
    if route.body:
        example = {} if route.example is None else {"example": route.example}
        content = {
            "application/json": {"schema": route.body, **example},
            "application/yaml": {"schema": route.body, **example},
            **dict.fromkeys(route.uploads, FILE),
        }
        operation["requestBody"] = {"required": not route.optional_body, "content": content}
    elif route.uploads:
        operation["requestBody"] = {"required": True, "content": dict.fromkeys(route.uploads, FILE)}
    return operation


def _parameters(route: Route) -> list[Json]:
    headers = {}
    if route.changes and route.method == "POST":
        headers["Idempotency-Key"] = (
            "Any text. A repeat within 24 hours gets the first reply or, if that has made way for "
            "newer ones, 409 `already_applied`."
        )
    if route.tagged and route.method == "GET":
        headers["If-None-Match"] = "The ETag that you have."
    if 412 in route.problems:
        headers["If-Match"] = "Act only if the ETag is still this one."
    if route.seated:
        headers[SEAT_HEADER] = "With a key that holds several roles here, the one to act in."
    query = [{"in": "query", "schema": route.query}] if route.query else []
    return query + [{"in": "header", "name": name, **_text(what)} for name, what in headers.items()]


def _success(route: Route) -> Json:
    success: Json = {"description": title(route.status)}
    if isinstance(route.answer, Union):
        success["content"] = {"application/json": {"schema": component(route.answer.title)}}
    elif route.answer is not None:
        success["content"] = {"application/json": {"schema": route.answer}}
    for kind in route.files:
        success.setdefault("content", {})[kind] = FILE
    if route.status in (201, 202):
        success.setdefault("headers", {})["Location"] = _text("Where the new thing is.")
    if route.tagged:
        success.setdefault("headers", {})["ETag"] = _text("Changes whenever the body does.")
    return success


def _problems(route: Route) -> dict[int, str]:
    problems = {}
    if route.access is not Access.OPEN:
        problems[401] = "The key or token is missing, unknown or revoked."
    if route.access is Access.TOKEN:
        problems[403] = "It takes a token, not a key."
    if route.access is Access.KEY:
        problems[403] = "It takes a key, not a token."
    if route.access is Access.ADMIN:
        problems[403] = "The key is not the admin key."
    if route.access is Access.MEMBER:
        problems[403] = "The key is not a member's."
    if route.access is Access.HOST:
        problems[403] = "The key is not the host's."
    if "<" in route.rule:
        problems[404] = "There is no such thing, or it belongs to another key."
    if route.query:
        problems[422] = "The query has faults."
    if route.body:
        problems[400] = "The body is neither JSON nor YAML."
        problems[413] = f"The body is over {route.max_bytes:,} bytes."
        problems[415] = "The body is declared to be something other than JSON or YAML."
        if route.changes or route.reads_only:
            problems[422] = "The document has faults."
    if route.changes and route.method == "POST":
        problems[409] = "It was applied before, with that Idempotency-Key."
    if route.stores:
        problems[413] = f"{problems.get(413, '')} The key may be over its storage quota.".strip()
    if route.starts_job:
        problems[429] = "The key has too many unfinished jobs, or makes too many requests."
    problems |= route.problems
    if not any(status < 500 for status in problems):
        problems[429] = "The caller makes too many requests."
    return problems


def component(name: str) -> dict[str, str]:
    return {"$ref": f"#/components/schemas/{name}"}


def _problem(description: str) -> Json:
    return {"description": description, "content": {MEDIA_TYPE: {"schema": schema_of(ProblemData)}}}


def _text(description: str) -> Json:
    return {"description": description, "schema": {"type": "string"}}
