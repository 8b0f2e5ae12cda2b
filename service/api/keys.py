"""Making, listing, rotating and revoking API keys."""

from dataclasses import replace

from flask import Response, request

from scenarios.faults import quoted
from service.api.answers import answer, confidential, no_content
from service.api.call import Call, unknown_secret
from service.api.callers import UNGUESSABLE_LENGTH
from service.api.paging import page_by_id
from service.api.problems import Problem
from service.api.routes import Access, Route, Section
from service.api.schemas.common import KeyPageSchema, KeySchema, NewKeySchema
from service.api.schemas.requests import KeyRequestSchema, PageQuery
from service.store.keys import Key, digest_of

section = Section("Keys", "The admin key makes the others. Each key sees only what it owns.")

GUESSABLE = {400: "The Idempotency-Key could be guessed."}


@section.add(
    Route(
        "POST",
        "/keys",
        NewKeySchema,
        201,
        Access.ADMIN,
        body=KeyRequestSchema,
        example={"name": "Tuesday club"},
    )
)
def create_key(call: Call) -> Response:
    """Make a key

    This is the only time that its secret is shown.
    """
    key, secret = call.store.keys.make(call.pipe, **call.document.load(KeyRequestSchema()))
    return confidential(answer(key.to_json() | {"secret": secret}, 201, location=f"/keys/{key.id}"))


@section.add(Route("GET", "/keys", KeyPageSchema, access=Access.ADMIN, query=PageQuery))
def list_keys(call: Call) -> Response:
    """List the keys"""
    found = {key.id: key for key in call.store.keys.all()}
    return page_by_id(call, found, lambda key_id: found[key_id].to_json())


@section.add(Route("GET", "/keys/<id>", KeySchema, access=Access.ADMIN))
def get_key(call: Call, key_id: str) -> Response:
    """Read a key's details"""
    return answer(_find(call, key_id).to_json())


@section.add(
    Route(
        "PUT",
        "/keys/<id>",
        KeySchema,
        access=Access.ADMIN,
        body=KeyRequestSchema,
        example={"name": "Tuesday club", "quota_mb": 5000},
    )
)
def change_key(call: Call, key_id: str) -> Response:
    """Set a key's name and storage quota"""
    call.store.keys.watch(call.pipe, key_id)
    key = replace(_find(call, key_id), quota_mb=None)
    key = replace(key, **call.document.load(KeyRequestSchema()))
    call.store.keys.put(call.pipe, key)
    return answer(key.to_json())


@section.add(Route("POST", "/me/rotate", NewKeySchema, spends_secret=True, problems=GUESSABLE))
def rotate_own_key(call: Call) -> Response:
    """Give your key a new secret

    The old one stops working. Tokens, games and jobs carry on. Send a random `Idempotency-Key` of
    16 characters or more, and with both the old secret can fetch this answer if it is lost.
    """
    return _rotate(call, call.key.id)


@section.add(
    Route(
        "POST",
        "/keys/<id>/rotate",
        NewKeySchema,
        access=Access.ADMIN,
        spends_secret=True,
        problems=GUESSABLE,
    )
)
def rotate_key(call: Call, key_id: str) -> Response:
    """Give any key a new secret

    It works as `POST /me/rotate` does. The key's holder is locked out until you pass the secret on.
    """
    if not call.key.admin:
        raise Problem(403, "admin_only", "Only the admin key may do this.")
    return _rotate(call, key_id)


def _rotate(call: Call, key_id: str) -> Response:
    chosen = request.headers.get("Idempotency-Key")
    if chosen is not None and len(chosen) < UNGUESSABLE_LENGTH:
        detail = (
            f"Use a random Idempotency-Key of {UNGUESSABLE_LENGTH} characters or more: "
            "whoever else has your secret could fetch the new one by guessing it."
        )
        raise Problem(400, "invalid_idempotency_key", detail)
    own = call.store.keys.watch(call.pipe, call.key.id)
    if own is None or own.digest != digest_of(call.secret):  # another request has just spent it
        raise unknown_secret()
    key, secret = call.store.keys.rotate(call.pipe, _find(call, key_id))
    return confidential(answer(key.to_json() | {"secret": secret}))


@section.add(
    Route("DELETE", "/keys/<id>", None, 204, Access.ADMIN, problems={409: "It is the admin key."})
)
def revoke_key(call: Call, key_id: str) -> Response:
    """Revoke a key

    It stops working at once, and nobody can reach what it owned.
    """
    key = _find(call, key_id)
    if key.admin:
        raise Problem(409, "admin_key", "The admin key cannot be revoked. Rotate it instead.")
    call.store.keys.revoke(call.pipe, key)
    return no_content()


def _find(call: Call, key_id: str) -> Key:
    if key := call.store.keys.get(key_id.lower()):
        return key
    raise Problem(404, "not_found", f"There is no key {quoted(key_id)}.")
