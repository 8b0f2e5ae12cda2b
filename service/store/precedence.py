"""Letting a slow transaction finish among quick ones that change the same thing.

One that keeps losing races joins a line, and at its head runs under a lock that the others give way
to. A caller has one place in the line, however many requests it sends. The lock is only a lease and
correctness never rests on it: the transaction still watches all that it reads.
"""

import secrets
import time
from collections.abc import Iterator
from contextlib import ExitStack, contextmanager, suppress
from contextvars import ContextVar
from itertools import count

from redis import Redis, RedisError, WatchError
from redis.client import Pipeline

FREE_ATTEMPTS = 2  # before a transaction joins the line
LEASE_SECONDS = 2  # plus twice the longest attempt, so that the slowest gets long enough in the end
POLL_SECONDS = 0.01  # for each place from the head of the line
FURTHEST = 20  # places that lengthen the poll
READERS = "readers"  # who have one place between them

# Takes the lock and gives 0, or else gives the caller's place, from 1. Whoever has not asked for a
# second has gone. Asking seldom writes, since each write waits for the disk.
TAKE = """
local lock, line, seen = unpack(KEYS)
local caller, token, lease = unpack(ARGV)
local time = redis.call('TIME')
local now = time[1] * 1000 + math.floor(time[2] / 1000)
local function silence(who) return math.abs(now - (redis.call('HGET', seen, who) or 0)) end

local first = redis.call('LINDEX', line, 0)
while first and first ~= caller and silence(first) > 1000 do
    redis.call('HDEL', seen, redis.call('LPOP', line))
    first = redis.call('LINDEX', line, 0)
end
if (not first or first == caller) and redis.call('SET', lock, token, 'NX', 'PX', lease) then
    redis.call('LPOP', line)
    redis.call('HDEL', seen, caller)
    return 0
end
local place = redis.call('LPOS', line, caller)
place = place and place + 1 or redis.call('RPUSH', line, caller)
if silence(caller) > 300 then
    redis.call('HSET', seen, caller, now)
    redis.call('PEXPIRE', line, 5000)
    redis.call('PEXPIRE', seen, 5000)
end
return place
"""


class Precedence:
    """Of one transaction, over all its attempts."""

    def __init__(self, redis: Redis) -> None:
        self._redis = redis
        self._attempts = count()
        self._longest = 0.0
        self.wanted: dict[str, str] = {}  # who is asking, by resource
        self.held: set[str] = set()

    @contextmanager
    def attempt(self) -> Iterator[None]:
        """Enter it with no connection in hand, or those who wait could use up the pool."""
        with ExitStack() as stack:
            if next(self._attempts) >= FREE_ATTEMPTS:
                for resource in sorted(self.wanted):
                    stack.enter_context(self._locked(resource))
            stack.callback(_running.reset, _running.set(self))
            started = time.monotonic()
            try:
                yield
            finally:
                self._longest = max(self._longest, time.monotonic() - started)

    @contextmanager
    def _locked(self, resource: str) -> Iterator[None]:
        lock, token = _lock(resource), secrets.token_hex(8)
        keys = lock, f"{lock}:line", f"{lock}:seen"
        lease = int(1000 * (LEASE_SECONDS + 2 * self._longest))
        while place := self._redis.eval(TAKE, 3, *keys, self.wanted[resource], token, lease):
            time.sleep(POLL_SECONDS * min(place, FURTHEST))
        self.held.add(resource)
        try:
            yield
        finally:
            self.held.remove(resource)
            with suppress(RedisError):  # the change may have been made, and the lease will run out
                self._redis.lock(lock).do_release(token)


_running: ContextVar[Precedence | None] = ContextVar("precedence", default=None)


def give_way(pipe: Pipeline, resource: str, caller: str) -> None:
    """For a transaction that will change a resource. It fails if another has the lock, or takes it
    before this one is done."""
    if running := _running.get():
        running.wanted[resource] = caller
        if resource not in running.held:
            pipe.watch(_lock(resource))
            if pipe.exists(_lock(resource)):
                raise WatchError


def overtaken(resource: str) -> WatchError:
    """What to raise when a resource has changed in the middle of a reading."""
    if running := _running.get():
        running.wanted.setdefault(resource, READERS)
    return WatchError()


def _lock(resource: str) -> str:
    return f"riotact:precedence:{resource}"
