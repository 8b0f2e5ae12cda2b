"""A request that changes something is one transaction, which also keeps its reply."""

import hashlib
from collections.abc import Callable

from flask import Response, request
from redis.client import Pipeline

from engine.plain import Json
from service.api.call import Call
from service.api.problems import Problem
from service.store.connection import transact
from service.store.receipts import Receipt

KEY_LENGTH = 255


def apply(call: Call, view: Callable[[], Response]) -> Response:
    """Run a view, again if it loses a race, and not at all if it has answered this before."""
    receipt = _receipt(call)

    def change(pipe: Pipeline) -> Response:
        call.pipe = pipe
        if receipt is None:
            return view()
        asked = request.full_path.removesuffix("?").encode()
        fingerprint = hashlib.sha256(asked + b"\n" + call.body).hexdigest()
        if kept := receipt.read(pipe):
            return _replay(kept, fingerprint)
        response = view()
        reply = {
            "fingerprint": fingerprint,
            "status": response.status_code,
            "headers": list(response.headers),
            "body": response.get_data(as_text=True),
        }
        receipt.keep(pipe, reply)
        return response

    return transact(call.store.redis, change)


def _receipt(call: Call) -> Receipt | None:
    key = request.headers.get("Idempotency-Key")
    if key is None or request.method != "POST":
        return None
    if not 1 <= len(key) <= KEY_LENGTH:
        detail = f"An Idempotency-Key has 1 to {KEY_LENGTH} characters."
        raise Problem(400, "invalid_idempotency_key", detail)
    return Receipt(call.secret, key)


def _replay(kept: Json, fingerprint: str) -> Response:
    if kept["fingerprint"] != fingerprint:
        detail = "This Idempotency-Key was used for a different request. Choose a new one."
        raise Problem(422, "idempotency_key_reused", detail)
    response = Response(kept["body"], kept["status"], [tuple(pair) for pair in kept["headers"]])
    response.headers["Idempotent-Replayed"] = "true"
    return response
