"""How much one caller may ask of the server: requests, storage and unfinished jobs."""

import math
import threading
import time

from flask import current_app, request

from service.api.call import Call
from service.api.problems import Problem
from service.settings import MEGABYTE, Settings
from service.store import ledger
from service.store.connection import is_nearly_full
from service.store.keys import Key

MINUTE = 60


class Pacer:
    """A minute's requests may come at once. It counts in one process, so as to cost no write."""

    def __init__(self, per_minute: int) -> None:
        self._cost = MINUTE / per_minute
        self._lock = threading.Lock()
        self._paid_off_at: dict[str, float] = {}
        self._tidy_at = 0.0

    def delay(self, caller: str, now: float) -> float:
        """Count a request and give 0, or else give the seconds until one would be allowed."""
        with self._lock:
            if now > self._tidy_at:
                self._paid_off_at = {who: at for who, at in self._paid_off_at.items() if at > now}
                self._tidy_at = now + MINUTE
            owed = max(self._paid_off_at.get(caller, now) - now, 0) + self._cost
            if owed > MINUTE:
                return owed - MINUTE
            self._paid_off_at[caller] = now + owed
            return 0


def settings() -> Settings:
    found: Settings = current_app.extensions["settings"]
    return found


def check_pace(call: Call) -> None:
    """A wrong secret counts against the address, or each guess would have a fresh allowance."""
    caller = call.known.id if call.known else str(request.remote_addr)
    if delay := current_app.extensions["pacer"].delay(caller, time.monotonic()):
        detail = f"You may make {settings().requests_per_minute:,} requests a minute."
        raise Problem(429, "rate_limited", detail, headers={"Retry-After": str(math.ceil(delay))})


def quota_bytes(key: Key) -> int:
    return MEGABYTE * (settings().quota_mb if key.quota_mb is None else key.quota_mb)


def check_storage(call: Call) -> None:
    """Before anything new is stored. What is under way may go on growing, so no game is stuck."""
    bearer = call.bearer
    key = bearer if isinstance(bearer, Key) else call.store.keys.get(bearer.owner)
    if key and (stored := ledger.stored_bytes(call.store.redis, key.id)) >= quota_bytes(key):
        detail = (
            f"This key has stored {stored:,} bytes, and its quota is {quota_bytes(key):,}. Delete "
            "games, riots, tournaments or jobs' results, or ask the operator for more."
        )
        raise Problem(413, "over_quota", detail)
    if is_nearly_full(call.store.redis):
        detail = "The store is full, and takes nothing new until something is deleted."
        raise Problem(503, "unavailable", detail, headers={"Retry-After": str(MINUTE)})


def check_queue(call: Call) -> None:
    most = settings().unfinished_jobs
    if call.store.jobs.unfinished(call.key.id) >= most:
        detail = f"A key may have {most:,} unfinished jobs. Wait for one to end, or cancel one."
        raise Problem(429, "too_many_jobs", detail, headers={"Retry-After": "5"})
