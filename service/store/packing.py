"""Documents as compressed bytes, with each scenario and ruleset kept once, by its hash."""

import hashlib
import json
import zlib
from collections.abc import Callable
from typing import Any

import orjson

# A record holds a scenario, which holds a ruleset. They dwarf the rest and seldom differ.
SHARED = ("record", "scenario", "ruleset")


class Gone(LookupError):
    """It was deleted, or expired, while it was being read."""


def quick_json(value: object) -> bytes:
    """Several times quicker than `json`, which takes over for half a character or a vast number."""
    try:
        return orjson.dumps(value, option=orjson.OPT_NON_STR_KEYS)
    except TypeError:
        return _encode(value)


def pack(value: object) -> bytes:
    return zlib.compress(_encode(value))


def unpack(packed: bytes | str | None) -> Any:
    if not isinstance(packed, bytes):
        raise Gone("The store no longer holds this value.")
    return json.loads(zlib.decompress(packed))


class Packer:
    """Packs documents, gathering the parts that they share in `parts`, by name."""

    def __init__(self) -> None:
        self.parts: dict[str, bytes] = {}

    def pack(self, document: object) -> bytes:
        return pack(self._split(document))

    def put_blob(self, document: object) -> str:
        """Add the document itself to `parts`, and give its name there."""
        encoded = _encode(self._split(document))
        name = "sha256:" + hashlib.sha256(encoded).hexdigest()
        if name not in self.parts:
            self.parts[name] = zlib.compress(encoded)
        return name

    def _split(self, document: object) -> tuple[object, dict[str, str]]:
        # The names travel beside the document, where no user's text can be taken for one.
        if not isinstance(document, dict):
            return document, {}
        names = {
            field: self.put_blob(document[field])
            for field in SHARED
            if isinstance(document.get(field), dict)
        }
        return document | dict.fromkeys(names), names


class Unpacker:
    """Puts together what a `Packer` took apart, fetching each part once."""

    def __init__(self, fetch: Callable[[str], bytes | str | None]) -> None:
        self._fetch = fetch
        self._parts: dict[str, Any] = {}

    def unpack(self, packed: bytes | str | None) -> Any:
        document, names = unpack(packed)
        for field, name in names.items():
            document[field] = self.part(name)
        return document

    def part(self, name: str) -> Any:
        if name not in self._parts:
            self._parts[name] = self.unpack(self._fetch(name))
        return self._parts[name]


def _encode(value: object) -> bytes:
    return json.dumps(value, separators=(",", ":")).encode()
