"""Kept replies, so that a request sent twice with one `Idempotency-Key` is applied once.

Each key and token has room for so many bytes of replies, and the oldest give way. A small mark
outlasts each, so that a repeat is still known for one.
"""

import base64
import hmac
import math
import time
from dataclasses import dataclass
from typing import TypedDict, cast

from cryptography.fernet import Fernet
from redis import Redis
from redis.client import Pipeline

from riotact.service.store.connection import watch_and_get
from riotact.service.store.packing import pack, unpack

LIFETIME_SECONDS = 24 * 3600
NEWEST_KEPT = 4  # replies, however large
REPLY_OVERHEAD = 300  # bytes of Redis's own, for a reply's name and its place in the list
MARK_BYTES = 130  # what Redis takes for one

# The keys are a caller's three, and the reply's own. The list has "size expiry name", oldest first.
# The name of a reply that has expired may have been used again.
KEEP = f"""
local marks, replies, total, name = unpack(KEYS)
local sealed, mark, now, room = unpack(ARGV)
local expiry = now + {LIFETIME_SECONDS}
redis.call('SET', name, sealed, 'EX', {LIFETIME_SECONDS})
redis.call('ZREMRANGEBYSCORE', marks, '-inf', now)
redis.call('ZADD', marks, expiry, mark)
local size = #sealed + {REPLY_OVERHEAD}
local count = redis.call('RPUSH', replies, size .. ' ' .. expiry .. ' ' .. name)
local bytes = redis.call('INCRBY', total, size)
while bytes > tonumber(room) and count > {NEWEST_KEPT} do
  local freed, ends, oldest = string.match(redis.call('LPOP', replies), '(%S+) (%S+) (%S+)')
  if tonumber(ends) > tonumber(now) then redis.call('DEL', oldest) end
  bytes, count = redis.call('DECRBY', total, freed), count - 1
end
for i = 1, 3 do redis.call('EXPIRE', KEYS[i], {LIFETIME_SECONDS}) end
"""
# When the mark expires, and when the caller will have fewer than so many marks.
LOOK_UP = """
local mark, most = unpack(ARGV)
local limiting = redis.call('ZREVRANGE', KEYS[1], most - 1, most - 1, 'WITHSCORES')[2]
return {redis.call('ZSCORE', KEYS[1], mark) or 0, limiting or 0}
"""
FORGET = """
for _, entry in ipairs(redis.call('LRANGE', KEYS[2], 0, -1)) do
  redis.call('DEL', string.match(entry, '%S+$'))
end
redis.call('UNLINK', unpack(KEYS))
"""


class Reply(TypedDict):
    fingerprint: str  # of the request
    status: int
    headers: list[tuple[str, str]]
    body: str


@dataclass(frozen=True)
class Allowance:
    """What is kept for one key or token."""

    caller: str
    reply_bytes: int
    marks: int


@dataclass(frozen=True)
class Standing:
    """Of a request for which there is no reply."""

    applied: bool
    seconds_until_room: int  # for its mark


class Receipt:
    """The place for one reply. A reply may hold a secret, so only the caller's own opens it."""

    def __init__(self, secret: str, idempotency_key: str) -> None:
        def derive(purpose: str) -> bytes:
            return hmac.digest(secret.encode(), f"{purpose}:{idempotency_key}".encode(), "sha256")

        name = derive("name")
        self._name, self._mark = f"riotact:receipt:{name.hex()}", name[:16]
        self._cipher = Fernet(base64.urlsafe_b64encode(derive("cipher")))

    def read(self, pipe: Pipeline) -> Reply | None:
        """The kept reply, if any. The transaction fails if another request keeps one first."""
        [sealed] = watch_and_get(pipe, self._name)
        return unpack(self._cipher.decrypt(sealed)) if sealed else None

    def standing(self, redis: Redis, allowance: Allowance) -> Standing:
        """Ask it after `read`."""
        found = redis.eval(LOOK_UP, 1, _keys(allowance.caller)[0], self._mark, allowance.marks)
        marked_until, full_until = map(float, cast(list[bytes], found))
        now = time.time()
        return Standing(marked_until > now, max(0, math.ceil(full_until - now)))

    def keep(self, pipe: Pipeline, reply: Reply, allowance: Allowance) -> None:
        keys, sealed = (*_keys(allowance.caller), self._name), self._cipher.encrypt(pack(reply))
        pipe.eval(KEEP, 4, *keys, sealed, self._mark, time.time(), allowance.reply_bytes)


def forget(pipe: Pipeline, caller: str) -> None:
    """For when a key's or a token's secret ends, since only that could have fetched its replies."""
    pipe.eval(FORGET, 3, *_keys(caller))


def _keys(caller: str) -> list[str]:
    return [f"riotact:receipts:{caller}:{part}" for part in ("marks", "replies", "bytes")]
