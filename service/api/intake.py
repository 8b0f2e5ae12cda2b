"""Bounding the work of each request, and the memory of bodies however many arrive at once."""

import json
import threading
from collections.abc import Iterator
from contextlib import AbstractContextManager, contextmanager, nullcontext

from riotact.data.limits import BATCH_BYTES
from riotact.engine.budget import Budget, OverBudget
from riotact.scenarios.reader import Document, read, read_json
from riotact.service.api.observing import notes
from riotact.service.api.problems import Problem

SMALL_BYTES = 128 * 1024  # such a body never waits
WAIT_SECONDS = 20
BYTES_A_VALUE = 5  # a real document has more, so this limit is met only by one built to swell
YAML_VALUES = 1_000_000  # each takes several times the time and memory that it does in JSON
OPEN_WORK = 500_000  # for a request with no key, in the units of `riotact.engine.budget`
KEYED_WORK = 3_000_000
_ASK_FOR_LESS = "Ask for less at once, or use the command line."


class WeightedSemaphore:
    """A semaphore for the threads of a process, from which each takes the amount it needs."""

    def __init__(self, size: int) -> None:
        self._free = size
        self._freed = threading.Condition()

    @contextmanager
    def taken(self, amount: int, seconds: float = WAIT_SECONDS) -> Iterator[None]:
        with self._freed:
            if not self._freed.wait_for(lambda: self._free >= amount, seconds):
                detail = "The server is reading other large bodies. Try again shortly."
                raise Problem(429, "busy", detail, headers={"Retry-After": "5"})
            self._free -= amount
        try:
            yield
        finally:
            with self._freed:
                self._free += amount
                self._freed.notify_all()


_bytes = WeightedSemaphore(3 * BATCH_BYTES)
_reading = WeightedSemaphore(1)  # more would be no quicker, since threads share one interpreter


def room_to_receive(size: int) -> AbstractContextManager[None]:
    return _bytes.taken(size) if size > SMALL_BYTES else nullcontext()


def turn_to_read(size: int) -> AbstractContextManager[None]:
    return _reading.taken(1) if size > SMALL_BYTES else nullcontext()


def allowed_work() -> int:
    return KEYED_WORK if notes().get("caller") else OPEN_WORK


@contextmanager
def bounded(remedy: str = _ASK_FOR_LESS, budget: Budget | None = None) -> Iterator[None]:
    """Allow the work of one request, or of that budget, and refuse one that needs more."""
    try:
        with budget or Budget(allowed_work()):
            yield
    except OverBudget:
        if notes().get("caller"):
            detail = f"This takes more work than one request may. Nothing has changed. {remedy}"
        else:
            detail = "This takes more work than a request with no key may. Send a key or a token."
        raise Problem(413, "too_costly", detail) from None


def read_document(body: bytes, max_bytes: int, called_json: bool) -> Document:
    """Parse a body, unless it would swell. Its punctuation bounds its values."""
    if len(body) <= SMALL_BYTES:
        return read(body, max_bytes, called_json)
    most = max_bytes // BYTES_A_VALUE
    values = sum(map(body.count, (b",", b"[", b"{")))
    if values > most:
        raise Problem(413, "too_large", f"The body may have at most {most:,} values.")
    most = min(most, YAML_VALUES)
    marks = (b":", b"- ", b"-\n", b"-\r", b"-\0", b"?")
    if values <= most and values + sum(map(body.count, marks)) <= most:
        return read(body, max_bytes, called_json)
    try:
        return read_json(body, max_bytes)
    except json.JSONDecodeError as error:
        detail = f"A body with over {most:,} values must be JSON, and this is not: {error}."
        raise Problem(413, "too_large", detail) from None
