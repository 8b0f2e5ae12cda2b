"""Reaching Redis, and making sure that what it holds is ours to read."""

import sys
from collections.abc import Callable
from typing import TypeVar

import hiredis
from redis import BlockingConnectionPool, Redis, RedisError, WatchError
from redis.backoff import ConstantBackoff
from redis.client import Pipeline
from redis.retry import Retry

from riotact.service.store.precedence import Precedence

T = TypeVar("T")

FORMAT = 2
FORMAT_KEY = "riotact:format"
RESTORING = "restoring"  # in place of the format, until a restore is complete
FULLEST = 0.9  # of Redis's maxmemory


class UnknownFormat(Exception):
    """The store was written by a later release, or is only half restored."""


class CommandPacker:
    """redis-py's own converts each argument in Python, which was a sixth of an order's cost."""

    def pack(self, name: str, *arguments: bytes | str | float) -> list[bytes]:
        return [hiredis.pack_command((*name.split(), *arguments))]  # type: ignore[arg-type]


def connect(url: str, patience: int = 0, timeout: float = 20) -> Redis:
    """A client that tries again for `patience` seconds while Redis is away."""
    retry = Retry(ConstantBackoff(1), patience)
    # Hundreds of long polls may wake at once. They queue for a connection rather than fail.
    pool = BlockingConnectionPool.from_url(
        url,
        retry=retry,
        socket_connect_timeout=2,
        socket_timeout=timeout,
        max_connections=256,
        command_packer=CommandPacker(),
    )
    return Redis.from_pool(pool)


def check_writable(redis: Redis) -> None:
    """Raises RedisError if it is full, out of disk or a replica. Nothing reaches the disk."""
    redis.set(FORMAT_KEY, FORMAT, nx=True)


def is_nearly_full(redis: Redis, fullest: float = FULLEST) -> bool:
    """A Redis that is quite full refuses every transaction, even one that deletes. So the last of
    its memory is kept for deletions, and for what is under way."""
    memory = redis.info("memory")
    return bool(memory["used_memory"] > fullest * memory.get("maxmemory", 0) > 0)


def watch_and_get(pipe: Pipeline, watched: str, *others: str) -> list[bytes | None]:
    """WATCH a key and then read it, with some others, in one trip."""
    connection = pipe.connection = pipe.connection or pipe.connection_pool.get_connection()
    commands = ("WATCH", watched), ("MGET", watched, *others)
    try:
        connection.send_packed_command(connection.pack_commands(commands))
        connection.read_response()
        pipe.watching = True
        found: list[bytes | None] = connection.read_response()
    except BaseException:
        connection.disconnect()  # or an unread reply would be taken for the next command's
        raise
    return found


def transact(redis: Redis, change: Callable[[Pipeline], T]) -> T:
    """Apply `change` whole or not at all, running it again if a key that it watches moves.

    `change` watches and reads, then calls `multi()` and writes.
    """
    callers_error = sys.exception()  # inside an `except`, it is the context of any error here
    precedence = Precedence(redis)
    while True:
        with precedence.attempt(), redis.pipeline() as pipe:
            try:
                outcome = _attempt(change, pipe)
                pipe.execute()
            except WatchError as error:
                # redis-py reports a connection lost in mid-transaction this way too. The change
                # may have been applied, so it is not ours to repeat.
                cause = error.__context__
                if isinstance(cause, RedisError) and cause is not callers_error:
                    raise cause from None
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
