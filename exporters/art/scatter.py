"""Variety that depends on nothing but the place, so that a map is drawn the same every time."""

import zlib
from collections.abc import Sequence
from typing import TypeVar

from riotact.exporters.art.outlines import Cell

T = TypeVar("T")


def pick(options: Sequence[T], cell: Cell, purpose: str) -> T:
    checksum = zlib.crc32(f"{purpose} {cell[0]} {cell[1]}".encode())
    # A checksum alone is too regular: neighbouring squares would fall into stripes.
    return options[(checksum * 0x9E3779B1 >> 24) % len(options)]
