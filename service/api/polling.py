"""Long polls. Each is a sleeping thread, so a process allows many, but not without end."""

import threading
from collections import Counter
from collections.abc import Callable, Iterable, Iterator
from contextlib import contextmanager
from typing import TypeVar

from flask import Response, after_this_request, request

from service.api.call import Call

T = TypeVar("T")

WAITERS = 1000  # in each API process
CALLER_WAITERS = 250  # so that no one key or token takes every place
WAIT_SECONDS = 30

_lock = threading.Lock()
_waiting: Counter[str] = Counter()


def long_poll(
    call: Call, topics: Iterable[str], read: Callable[[], T], enough: Callable[[T], bool]
) -> T:
    """What `read` gives once it is `enough`, or after the query's `wait`. It is read again
    whenever one of the topics is announced."""
    if not call.query["wait"]:
        return read()

    def read_if_admitted() -> T:
        call.check_still_admitted()
        return read()

    with permission_to_wait(call.query["wait"]) as seconds:
        return call.store.news.wait([call.caller, *topics], read_if_admitted, enough, seconds)


def is_news(etag: str) -> bool:
    """Whether the caller lacks the answer that has this ETag."""
    return not request.if_none_match.contains_weak(etag)


@contextmanager
def permission_to_wait(seconds: int) -> Iterator[int]:
    """How long this request may wait. With no place free, not at all: it is told to come back."""
    caller = request.headers.get("Authorization", "").partition(" ")[2].strip()
    with _lock:
        free = _waiting.total() < WAITERS and _waiting[caller] < CALLER_WAITERS
        _waiting[caller] += 1
    try:
        if not free:
            after_this_request(_come_back)
        yield min(seconds, WAIT_SECONDS) if free else 0
    finally:
        with _lock:
            _waiting[caller] -= 1
            if not _waiting[caller]:
                del _waiting[caller]


def _come_back(response: Response) -> Response:
    response.headers["Retry-After"] = "1"
    return response
