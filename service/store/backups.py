"""Copying the whole store to a file, and back, with plain commands that every Redis has.

rq's keys are left out. Our own records say what is still to do, and workers queue it again.
"""

from collections.abc import Iterable, Iterator
from contextlib import contextmanager
from itertools import islice
from typing import IO, Any, TypeVar

from redis import Redis

from riotact.errors import Rejected
from riotact.service.store import backup_file, migrations
from riotact.service.store.backup_file import PREFIX, WIDTHS, Entry
from riotact.service.store.connection import FORMAT, FORMAT_KEY, RESTORING, text
from riotact.service.store.queues import LEASES, SWEEP_TURN, WORKERS
from riotact.service.store.reseeding import reseeded

T = TypeVar("T")

# The format is in the header. The others are about processes, which a restore does not bring back.
LEFT_OUT = (FORMAT_KEY, LEASES, SWEEP_TURN, WORKERS)
KEYS_AT_ONCE = 100
ITEMS_AT_ONCE = 1000  # even, so that no pair is parted
PAUSE_MS = 10_000  # renewed as the copy goes on, so that it ends by itself if we die
TRIES = 3
ADD = {"string": "SET", "list": "RPUSH", "set": "SADD", "hash": "HSET", "zset": "ZADD"}


class Refused(Rejected):
    """A backup cannot be made or restored."""


def back_up(redis: Redis, file: IO[bytes]) -> int:
    """Write the store as it is at one moment, and give the number of keys. Writes wait for it."""
    for _ in range(TRIES):
        file.seek(0)
        file.truncate()
        with _writes_paused(redis):
            before = _changes(redis)
            keys = sorted(key for key in _keys(redis) if not key.startswith(LEFT_OUT))
            backup_file.write(file, FORMAT, _entries(redis, keys))
            if _changes(redis) == before:  # another backup may have ended the pause
                return len(keys)
    message = "The store kept changing while it was copied. Is another backup running?"
    raise Refused("busy", message)


def check(file: IO[bytes]) -> int:
    """Give the number of keys in a backup, or raise BadBackup."""
    file.seek(0)
    return len({entry.key for entry in backup_file.read(file, FORMAT)})


def restore(redis: Redis, file: IO[bytes]) -> None:
    """Fill an empty store from a checked backup. No server will use it until it is complete."""
    if text(redis.get(FORMAT_KEY)) == RESTORING:
        for keys in _batched(_keys(redis) - {FORMAT_KEY}, KEYS_AT_ONCE):
            redis.unlink(*keys)
    elif _keys(redis) or not redis.set(FORMAT_KEY, RESTORING, nx=True):
        raise Refused(
            "not_empty",
            "That store is not empty, and restore never overwrites. Nothing was changed. "
            "Give it a new data folder, or an empty Redis database.",
        )
    file.seek(0)
    header = backup_file.read_header(file, FORMAT)
    file.seek(0)
    expiries = {}
    for entries in _batched(map(reseeded, backup_file.read(file, FORMAT)), KEYS_AT_ONCE):
        with redis.pipeline(transaction=False) as pipe:
            for entry in entries:
                pipe.execute_command(ADD[entry.type], entry.key, *entry.items)
                if entry.expires_at is not None:
                    expiries[entry.key] = entry.expires_at
            pipe.execute()
    with redis.pipeline() as pipe:  # last, or a key could expire between two of its entries
        for key, at in expiries.items():
            pipe.pexpireat(key, at)
        migrations.upgrade(pipe, header.store_format, header.made_at)
        pipe.execute()


def _keys(redis: Redis) -> set[str]:
    return set(map(text, redis.scan_iter(f"{PREFIX}*", count=10_000)))


def _entries(redis: Redis, keys: list[str]) -> Iterator[Entry]:
    for some in _batched(keys, KEYS_AT_ONCE):
        with redis.pipeline(transaction=False) as pipe:
            pipe.client_pause(PAUSE_MS, all=False)
            pipe.time()
            for key in some:
                pipe.type(key)
                pipe.pttl(key)
            _, (seconds, microseconds), *found = pipe.execute()
            kinds, lives = list(map(text, found[::2])), found[1::2]
            for key, kind in zip(some, kinds, strict=True):
                if kind not in (*WIDTHS, "none"):
                    raise Refused("foreign_key", f"{key} is a {kind}, which a backup cannot hold.")
                if kind in ("string", "none"):  # "none" has just expired
                    pipe.get(key)
                elif kind == "list":
                    pipe.lrange(key, 0, -1)
                elif kind == "zset":
                    pipe.zrange(key, 0, -1, withscores=True)
                else:  # these may be vast, and are read a little at a time
                    (pipe.hscan if kind == "hash" else pipe.sscan)(key, count=ITEMS_AT_ONCE)
            values = pipe.execute()
        now = 1000 * seconds + microseconds // 1000
        for key, kind, life, value in zip(some, kinds, lives, values, strict=True):
            for items in _batched(_items(redis, key, kind, value), ITEMS_AT_ONCE):
                yield Entry(key, kind, items, None if life == -1 else now + life)


def _items(redis: Redis, key: str, kind: str, value: Any) -> Iterator[bytes]:
    if kind == "zset":
        for member, score in value:
            yield from (repr(score).encode(), member)
    elif kind in ("hash", "set"):
        cursor, found = value
        while True:
            yield from (it for pair in found.items() for it in pair) if kind == "hash" else found
            if not cursor:
                return
            redis.client_pause(PAUSE_MS, all=False)
            scan = redis.hscan if kind == "hash" else redis.sscan
            cursor, found = scan(key, cursor, count=ITEMS_AT_ONCE)
    elif value is not None:
        yield from value if kind == "list" else [value]


@contextmanager
def _writes_paused(redis: Redis) -> Iterator[None]:
    redis.client_pause(PAUSE_MS, all=False)
    try:
        yield
    finally:
        redis.client_unpause()


def _changes(redis: Redis) -> tuple[object, ...]:
    """It differs if Redis has been written to, or restarted."""
    info = redis.info()
    return info["run_id"], info["rdb_last_save_time"], info["rdb_changes_since_last_save"]


def _batched(things: Iterable[T], size: int) -> Iterator[list[T]]:
    remaining = iter(things)
    while batch := list(islice(remaining, size)):
        yield batch
