"""Waking those who wait for a change. One subscription serves all the threads of a process."""

import threading
import time
from collections.abc import Callable, Iterable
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
        self._bells: dict[str, set[threading.Event]] = {}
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
        bell, topics = threading.Event(), set(topics)
        self._hang(bell, topics)
        try:
            while not enough(found := read()) and bell.wait(deadline - time.monotonic()):
                bell.clear()
            return found
        finally:
            self._take_down(bell, topics)

    def _hang(self, bell: threading.Event, topics: set[str]) -> None:
        with self._lock:
            for topic in topics:
                self._bells.setdefault(topic, set()).add(bell)
            # Started on first use, since a thread does not survive gunicorn's fork.
            if self._listener is None or not self._listener.is_alive():
                self._listener = threading.Thread(target=self._listen, daemon=True)
                self._listener.start()

    def _take_down(self, bell: threading.Event, topics: set[str]) -> None:
        with self._lock:
            for topic in topics:
                self._bells[topic].discard(bell)
                if not self._bells[topic]:
                    del self._bells[topic]

    def _listen(self) -> None:
        while True:
            try:
                with self._redis.pubsub() as subscription:
                    subscription.subscribe(CHANNEL)
                    while True:
                        if message := subscription.get_message(timeout=LISTEN_SECONDS):
                            # A new subscription may have missed anything, so all look again.
                            fresh = message["type"] == "subscribe"
                            self._ring(None if fresh else text(message["data"]).split())
            except RedisError:
                time.sleep(RECONNECT_SECONDS)

    def _ring(self, topics: list[str] | None) -> None:
        with self._lock:
            for topic in self._bells if topics is None else topics:
                for bell in self._bells.get(topic, ()):
                    bell.set()
