"""Revoked keys, and how far the work on what each one owned has come."""

import json
from dataclasses import asdict, dataclass, field
from enum import StrEnum

from redis import Redis
from redis.client import Pipeline

from riotact.service.store import usage
from riotact.service.store.connection import text
from riotact.service.store.keys import Keys

REVOKED = "riotact:keys:revoked"  # id -> record


class Status(StrEnum):
    UNPAUSED = "unpaused"  # release 0.1.0 revoked it, and kept no record
    PAUSING = "pausing"
    PAUSED = "paused"
    HANDING_OVER = "handing_over"
    HANDED_OVER = "handed_over"
    DELETING = "deleting"
    DELETED = "deleted"


@dataclass(frozen=True)
class RevokedKey:
    """Of one that release 0.1.0 revoked, neither the name nor any time is known."""

    id: str
    status: Status = Status.UNPAUSED
    name: str | None = None
    revoked_at: float | None = None
    stopped_at: float | None = None  # the play time up to which its players could surely move
    heir: str | None = None  # the key that is given what it owned
    renamed: dict[str, dict[str, str]] = field(default_factory=dict)  # kind -> old id -> new id


class RevokedKeys:
    def __init__(self, redis: Redis) -> None:
        self._redis = redis

    def get(self, key_id: str) -> RevokedKey | None:
        # In this order, since revoking moves a key from the one place to the other.
        if Keys(self._redis).get(key_id):
            return None
        if stored := self._redis.hget(REVOKED, key_id):
            return _decoded(stored)
        return RevokedKey(key_id) if usage.stored_bytes(self._redis, key_id) else None

    def all(self) -> list[RevokedKey]:
        """Those with no record are found by their ledgers."""
        before, _, after = usage.of("*").partition("*")
        ledgers = map(text, self._redis.scan_iter(usage.of("*"), count=10_000))
        ids = {name.removeprefix(before).removesuffix(after) for name in ledgers}
        ids.update(map(text, self._redis.hkeys(REVOKED)))
        return [key for key_id in sorted(ids) if (key := self.get(key_id))]

    def giving_to(self, heir: str) -> RevokedKey | None:
        """One whose handover to that key is under way."""
        keys = map(_decoded, self._redis.hvals(REVOKED))
        return next((k for k in keys if k.status is Status.HANDING_OVER and k.heir == heir), None)

    def watch(self, pipe: Pipeline, key_id: str) -> RevokedKey | None:
        """Read one, and fail the transaction if another changes any."""
        pipe.watch(REVOKED)
        return self.get(key_id)

    def put(self, pipe: Pipeline, key: RevokedKey) -> None:
        """This only queues a write."""
        pipe.hset(REVOKED, key.id, json.dumps(asdict(key)))


def _decoded(stored: bytes | str) -> RevokedKey:
    fields = json.loads(stored)
    return RevokedKey(**fields | {"status": Status(fields["status"])})
