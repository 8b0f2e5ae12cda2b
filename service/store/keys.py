"""API keys. The store holds a hash of each secret, never the secret."""

import hashlib
import json
import secrets
import time
from dataclasses import asdict, dataclass

from redis import Redis
from redis.client import Pipeline

from engine.plain import Json
from service.store.connection import text, transact
from service.store.news import announce
from service.store.stamps import new_id, timestamp

ADMIN = "admin"
KEYS = "riotact:keys"  # id -> key
DIGESTS = "riotact:keys:digests"  # hash of the secret -> id


@dataclass(frozen=True)
class Key:
    id: str
    name: str
    digest: str
    created_at: float

    @property
    def admin(self) -> bool:
        return self.id == ADMIN

    def to_json(self) -> Json:
        return {
            "id": self.id,
            "name": self.name,
            "admin": self.admin,
            "created_at": timestamp(self.created_at),
        }


def new_secret() -> str:
    return "riotact_" + secrets.token_urlsafe(32)


class Keys:
    def __init__(self, redis: Redis) -> None:
        self._redis = redis

    def get(self, key_id: str) -> Key | None:
        stored = self._redis.hget(KEYS, key_id)
        return Key(**json.loads(stored)) if stored else None

    def holding(self, secret: str) -> Key | None:
        """The key that has this secret."""
        return self.get(text(self._redis.hget(DIGESTS, digest_of(secret))))

    def all(self) -> list[Key]:
        return [Key(**json.loads(stored)) for stored in self._redis.hvals(KEYS)]

    def make(self, pipe: Pipeline, name: str) -> tuple[Key, str]:
        """A new key, and its secret."""
        secret = new_secret()
        key = Key(new_id("key"), name, digest_of(secret), time.time())
        pipe.multi()
        _write(pipe, key)
        return key, secret

    def revoke(self, pipe: Pipeline, key: Key) -> None:
        pipe.multi()
        pipe.hdel(KEYS, key.id)
        pipe.hdel(DIGESTS, key.digest)
        announce(pipe, key.id)

    def set_admin(self, secret: str) -> None:
        """Give the admin key this secret. It keeps whatever it owns."""

        def change(pipe: Pipeline) -> None:
            pipe.watch(KEYS)
            old = self.get(ADMIN)
            pipe.multi()
            if old:
                pipe.hdel(DIGESTS, old.digest)
            _write(
                pipe, Key(ADMIN, "Admin", digest_of(secret), old.created_at if old else time.time())
            )

        transact(self._redis, change)


def _write(pipe: Pipeline, key: Key) -> None:
    pipe.hset(KEYS, key.id, json.dumps(asdict(key)))
    pipe.hset(DIGESTS, key.digest, key.id)


def digest_of(secret: str) -> str:
    return hashlib.sha256(secret.encode()).hexdigest()
