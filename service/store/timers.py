"""Timers that outlast a restart. Each has a worker handle one resource, at least once.

The workers' `TIMER_HANDLERS` says what each kind calls. A timer stays due until that has
returned, so a worker's death loses nothing. Methods that take a `pipe` go after its `multi()`.
"""

import secrets
import time
from collections.abc import Iterator
from contextlib import contextmanager

from redis import Redis
from redis.client import Pipeline
from rq import Queue
from rq.job import Job

from riotact.service.store.clock import PlayClock
from riotact.service.store.connection import text
from riotact.service.store.queues import COMMON, COPY, Queues, enqueue, queue_name

TASK = "riotact.workers.jobs.tasks.run_timer"
TIMERS = "riotact:timers"  # "kind-resource", scored by when it is due, in play time
FIRED = "riotact:timers:ringing"  # the same, scored by when to queue it again, in Unix time
QUEUE_NAMES = "riotact:timers:queues"  # of each that is in either. One with none has no owner.
TICKETS = "riotact:timers:tickets"  # the last that was sent for each one that has fired
REPEAT_SECONDS = 10

# A repeat that is too far ahead was set before the system clock was put back. A timer that a worker
# holds is left, or slow work would draw in one worker after another.
TAKE_DUE = f"""
local timers, fired, now = KEYS[1], KEYS[2], tonumber(ARGV[1])
for _, name in ipairs(redis.call('ZRANGEBYSCORE', timers, 0, ARGV[2])) do
  redis.call('ZREM', timers, name)
  redis.call('ZADD', fired, 0, name)
end
local held, due = {{}}, {{}}
for index = 3, #ARGV do held[ARGV[index]] = true end
local function take(from, to)
  for _, name in ipairs(redis.call('ZRANGEBYSCORE', fired, from, to)) do
    if not held[name] then
      redis.call('ZADD', fired, now + {REPEAT_SECONDS}, name)
      table.insert(due, name)
    end
  end
end
take(0, now)
take(now + {2 * REPEAT_SECONDS}, '+inf')
return due
"""
# From the first key. Its queue is forgotten unless it is in the second.
REMOVE = """
redis.call('ZREM', KEYS[1], ARGV[1])
if not redis.call('ZSCORE', KEYS[2], ARGV[1]) then redis.call('HDEL', KEYS[3], ARGV[1]) end
"""
# It follows a ticket into its queue, and takes it out again if the one before is still waiting.
ONE_TICKET = """
local tickets, queue, rq_job = unpack(KEYS)
local name, ticket = unpack(ARGV)
local earlier = redis.call('HGET', tickets, name)
if earlier and redis.call('LPOS', queue, earlier, 'RANK', -1) then
  redis.call('LREM', queue, -1, ticket)
  redis.call('DEL', rq_job)
else
  redis.call('HSET', tickets, name, ticket)
end
"""
REMOVE_IF_UNMOVED = f"""
if tonumber(redis.call('ZSCORE', KEYS[1], ARGV[1])) == tonumber(ARGV[2]) then
  redis.call('HDEL', KEYS[4], ARGV[1]){REMOVE}end
"""


class Timers:
    def __init__(self, redis: Redis, queues: Queues, clock: PlayClock) -> None:
        self._redis = redis
        self._queues = queues
        self._clock = clock

    def set(self, pipe: Pipeline, kind: str, resource: str, owner: str, at: float) -> None:
        """In place of any timer of that kind for the resource. A kind has no hyphen."""
        name = _name(kind, resource)
        pipe.zadd(TIMERS, {name: at})
        pipe.hset(QUEUE_NAMES, name, queue_name(owner, urgent=True))

    def clear(self, pipe: Pipeline, kind: str, resource: str) -> None:
        pipe.eval(REMOVE, 3, TIMERS, FIRED, QUEUE_NAMES, _name(kind, resource))

    def fire(
        self, pipe: Pipeline, kind: str, resource: str, owner: str, urgent: bool = True
    ) -> None:
        """Any timer that is set for later stays set. Work that may be slow is not `urgent`: it
        waits behind its owner's other work, or it would hold up the owner's deadlines."""
        name, queue = _name(kind, resource), queue_name(owner, urgent)
        pipe.zadd(FIRED, {name: time.time() + REPEAT_SECONDS})
        pipe.hset(QUEUE_NAMES, name, queue)
        _send(pipe, self._queues.named(queue), name)

    @contextmanager
    def handling(self, kind: str, resource: str) -> Iterator[None]:
        """Mark the timer as handled afterwards, unless there was an error or it has fired anew."""
        name = _name(kind, resource)
        again_at = self._redis.zscore(FIRED, name)
        yield
        if again_at is not None:
            keys = FIRED, TIMERS, QUEUE_NAMES, TICKETS
            self._redis.eval(REMOVE_IF_UNMOVED, 4, *keys, name, again_at)

    def unhandled(self) -> int:
        return self._redis.zcard(FIRED) + self._redis.zcount(TIMERS, 0, self._clock.reached())

    def sweep(self) -> None:
        """Queue the timers that are due or unhandled, unless they are in a queue already."""
        times, held = (time.time(), self._clock.reached()), self._queues.leased()
        due = self._redis.eval(TAKE_DUE, 2, TIMERS, FIRED, *times, *held)
        if not due:
            return
        queued = self._queues.waiting()
        queue_names = [text(queue) or COMMON for queue in self._redis.hmget(QUEUE_NAMES, due)]
        queues = {each: self._queues.named(each) for each in set(queue_names)}
        with self._redis.pipeline() as pipe:
            pipe.multi()
            for name, queue in zip(map(text, due), queue_names, strict=True):
                if name not in queued:
                    _send(pipe, queues[queue], name)
            pipe.execute()


def _send(pipe: Pipeline, queue: Queue, name: str) -> None:
    """However often a timer fires, one ticket waits for it."""
    ticket = name + COPY + secrets.token_hex(4)
    enqueue(pipe, queue, TASK, name.split("-", 1), ticket)
    pipe.eval(ONE_TICKET, 3, TICKETS, queue.key, Job.key_for(ticket), name, ticket)


def _name(kind: str, resource: str) -> str:
    return f"{kind}-{resource}"
