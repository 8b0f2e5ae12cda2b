"""Timers that outlast a restart. Each has a worker attend to one resource, at least once.

`workers.tasks.ATTENDANTS` says what each kind calls. A timer goes on ringing until that has
returned, so a worker's death loses nothing. Methods that take a `pipe` go after its `multi()`.
"""

import secrets
import time
from collections.abc import Iterator
from contextlib import contextmanager

from redis import Redis
from redis.client import Pipeline
from rq import Queue

from service.store.clock import PlayClock
from service.store.connection import text
from service.store.queues import COPY, LEASES, Queues, enqueue

TASK = "workers.tasks.ring"
TIMERS = "riotact:timers"  # "kind-resource", scored by when it is due, in play time
RINGING = "riotact:timers:ringing"  # the same, scored by when to queue it again
REPEAT_SECONDS = 10

# One that a worker holds is left, or slow work would draw in one worker after another.
TAKE_DUE = """
for _, name in ipairs(redis.call('ZRANGEBYSCORE', KEYS[1], 0, ARGV[4])) do
  redis.call('ZREM', KEYS[1], name)
  redis.call('ZADD', KEYS[2], 0, name)
end
local due = {}
for _, name in ipairs(redis.call('ZRANGEBYSCORE', KEYS[2], 0, ARGV[1])) do
  if redis.call('EXISTS', ARGV[3] .. name) == 0 then
    redis.call('ZADD', KEYS[2], ARGV[2], name)
    table.insert(due, name)
  end
end
return due
"""
SILENCE_IF_UNMOVED = """
if tonumber(redis.call('ZSCORE', KEYS[1], ARGV[1])) == tonumber(ARGV[2]) then
  redis.call('ZREM', KEYS[1], ARGV[1])
end
"""


class Timers:
    def __init__(self, redis: Redis, queues: Queues, clock: PlayClock) -> None:
        self._redis = redis
        self._queues = queues
        self._clock = clock

    def set(self, pipe: Pipeline, kind: str, resource: str, owner: str, at: float) -> None:
        """In place of any timer of that kind for the resource. A kind has no hyphen."""
        pipe.zadd(TIMERS, {_name(kind, resource): at})

    def clear(self, pipe: Pipeline, kind: str, resource: str) -> None:
        pipe.zrem(TIMERS, _name(kind, resource))

    def ring_now(
        self, pipe: Pipeline, kind: str, resource: str, owner: str, urgent: bool = True
    ) -> None:
        """Any timer that is set for later stays set. Work that may be slow is not `urgent`: it
        waits behind its owner's other work, or it would hold up everybody's."""
        name = _name(kind, resource)
        pipe.zadd(RINGING, {name: time.time() + REPEAT_SECONDS})
        _send(pipe, self._queues.timers if urgent else self._queues.of_key(owner), name)

    @contextmanager
    def answering(self, kind: str, resource: str) -> Iterator[None]:
        """Stop the ringing afterwards, unless there was an error or it has rung anew."""
        name = _name(kind, resource)
        again_at = self._redis.zscore(RINGING, name)
        yield
        if again_at is not None:
            self._redis.eval(SILENCE_IF_UNMOVED, 1, RINGING, name, again_at)

    def unanswered(self) -> int:
        return self._redis.zcard(RINGING) + self._redis.zcount(TIMERS, 0, self._clock.reached())

    def sweep(self) -> None:
        """Queue the timers that are due or unanswered, unless they are in a queue already."""
        now = time.time()
        arguments = now, now + REPEAT_SECONDS, LEASES, self._clock.reached()
        due = self._redis.eval(TAKE_DUE, 2, TIMERS, RINGING, *arguments)
        if not due:
            return
        queued = self._queues.waiting()
        with self._redis.pipeline() as pipe:
            pipe.multi()
            for name in map(text, due):
                if name not in queued:
                    _send(pipe, self._queues.timers, name)
            pipe.execute()


def _send(pipe: Pipeline, queue: Queue, name: str) -> None:
    enqueue(pipe, queue, TASK, name.split("-", 1), name + COPY + secrets.token_hex(4))


def _name(kind: str, resource: str) -> str:
    return f"{kind}-{resource}"
