"""What the server keeps in Redis."""

from redis import Redis

from service.store.clock import PlayClock
from service.store.documents import Documents
from service.store.feeds import Feeds
from service.store.games import Games
from service.store.jobs import Jobs
from service.store.keys import Keys
from service.store.news import News
from service.store.queues import Queues
from service.store.riots import Riots
from service.store.timers import Timers
from service.store.tokens import Tokens
from service.store.tournaments import Tournaments


class Store:
    """The parts of the store, over one connection pool."""

    def __init__(self, redis: Redis) -> None:
        self.redis = redis
        self.clock = PlayClock(redis)
        self.keys = Keys(redis)
        self.tokens = Tokens(redis)
        self.news = News(redis)
        self.feeds = Feeds(redis, self.clock)
        self.documents = Documents(redis)
        self.queues = Queues(redis)
        self.jobs = Jobs(redis, self.queues)
        self.timers = Timers(redis, self.queues, self.clock)
        self.games = Games(redis, self.documents)
        self.riots = Riots(redis)
        self.tournaments = Tournaments(redis)
