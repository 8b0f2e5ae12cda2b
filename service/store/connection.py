"""Reaching Redis, and making sure that what it holds is ours to read."""

from collections.abc import Callable
from typing import TypeVar

from redis import BlockingConnectionPool, Redis, RedisError, WatchError
from redis.backoff import ConstantBackoff
from redis.client import Pipeline
from redis.retry import Retry

T = TypeVar("T")

FORMAT = 1
FORMAT_KEY = "riotact:format"


class UnknownFormat(Exception):
    """The store was written by a later release."""


def connect(url: str, patience: int = 0) -> Redis:
    """A client that tries again for `patience` seconds while Redis is away."""
    retry = Retry(ConstantBackoff(1), patience)
    # Hundreds of long polls may wake at once. They queue for a connection rather than fail.
    pool = BlockingConnectionPool.from_url(
        url, retry=retry, socket_connect_timeout=2, socket_timeout=20, max_connections=256
    )
    return Redis.from_pool(pool)


def claim_format(redis: Redis) -> None:
    """Mark an empty store with our format; refuse a newer one without writing to it."""
    redis.set(FORMAT_KEY, FORMAT, nx=True)
    found = text(redis.get(FORMAT_KEY))
    if found != str(FORMAT):
        raise UnknownFormat(
            f"The store has format {found}, and this release reads format {FORMAT}. "
            "Nothing was changed. Upgrade riotact to use it."
        )


def transact(redis: Redis, change: Callable[[Pipeline], T]) -> T:
    """Apply `change` whole or not at all, running it again if a key that it watches moves.

    `change` watches and reads, then calls `multi()` and writes.
    """
    while True:
        with redis.pipeline() as pipe:
            try:
                outcome = _attempt(change, pipe)
                pipe.execute()
            except WatchError as error:
                # redis-py reports a connection lost in mid-transaction this way too. The change
                # may have been applied, so it is not ours to repeat.
                if isinstance(error.__context__, RedisError):
                    raise error.__context__ from None
            else:
                return outcome


def _attempt(change: Callable[[Pipeline], T], pipe: Pipeline) -> T:
    try:
        return change(pipe)
    except RedisError:
        raise
    except Exception:
        # A refusal counts only if what it rests on still stands. A retry that has lost the race to
        # its own first copy must get that one's reply, not be told that its turn is over.
        if pipe.watching and not pipe.explicit_transaction:
            pipe.multi()
            pipe.execute()
        raise


def text(reply: bytes | str | None) -> str:
    """A reply as text; empty if there was none."""
    return reply.decode() if isinstance(reply, bytes) else reply or ""
