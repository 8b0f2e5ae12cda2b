"""One request, as a view sees it: who is calling, with what query and what document."""

import time
from collections.abc import Collection
from contextlib import ExitStack
from dataclasses import replace
from functools import cache

from flask import current_app, request
from gunicorn.http.errors import ParseException
from marshmallow import Schema
from redis.client import Pipeline
from werkzeug.exceptions import ClientDisconnected
from werkzeug.utils import cached_property  # that of Python 3.11 has one lock for all requests

from riotact.data.limits import DOCUMENT_BYTES
from riotact.engine.budget import unlimited
from riotact.engine.plain import Json
from riotact.scenarios.authoring.rewriting import is_json
from riotact.scenarios.catalogue import LIBRARY, Catalogue
from riotact.scenarios.faults import InvalidDocument
from riotact.scenarios.headings import ColumnChoices
from riotact.scenarios.reader import Document
from riotact.scenarios.schemas.fields import BoundedList
from riotact.scenarios.syntax.decoding import decode
from riotact.service.api import intake
from riotact.service.api.problems import Problem
from riotact.service.members import seats
from riotact.service.store import Store
from riotact.service.store.catalogue import OwnCatalogue
from riotact.service.store.keys import Key
from riotact.service.store.tokens import Token

TEXT_SUBTYPES: tuple[str, ...] = ("json", "yaml", "x-yaml", "plain")
CSV, BINARY = "text/csv", "application/octet-stream"
# What clients call each kind of upload. The readers go by the content, so any of them will do.
UPLOAD_SUBTYPES = {
    CSV: ("csv", "tab-separated-values", "vnd.ms-excel"),
    BINARY: ("zip", "x-zip-compressed"),
}
# What clients send when they are not told a type, curl among them.
UNDECLARED_TYPES = ("", "application/x-www-form-urlencoded", BINARY)
SEAT_HEADER = "Riotact-Seat"
SLOW_BODY_SECONDS = 0.5  # after this, its sender's secret is looked up again


class Call:
    known: Key | Token | None  # whoever has the secret that was sent
    holder: Key | None = None  # the key that was sent, if it acts as a token that it holds
    pipe: Pipeline  # the transaction, on a route that changes something
    seat_tokens: dict[str, Token] | None = None  # of the game in hand, if they came with it

    def __init__(
        self,
        query: type[Schema] | None,
        body: type[Schema] | None,
        optional_body: bool,
        max_bytes: int,
        subtypes: Collection[str],
    ) -> None:
        self.store: Store = current_app.extensions["store"]
        self.held = ExitStack()  # let go when the answer is ready
        self.work = unlimited()  # until a body is read
        self._query = query
        self._body = body
        self._optional_body = optional_body
        self._max_bytes = max_bytes
        self._subtypes = subtypes
        scheme, _, secret = request.headers.get("Authorization", "").partition(" ")
        self._sent = secret.strip() if scheme.lower() == "bearer" else ""
        self.known = self.store.tokens.bearer(self._sent) if self._sent else None
        self._known_at = time.monotonic()

    @property
    def secret(self) -> str:
        if not self._sent:
            raise _missing_secret()
        return self._sent

    @property
    def bearer(self) -> Key | Token:
        if self.known is None:
            raise self._dead_secret() if self._sent else _missing_secret()
        return self.known

    @property
    def caller(self) -> str:
        """The id of the key or the token."""
        return self.bearer.id

    @property
    def key(self) -> Key:
        if isinstance(self.bearer, Token):
            raise Problem(403, "key_needed", "This takes an API key, and you sent a token.")
        return self.bearer

    @property
    def token(self) -> Token:
        if isinstance(self.bearer, Key):
            raise Problem(403, "token_needed", "This takes a token, and you sent an API key.")
        return self.bearer

    def role_in(self, resource: str) -> str | None:
        """The caller's part in a resource, if it bears one of that resource's tokens."""
        bearer = self.bearer
        return bearer.role if isinstance(bearer, Token) and bearer.resource == resource else None

    def check_still_admitted(self) -> None:
        """Refuse a secret that was replaced or revoked while its request waited."""
        if not self.store.tokens.bearer(self.secret):
            raise self._dead_secret()
        if self.holder and not self.store.tokens.usable_by(self.holder.id, [self.caller]):
            raise Problem(404, "not_found", "It has just been deleted, or is no longer your seat.")

    def take_held_seat(self, resource: str) -> None:
        """If a key was sent, act as the token that it holds in a game, riot or tournament."""
        if not isinstance(key := self.known, Key):
            return
        role = request.headers.get(SEAT_HEADER)
        if token := seats.acting_token(self.store, key, resource.lower(), role):
            self.known, self.holder = token, key

    def _dead_secret(self) -> Problem:
        if self.store.tokens.was_of_deleted_game(self._sent):
            return _unauthorised("game_deleted", "Whoever started this game has deleted it.")
        return unknown_secret()

    @property
    def catalogue(self) -> Catalogue:
        """The library, and the caller's own documents if the call has a key."""
        keyed = "Authorization" in request.headers and isinstance(self.bearer, Key)
        return self.own_catalogue() if keyed else LIBRARY

    def own_catalogue(self) -> OwnCatalogue:
        return OwnCatalogue(self.store.documents, self.key.id)

    @cached_property
    def query(self) -> Json:
        given: Json = {name: value for name, value in request.args.items() if value}
        for name, field in _instance(self._query).fields.items() if self._query else ():
            if isinstance(field, BoundedList) and name in request.args:  # which may be repeated
                values = request.args.getlist(name)
                if not isinstance(field, ColumnChoices):  # a column's heading may hold a comma
                    values = [word.strip() for value in values for word in value.split(",")]
                given[name] = [value for value in values if value]
        try:
            return Document(given).load(_instance(self._query)) if self._query else {}
        except InvalidDocument as error:
            raise Problem.listing(422, "invalid_query", error.faults) from error

    @cached_property
    def body(self) -> bytes:
        subtype = request.mimetype.partition("/")[2].rpartition("+")[2]
        if request.mimetype not in UNDECLARED_TYPES and subtype not in self._subtypes:
            wanted = "application/json or application/yaml" if self._body else f"it as {BINARY}"
            detail = f"Send {wanted}, not {request.mimetype}."
            raise Problem(415, "unsupported_media_type", detail)
        if request.headers.get("Content-Encoding", "identity").lower() != "identity":
            raise Problem(415, "unsupported_media_type", "Send the body uncompressed.")
        # One byte over, since a body of undeclared length is cut at the limit without a word.
        request.max_content_length = self._max_bytes + 1
        try:
            if (size := request.content_length or 0) <= self._max_bytes:
                chunked = "Transfer-Encoding" in request.headers
                self.held.enter_context(
                    intake.room_to_receive(self._max_bytes if chunked else size)
                )
                body = request.get_data()
                if len(body) < size:  # gunicorn takes a dropped connection for the body's end
                    raise ClientDisconnected
                slow = time.monotonic() - self._known_at > SLOW_BODY_SECONDS
                if self.known and slow and (size or chunked):
                    self.check_still_admitted()  # or one held open would outlast a rotation
                if len(body) <= self._max_bytes:
                    self.held.enter_context(intake.turn_to_read(len(body)))
                    if len(body) <= DOCUMENT_BYTES:  # a batch is bounded by its size
                        self.work.left = intake.allowed_work()
                    return body
        except (OSError, ClientDisconnected, ParseException) as error:
            raise Problem(400, "unreadable", "The body did not arrive whole.") from error
        raise Problem(413, "too_large", f"The body may be at most {self._max_bytes:,} bytes.")

    @cached_property
    def document(self) -> Document:
        document = intake.read_document(self.body, self._max_bytes, request.is_json)
        # Finding a large batch's lines takes gigabytes. A worker does it, for a faulty record.
        return replace(document, lines=dict) if len(self.body) > DOCUMENT_BYTES else document

    @cached_property
    def yaml(self) -> str | None:
        """The body as it was typed, unless it is JSON. Read `document` first."""
        return None if is_json(self.body) else decode(self.body, self._max_bytes)[0]

    @property
    def schema(self) -> Schema:
        """The one that the route declares for its body."""
        assert self._body, "The route declares no body."
        return _instance(self._body)

    def load(self) -> Json:
        """The body, checked by its schema. Each call loads it afresh, since a view may change it
        and then be run again. An optional body that is absent is loaded as an empty mapping."""
        absent = self._optional_body and not self.body.strip()
        return (Document({}) if absent else self.document).load(self.schema)


@cache
def _instance(schema: type[Schema]) -> Schema:
    return schema()


def unknown_secret() -> Problem:
    detail = (
        "This server has no such key or token. It may have been revoked, claimed or reissued. If "
        "the key that issued a token was revoked, its clocks are stopped, and the token works "
        "again once the operator hands that key's games over."
    )
    return _unauthorised("unknown_key", detail)


def _missing_secret() -> Problem:
    return _unauthorised("missing_key", "Send a key, as `Authorization: Bearer KEY`.")


def _unauthorised(code: str, detail: str) -> Problem:
    return Problem(401, code, detail, headers={"WWW-Authenticate": "Bearer"})
