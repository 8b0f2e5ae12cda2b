"""Rendered pictures, kept for a while because rendering is slow."""

import hashlib
from collections.abc import Callable
from contextlib import suppress

from redis import Redis, RedisError

from service.store.connection import is_nearly_full

KEPT_SECONDS = 3600  # not long, since they count towards no quota


def rendered(redis: Redis, drawing: str, render: Callable[[], bytes]) -> bytes:
    """It is kept under the drawing's hash, so a change of art can never show a stale picture."""
    key = f"riotact:picture:{hashlib.sha256(drawing.encode()).hexdigest()}"
    kept = redis.get(key)
    if isinstance(kept, bytes):
        return kept
    picture = render()
    if not is_nearly_full(redis):
        with suppress(RedisError):  # reading goes on when the store takes no writes
            redis.set(key, picture, ex=KEPT_SECONDS)
    return picture
