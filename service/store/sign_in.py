"""One-time codes, each good for a new key. The store holds only their hashes."""

import secrets

from redis import Redis
from redis.client import Pipeline

from riotact.service.store.connection import transact
from riotact.service.store.keys import Keys, NewKey, digest_of

VALID_SECONDS = 24 * 3600
KEY_NAME = "Web sign-in"
CODES = "riotact:sign-in:"


def issue(redis: Redis) -> str:
    code = secrets.token_urlsafe(18)
    redis.set(_entry(code), 1, ex=VALID_SECONDS)
    return code


def redeem(redis: Redis, code: str) -> NewKey | None:
    """A new key, for the first to bring the code."""

    def change(pipe: Pipeline) -> NewKey | None:
        pipe.watch(_entry(code))
        if not pipe.exists(_entry(code)):
            return None
        made = Keys(redis).make(pipe, KEY_NAME)
        pipe.delete(_entry(code))
        return made

    return transact(redis, change)


def unspent(redis: Redis) -> int:
    return len(set(redis.scan_iter(f"{CODES}*", count=10_000)))


def _entry(code: str) -> str:
    return CODES + digest_of(code)
