"""What a complete record claims of its outcome, and whether a replay bears that out."""

import struct
from collections.abc import Iterable
from typing import TypeVar, cast

from riotact.data.records import Claims
from riotact.data.rulings import Divergence

CLAIMS = ("digest", "trail")
MARK_DIGITS = 4  # of the trail, for each order

AnyRecord = TypeVar("AnyRecord", bound=Claims)


def without_claims(record: AnyRecord) -> AnyRecord:
    return cast(AnyRecord, {key: value for key, value in record.items() if key not in CLAIMS})


def marks_of(record: Claims) -> list[str]:
    trail = record.get("trail", "").lower()
    return [trail[start : start + MARK_DIGITS] for start in range(0, len(trail), MARK_DIGITS)]


def trail_of(marks: Iterable[int]) -> str:
    """A record's `trail`. An empty one is left out."""
    listed = list(marks)
    return struct.pack(f">{len(listed)}H", *listed).hex()


def divergence(record: Claims, marks: list[str], digest: str | None) -> Divergence | None:
    """Where a replay with these marks first leaves the game that the record describes. It gives
    no `digest` if it ends at another order than the record's claims do."""
    for index, (claimed, found) in enumerate(zip(marks_of(record), marks, strict=False)):
        if claimed != found:
            return {"order": index, "message": f"Order {index} no longer has its recorded outcome."}
    if digest and record.get("digest", digest).lower() != digest:
        return {"order": None, "message": "The outcome is not the one that the digest records."}
    return None
