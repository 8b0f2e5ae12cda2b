"""Kept replies, so that a request sent twice with one `Idempotency-Key` is applied once."""

import base64
import hmac
from datetime import timedelta

from cryptography.fernet import Fernet
from redis.client import Pipeline

from engine.plain import Json
from service.store.connection import watch_and_get
from service.store.packing import pack, unpack

LIFETIME = timedelta(hours=24)


class Receipt:
    """The place for one reply. A reply may hold a secret, so only the caller's own opens it."""

    def __init__(self, secret: str, idempotency_key: str) -> None:
        def derive(purpose: str) -> bytes:
            return hmac.digest(secret.encode(), f"{purpose}:{idempotency_key}".encode(), "sha256")

        self._name = f"riotact:receipt:{derive('name').hex()}"
        self._cipher = Fernet(base64.urlsafe_b64encode(derive("cipher")))

    def read(self, pipe: Pipeline) -> Json | None:
        """The kept reply, if any. The transaction fails if another request keeps one first."""
        [sealed] = watch_and_get(pipe, self._name)
        return unpack(self._cipher.decrypt(sealed)) if sealed else None

    def keep(self, pipe: Pipeline, reply: Json) -> None:
        pipe.set(self._name, self._cipher.encrypt(pack(reply)), ex=LIFETIME)
