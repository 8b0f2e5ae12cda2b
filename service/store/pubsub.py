"""Waking those who wait for a change. One subscription serves all the threads of a process."""

import threading
import time
from collections.abc import Callable, Iterable, Iterator
from contextlib import contextmanager
from typing import TypeVar

from redis import Redis, RedisError
from redis.client import Pipeline

from riotact.service.store.connection import text

T = TypeVar("T")

CHANNEL = "riotact:news"
LISTEN_SECONDS = 10
RECONNECT_SECONDS = 0.5


def announce(pipe: Pipeline, *topics: str) -> None:
    """Wake whoever waits on these ids, once the transaction is applied."""
    pipe.publish(CHANNEL, " ".join(topics))


class PubSub:
    def __init__(self, redis: Redis) -> None:
        self._redis = redis
        self._lock = threading.Lock()
        self._waiters: dict[str, set[threading.Event]] = {}
        self._listener: threading.Thread | None = None

    def wait(
        self,
        topics: Iterable[str],
        read: Callable[[], T],
        enough: Callable[[T], bool],
        seconds: int,
    ) -> T:
        """What `read` gives once it is `enough`, or what it last gave when the time is up."""
        deadline = time.monotonic() + seconds
        with self._waiter(set(topics)) as woken:
            while not enough(found := read()) and woken.wait(deadline - time.monotonic()):
                woken.clear()
            return found

    @contextmanager
    def _waiter(self, topics: set[str]) -> Iterator[threading.Event]:
        """An event that is set whenever one of the topics is announced."""
        waiter = threading.Event()
        with self._lock:
            for topic in topics:
                self._waiters.setdefault(topic, set()).add(waiter)
            # Started on first use, since a thread does not survive gunicorn's fork.
            if self._listener is None or not self._listener.is_alive():
                self._listener = threading.Thread(target=self._listen, daemon=True)
                self._listener.start()
        try:
            yield waiter
        finally:
            with self._lock:
                for topic in topics:
                    self._waiters[topic].discard(waiter)
                    if not self._waiters[topic]:
                        del self._waiters[topic]

    def _listen(self) -> None:
        while True:
            try:
                with self._redis.pubsub() as subscription:
                    subscription.subscribe(CHANNEL)
                    while True:
                        if message := subscription.get_message(timeout=LISTEN_SECONDS):
                            # A new subscription may have missed anything, so all look again.
                            fresh = message["type"] == "subscribe"
                            self._wake(None if fresh else text(message["data"]).split())
            except RedisError:
                time.sleep(RECONNECT_SECONDS)

    def _wake(self, topics: list[str] | None) -> None:
        with self._lock:
            for topic in self._waiters if topics is None else topics:
                for waiter in self._waiters.get(topic, ()):
                    waiter.set()
