"""The riot's dice, which read from 0: thrown at a table, or drawn from a seed."""

from hashlib import blake2b
from typing import Final

from mypy_extensions import i64

from engine.dice import OutOfDice
from engine.plain import Json

D10: Final = 10
D100: Final = 100


class WrongDie(Exception):
    """The table's next roll is more than the die that is called for can show."""


class RiotDice:
    def __init__(self) -> None:
        self.used: i64 = 0

    def roll(self, faces: i64) -> i64:
        raise NotImplementedError


class TableRiotDice(RiotDice):
    def __init__(self, rolls: list[int]) -> None:
        super().__init__()
        self.rolls = rolls

    def roll(self, faces: i64) -> i64:
        if self.used == len(self.rolls):
            raise OutOfDice
        if self.rolls[self.used] >= faces:
            raise WrongDie
        self.used += 1
        return self.rolls[self.used - 1]


class SeededRiotDice(RiotDice):
    """The bytes of the street game's dice. Stored records depend on every detail."""

    def __init__(self, seed: str) -> None:
        super().__init__()
        self._key = blake2b(seed.encode(), digest_size=32).digest()
        self._blocks = 0
        self._block = b""
        self._next: i64 = 64

    def roll(self, faces: i64) -> i64:
        while True:
            if self._next == 64:
                self._block = blake2b(self._blocks.to_bytes(8, "big"), key=self._key).digest()
                self._blocks += 1
                self._next = 0
            byte: i64 = self._block[self._next]
            self._next += 1
            if byte < 256 - 256 % faces:  # the values past that would favour the low faces
                self.used += 1
                return byte % faces


def riot_dice_from(document: Json) -> RiotDice:
    if "rolls" in document:
        return TableRiotDice(document["rolls"])
    return SeededRiotDice(document["seed"])
