"""Documents as compressed bytes, with each scenario and ruleset kept once, by its hash."""

import hashlib
import json
import zlib
from collections.abc import Callable
from typing import Any

import orjson

# A record holds a scenario, which holds a ruleset. They dwarf the rest and seldom differ.
SHARED = ("record", "scenario", "ruleset")
# It ends what orjson wrote. In any other text, orjson might round a vast number.
_BY_ORJSON = b"\n"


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
    encoded = zlib.decompress(packed)
    return orjson.loads(encoded) if encoded.endswith(_BY_ORJSON) else json.loads(encoded)


class Packer:
    """Packs documents, gathering the parts that they share in `parts`, by name."""

    _level = zlib.Z_DEFAULT_COMPRESSION
    _gap: object = None  # what is left in a part's place

    def __init__(self) -> None:
        self.parts: dict[str, bytes] = {}

    def pack(self, document: object) -> bytes:
        return zlib.compress(self._encode(self._split(document)), self._level)

    def put_blob(self, document: object) -> str:
        """Add the document itself to `parts`, and give its name there."""
        encoded = self._encode(self._split(document))
        name = "sha256:" + hashlib.sha256(encoded).hexdigest()
        if name not in self.parts:
            self.parts[name] = zlib.compress(encoded)
        return name

    def _encode(self, value: object) -> bytes:
        return _encode(value)

    def _split(self, document: object) -> list[object]:
        # The names travel beside the document, where no user's text can be taken for one.
        if not isinstance(document, dict):
            return [document, {}]
        names = {
            field: self.put_blob(document[field])
            for field in SHARED
            if isinstance(document.get(field), dict)
        }
        return [document | dict.fromkeys(names, self._gap), names]


class BulkPacker(Packer):
    """Packs thousands of valid documents, several times as fast. It gives a part another name than
    a `Packer` does, so it is not for those that are known by their hash."""

    def _encode(self, value: object) -> bytes:
        try:
            return orjson.dumps(value, option=orjson.OPT_APPEND_NEWLINE)
        except TypeError:
            return _encode(value)


class InputPacker(BulkPacker):
    """Packs documents as they were sent, faults and all, to be kept until a worker takes them."""

    _level = zlib.Z_BEST_SPEED
    _gap = 0  # a null would have each one checked

    def _encode(self, value: object) -> bytes:
        encoded = super()._encode(value)
        # orjson writes null for an infinite number, and that would pass for an absent field.
        if b"null" in encoded and encoded.endswith(_BY_ORJSON) and orjson.loads(encoded) != value:
            return _encode(value)
        return encoded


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
