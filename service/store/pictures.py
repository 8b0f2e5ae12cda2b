"""Rendered pictures, kept for a while because rendering is slow."""

import hashlib
from collections.abc import Callable

from redis import Redis

KEPT_SECONDS = 7 * 24 * 3600


def rendered(redis: Redis, drawing: str, render: Callable[[], bytes]) -> bytes:
    """It is kept under the drawing's hash, so a change of art can never show a stale picture."""
    key = f"riotact:picture:{hashlib.sha256(drawing.encode()).hexdigest()}"
    kept = redis.get(key)
    if isinstance(kept, bytes):
        return kept
    picture = render()
    redis.set(key, picture, ex=KEPT_SECONDS)
    return picture
