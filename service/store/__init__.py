"""What the server keeps in Redis: keys, documents, jobs and receipts."""

from redis import Redis

from service.store.documents import Documents
from service.store.jobs import Jobs
from service.store.keys import Keys


class Store:
    """The parts of the store, over one connection pool."""

    def __init__(self, redis: Redis) -> None:
        self.redis = redis
        self.keys = Keys(redis)
        self.documents = Documents(redis)
        self.jobs = Jobs(redis)
