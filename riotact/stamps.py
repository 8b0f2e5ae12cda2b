"""Ids, names and times for the things that the server makes."""

import re
import secrets
import time
import unicodedata
from datetime import UTC, datetime


def new_id(prefix: str) -> str:
    """An id that sorts by the time it was made, so that it can serve as a cursor."""
    return f"{prefix}_{time.time_ns() // 1000:013x}{secrets.token_hex(4)}"


def slug(name: str) -> str:
    """A name cut down to what is safe in an id, a path or a header."""
    plain = unicodedata.normalize("NFKD", name).encode("ascii", "ignore").decode().lower()
    return "-".join(re.findall(r"[a-z0-9]+", plain))[:24].rstrip("-") or "untitled"


def timestamp(seconds: float) -> str:
    """A Unix time in RFC 3339 form."""
    moment = datetime.fromtimestamp(seconds, UTC)
    return moment.isoformat(timespec="milliseconds").replace("+00:00", "Z")


def to_the_minute(seconds: float) -> str:
    """A Unix time in UTC, for people to read."""
    return timestamp(seconds)[:16].replace("T", " ")
