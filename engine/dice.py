"""Dice: thrown at a table, or drawn from a seed in a way that anyone can repeat."""

from hashlib import blake2b
from typing import Final

from mypy_extensions import i64

from engine.plain import Json

SEEDED_SCHEME: Final = "blake2b-1"
TABLE_SCHEME: Final = "table"


class OutOfDice(Exception):
    """The rules call for a roll that the table has not made yet."""


class Dice:
    def __init__(self) -> None:
        self.used: i64 = 0

    def roll(self) -> i64:
        raise NotImplementedError


class TableDice(Dice):
    def __init__(self, rolls: list[int]) -> None:
        super().__init__()
        self.rolls = rolls

    def roll(self) -> i64:
        if self.used == len(self.rolls):
            raise OutOfDice
        self.used += 1
        return self.rolls[self.used - 1]


class SeededDice(Dice):
    """Keyed BLAKE2b in counter mode. Stored records depend on every detail: see docs/records.md."""

    def __init__(self, seed: str) -> None:
        super().__init__()
        self._key = blake2b(seed.encode(), digest_size=32).digest()
        self._blocks = 0
        self._block = b""
        self._next: i64 = 0

    def roll(self) -> i64:
        while True:
            if self._next == len(self._block):
                self._block = blake2b(self._blocks.to_bytes(8, "big"), key=self._key).digest()
                self._blocks += 1
                self._next = 0
            byte: i64 = self._block[self._next]
            self._next += 1
            if byte < 252:  # the last four values would favour the low faces
                self.used += 1
                return byte % 6 + 1

    def bookmark(self) -> list[int]:
        return [self.used, self._blocks, self._next]

    def return_to(self, bookmark: list[int]) -> None:
        """On new dice with the same seed, without making the earlier rolls again."""
        used, blocks, offset = bookmark
        if blocks:
            self._blocks = blocks - 1
            self.roll()  # which draws that block again
            self.used, self._next = used, offset


def dice_from(document: Json) -> Dice:
    return TableDice(document["rolls"]) if "rolls" in document else SeededDice(document["seed"])
