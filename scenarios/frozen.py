"""Plain data as bytes, for caches in memory: a key to look up, or a copy that nobody can alter.

It is quicker than JSON, but never stored or sent, since its form is Python's own."""

import json
import marshal
from typing import Any

_VERSION = 2  # later ones write equal data differently, by what else refers to it


def freeze(data: Any) -> bytes:
    """Raises TypeError or ValueError for what is not plain data."""
    try:
        return marshal.dumps(data, _VERSION)
    except ValueError:  # it takes no subclass, such as an OrderedDict
        return marshal.dumps(json.loads(json.dumps(data)), _VERSION)


def thaw(frozen: bytes) -> Any:
    return marshal.loads(frozen)
