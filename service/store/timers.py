"""Timers that outlast a restart. Each has a worker attend to one resource, at least once.

`workers.tasks.ATTENDANTS` says what each kind calls. A timer stays set until that has returned, so
it rings again if the worker dies. Methods that take a `pipe` only queue writes.
"""

import secrets
import time
from collections.abc import Iterator
from contextlib import contextmanager

from redis import Redis
from redis.client import Pipeline

from service.store.connection import text
from service.store.queues import Queues, enqueue

TASK = "workers.tasks.ring"
TIMERS = "riotact:timers"  # "kind-resource", scored by when it is next to ring
REPEAT_SECONDS = 10

TAKE_DUE = """
local due = redis.call('ZRANGEBYSCORE', KEYS[1], 0, ARGV[1], 'LIMIT', 0, 1000)
for _, name in ipairs(due) do redis.call('ZADD', KEYS[1], ARGV[2], name) end
return due
"""
CLEAR_IF_UNMOVED = """
if tonumber(redis.call('ZSCORE', KEYS[1], ARGV[1])) == tonumber(ARGV[2]) then
  redis.call('ZREM', KEYS[1], ARGV[1])
end
"""


class Timers:
    def __init__(self, redis: Redis, queues: Queues) -> None:
        self._redis = redis
        self._queues = queues

    def set(self, pipe: Pipeline, kind: str, resource: str, at: float) -> None:
        """In place of any timer of that kind for the resource. A kind has no hyphen."""
        pipe.zadd(TIMERS, {_name(kind, resource): at})

    def ring_now(self, pipe: Pipeline, kind: str, resource: str) -> None:
        self.set(pipe, kind, resource, time.time() + REPEAT_SECONDS)
        self._send(pipe, _name(kind, resource))

    def clear(self, pipe: Pipeline, kind: str, resource: str) -> None:
        pipe.zrem(TIMERS, _name(kind, resource))

    @contextmanager
    def answering(self, kind: str, resource: str) -> Iterator[None]:
        """Clear the timer afterwards, unless there was an error or it has been set anew.

        So an attendant that is called early must set its timer again.
        """
        name = _name(kind, resource)
        at = self._redis.zscore(TIMERS, name)
        yield
        if at is not None:
            self._redis.eval(CLEAR_IF_UNMOVED, 1, TIMERS, name, at)

    def sweep(self) -> None:
        """Queue the timers that are due, and are not in the queue already."""
        now = time.time()
        due = self._redis.eval(TAKE_DUE, 1, TIMERS, now, now + REPEAT_SECONDS)
        if not due:
            return
        queued = {ticket.rpartition("-")[0] for ticket in self._queues.timers.get_job_ids()}
        with self._redis.pipeline() as pipe:
            for name in map(text, due):
                if name not in queued:
                    self._send(pipe, name)
            pipe.execute()

    def _send(self, pipe: Pipeline, name: str) -> None:
        ticket = f"{name}-{secrets.token_hex(4)}"
        enqueue(pipe, self._queues.timers, TASK, name.split("-", 1), ticket)


def _name(kind: str, resource: str) -> str:
    return f"{kind}-{resource}"
