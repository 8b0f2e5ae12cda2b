"""Long polls. Each holds a thread, so only so many may wait at once."""

import threading
from collections.abc import Iterator
from contextlib import contextmanager

from flask import Response, after_this_request

WAITERS = 48  # in each API process
WAIT_SECONDS = 30

_seats = threading.BoundedSemaphore(WAITERS)


@contextmanager
def permission_to_wait(seconds: int) -> Iterator[int]:
    """How long this request may wait. With no seat free, not at all: it is told to come back."""
    if not _seats.acquire(blocking=False):
        after_this_request(_come_back)
        yield 0
        return
    try:
        yield min(seconds, WAIT_SECONDS)
    finally:
        _seats.release()


def _come_back(response: Response) -> Response:
    response.headers["Retry-After"] = "1"
    return response
