"""The backup format: gzip, with a JSON object on each line. Nothing here touches Redis.

A header comes first, then the entries, and last a seal with the SHA-256 of all that went before.
"""

import base64
import gzip
import hashlib
import json
import time
import zlib
from collections.abc import Iterable, Iterator
from dataclasses import dataclass
from datetime import datetime
from importlib.metadata import version
from itertools import chain
from typing import IO

from riotact.engine.plain import Json
from riotact.stamps import timestamp

NAME = "riotact-backup"
VERSION = 1
PREFIX = "riotact:"
LINE_BYTES = 700_000_000  # Redis's largest value, in base 64
WIDTHS = {"string": 1, "list": 1, "set": 1, "hash": 2, "zset": 2}  # of each type's items


class BadBackup(Exception):
    """The message says what is wrong with the file."""


@dataclass(frozen=True)
class Entry:
    """Some of a key's items. A large key has several entries, one after another."""

    key: str
    type: str
    items: list[bytes]  # for a hash, fields and values in turn; for a zset, scores and members
    expires_at: int | None = None  # in Unix milliseconds


@dataclass(frozen=True)
class Header:
    store_format: int
    made_at: float


def write(file: IO[bytes], store_format: int, entries: Iterable[Entry]) -> None:
    header = {"format": NAME, "version": VERSION, "store_format": store_format}
    header |= {"release": version("riotact"), "made_at": timestamp(time.time())}
    digest = hashlib.sha256()
    with gzip.GzipFile("", "wb", compresslevel=1, fileobj=file) as zipped:
        for text in chain([json.dumps(header)], map(_encoded, entries)):
            line = text.encode() + b"\n"
            digest.update(line)
            zipped.write(line)
        zipped.write(json.dumps({"sha256": digest.hexdigest()}).encode() + b"\n")


def read_header(file: IO[bytes], store_format: int) -> Header:
    """`store_format` is the newest that the caller can read."""
    return _header(next(_lines(file), b""), store_format)


def read(file: IO[bytes], store_format: int) -> Iterator[Entry]:
    """Raises BadBackup, perhaps only after the last entry: read it through before using it."""
    lines = _lines(file)
    first = next(lines, b"")
    _header(first, store_format)
    digest = hashlib.sha256(first)
    for number, line in enumerate(lines, 2):
        try:
            fields = json.loads(line)
            if "sha256" in fields:
                if fields["sha256"] != digest.hexdigest() or next(lines, None):
                    raise BadBackup("It is damaged: its checksum does not match.")
                return
            entry = _decoded(fields)
        except (ValueError, TypeError, KeyError, AttributeError, RecursionError) as error:
            raise BadBackup(f"It is damaged at line {number}.") from error
        digest.update(line)
        yield entry
    raise BadBackup("It is cut short.")


def _lines(file: IO[bytes]) -> Iterator[bytes]:
    try:
        with gzip.GzipFile(fileobj=file, mode="rb") as zipped:
            while line := zipped.readline(LINE_BYTES):
                yield line
    except EOFError as error:
        raise BadBackup("It is cut short.") from error
    except (gzip.BadGzipFile, zlib.error) as error:
        raise BadBackup(f"It is damaged, or is not a riotact backup: {error}.") from error


def _header(line: bytes, store_format: int) -> Header:
    try:
        header = json.loads(line)
    except (ValueError, RecursionError):
        header = None
    if not isinstance(header, dict) or header.get("format") != NAME:
        raise BadBackup("It is not a riotact backup.")
    if header.get("version") != VERSION or header.get("store_format") not in range(
        1, store_format + 1
    ):
        raise BadBackup("A later release of riotact made it. Upgrade riotact to restore it.")
    try:
        return Header(header["store_format"], datetime.fromisoformat(header["made_at"]).timestamp())
    except (KeyError, TypeError, ValueError) as error:
        raise BadBackup("It is damaged at line 1.") from error


def _encoded(entry: Entry) -> str:
    items = [base64.b64encode(item).decode() for item in entry.items]
    return json.dumps(vars(entry) | {"items": items})


def _decoded(fields: Json) -> Entry:
    items = [base64.b64decode(item, validate=True) for item in fields["items"]]
    entry = Entry(fields["key"], fields["type"], items, fields["expires_at"])
    whole = items and not len(items) % WIDTHS[entry.type]
    if not (whole and entry.key.startswith(PREFIX) and isinstance(entry.expires_at, int | None)):
        raise ValueError(entry.key)
    return entry
