"""Holding off Python's garbage collector."""

import gc
from collections.abc import Iterator
from contextlib import contextmanager


@contextmanager
def collector_paused() -> Iterator[None]:
    """For short work that makes many objects and no cycles, such as a game's events or a parsed
    batch. Going through them again and again as they pile up adds a fifth or more to its time."""
    if not gc.isenabled():  # by the program, or by another thread, which will put it back
        yield
        return
    gc.disable()
    try:
        yield
    finally:
        gc.enable()
