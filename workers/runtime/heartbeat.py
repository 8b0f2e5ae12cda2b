"""Keeps play time running for as long as a player's move would be taken."""

import http.client
import time
from collections.abc import Iterable
from contextlib import closing, suppress
from wsgiref.types import StartResponse, WSGIApplication, WSGIEnvironment

from redis import RedisError

from riotact.service.store.clock import HEARTBEAT_SECONDS, LONGEST_GAP, PlayClock
from riotact.service.store.connection import connect, is_nearly_full

PING = "/.ping"
PATIENCE = LONGEST_GAP / 2  # with the API, and again with Redis
# Near its limit, Redis may take a heartbeat and refuse a move, which is larger.
FULLEST = 0.97


class Heartbeat:
    """It calls the API as a player does, so an API that hangs or is swamped stops the clocks."""

    def __init__(self, redis_url: str, host: str, port: int) -> None:
        self._redis = connect(redis_url, timeout=PATIENCE)
        self._host, self._port = host, port
        self._unbroken = False
        self._due = 0.0

    def beat_if_due(self) -> None:
        if time.monotonic() < self._due:
            return
        self._due = time.monotonic() + HEARTBEAT_SECONDS
        unbroken, self._unbroken = self._unbroken, False
        with suppress(RedisError):
            if self.api_answers() and not is_nearly_full(self._redis, FULLEST):
                PlayClock(self._redis).beat(unbroken)
                self._unbroken = True

    def api_answers(self) -> bool:
        with closing(http.client.HTTPConnection(self._host, self._port, PATIENCE)) as api:
            try:
                api.request("GET", PING)
                api.getresponse().read()
            except (OSError, http.client.HTTPException):
                return False
        return True


def answering_pings(application: WSGIApplication) -> WSGIApplication:
    """A ping is answered ahead of the application, so it is neither logged nor rate-limited."""

    def answer(environ: WSGIEnvironment, start_response: StartResponse) -> Iterable[bytes]:
        if environ.get("PATH_INFO") != PING:
            return application(environ, start_response)
        start_response("204 No Content", [])
        return []

    return answer
