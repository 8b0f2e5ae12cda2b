"""The rq queues. They only carry tickets; a job's own record says what is still to do."""

from redis import Redis
from redis.client import Pipeline
from rq import Queue
from rq.serializers import JSONSerializer

from service.store.job import Chunk, Job

TASK = "workers.tasks.work_on"
CHUNK_TIMEOUT = 600
LEASE_SECONDS = 8
WORKERS = "riotact:workers"  # scored by when each was last heard from
LEASES = "riotact:lease:"
SWEEP_TURN = "riotact:jobs:sweep"


class Queues:
    def __init__(self, redis: Redis) -> None:
        self._redis = redis
        self.timers = Queue("riotact-timers", redis, serializer=JSONSerializer)
        # A new job's first chunks go ahead of the later chunks of long ones.
        self.prompt = Queue("riotact-prompt", redis, serializer=JSONSerializer)
        self.bulk = Queue("riotact-bulk", redis, serializer=JSONSerializer)
        self.in_order = [self.timers, self.prompt, self.bulk]

    def workers(self) -> int:
        """How many are alive. rq's own count keeps a killed one for over a minute."""
        return self._redis.zcount(WORKERS, self._redis.time()[0] - LEASE_SECONDS, "+inf")

    def clock_in(self, worker: str) -> None:
        now = self._redis.time()[0]
        with self._redis.pipeline() as pipe:
            pipe.zadd(WORKERS, {worker: now})
            pipe.zremrangebyscore(WORKERS, 0, now - LEASE_SECONDS - 1)
            pipe.execute()

    def clock_out(self, worker: str) -> None:
        self._redis.zrem(WORKERS, worker)

    def hands(self) -> int:
        """How many chunks one job may have out: enough to busy every worker, and no backlog."""
        return max(2, self.workers())

    def send(self, pipe: Pipeline, job: Job, chunk: Chunk) -> None:
        queue = self.bulk if job.done else self.prompt
        enqueue(pipe, queue, TASK, [job.id, chunk.ticket], chunk.ticket)

    def waiting(self) -> set[str]:
        """The tickets that no worker has taken yet."""
        return {ticket for queue in self.in_order for ticket in queue.get_job_ids()}

    def hold(self, ticket: str) -> None:
        """Say that a live worker has this ticket. It must say so again before the lease ends."""
        self._redis.set(_lease(ticket), 1, ex=LEASE_SECONDS)

    def release(self, ticket: str) -> None:
        self._redis.delete(_lease(ticket))

    def held(self, ticket: str) -> bool:
        return bool(self._redis.exists(_lease(ticket)))


def enqueue(pipe: Pipeline, queue: Queue, task: str, arguments: list[str], ticket: str) -> None:
    queue.enqueue_call(
        task,
        args=arguments,
        job_id=ticket,
        timeout=CHUNK_TIMEOUT,
        result_ttl=0,
        failure_ttl=3600,
        pipeline=pipe,
    )


def _lease(ticket: str) -> str:
    return LEASES + ticket
