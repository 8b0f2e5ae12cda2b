"""The rq queues. They only carry tickets; our own records say what is still to do.

Timers go first. All other work waits in a queue for its key, and workers take from the keys at
random, so that no key's backlog holds up another.
"""

import random

from redis import Redis
from redis.client import Pipeline
from rq import Queue
from rq.serializers import JSONSerializer

from service.stamps import new_id
from service.store.connection import text

WAKE = "workers.tasks.wake"
TICKET_SECONDS = 600  # the longest that a worker spends on one
LEASE_SECONDS = 8
WORKERS = "riotact:workers"  # scored by when each was last heard from
LEASES = "riotact:lease:"
SWEEP_TURN = "riotact:jobs:sweep"
COPY = "--"  # a ticket is its errand's name, and after this whatever tells its copies apart

_OF_KEY = "riotact-of-"


class Queues:
    def __init__(self, redis: Redis) -> None:
        self._redis = redis
        self.timers = self._queue("riotact-timers")

    def of_key(self, owner: str) -> Queue:
        """Where to send a key's work. If the queue is new, idle workers are woken to hear of it."""
        queue = self._queue(_OF_KEY + owner)
        if self._redis.sadd(Queue.redis_queues_keys, queue.key):
            with self._redis.pipeline() as pipe:
                pipe.multi()
                for _ in range(self.workers()):
                    enqueue(pipe, self.timers, WAKE, [], new_id("wake"))
                pipe.execute()
        return queue

    def in_order(self) -> list[Queue]:
        """All of them, as a worker should try them this time."""
        known = map(text, self._redis.smembers(Queue.redis_queues_keys))
        names = [key.removeprefix(Queue.redis_queue_namespace_prefix) for key in known]
        of_keys = [self._queue(name) for name in names if name.startswith(_OF_KEY)]
        random.shuffle(of_keys)
        return [self.timers, *of_keys]

    def waiting(self) -> set[str]:
        """The errands whose tickets no worker has taken yet."""
        with self._redis.pipeline(transaction=False) as pipe:
            for queue in self.in_order():
                pipe.lrange(queue.key, 0, -1)
            return {_errand(text(ticket)) for tickets in pipe.execute() for ticket in tickets}

    def hold(self, ticket: str) -> None:
        """Say that a live worker has this ticket. It must say so again before the lease ends."""
        self._redis.set(_lease(ticket), 1, ex=LEASE_SECONDS)

    def release(self, ticket: str) -> None:
        self._redis.delete(_lease(ticket))

    def held(self, ticket: str) -> bool:
        return bool(self._redis.exists(_lease(ticket)))

    def workers(self) -> int:
        """How many are alive. rq's own count keeps a killed one for over a minute."""
        return self._redis.zcount(WORKERS, self._redis.time()[0] - LEASE_SECONDS, "+inf")

    def hands(self) -> int:
        """How many chunks one job may have out: enough to busy every worker, and no backlog."""
        return max(2, self.workers())

    def clock_in(self, worker: str) -> None:
        now = self._redis.time()[0]
        with self._redis.pipeline() as pipe:
            pipe.zadd(WORKERS, {worker: now})
            pipe.zremrangebyscore(WORKERS, 0, now - LEASE_SECONDS - 1)
            pipe.execute()

    def clock_out(self, worker: str) -> None:
        self._redis.zrem(WORKERS, worker)

    def _queue(self, name: str) -> Queue:
        return Queue(name, self._redis, serializer=JSONSerializer)


def enqueue(pipe: Pipeline, queue: Queue, task: str, arguments: list[str], ticket: str) -> None:
    queue.enqueue_call(
        task,
        args=arguments,
        job_id=ticket,
        timeout=TICKET_SECONDS,
        result_ttl=0,
        failure_ttl=3600,
        pipeline=pipe,
    )


def _errand(ticket: str) -> str:
    return ticket.partition(COPY)[0]


def _lease(ticket: str) -> str:
    return LEASES + _errand(ticket)
