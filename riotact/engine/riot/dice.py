"""The riot's dice, which read from 0: thrown at a table, or drawn from a seed."""

from typing import Final

from mypy_extensions import i64

from riotact.data.records import DiceData
from riotact.engine.model.dice import OutOfDice, Stream, reseeds_of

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
    def __init__(self, seed: str, reseeds: dict[int, str] | None = None) -> None:
        super().__init__()
        self._stream = Stream(seed)
        self._reseeds = reseeds

    def roll(self, faces: i64) -> i64:
        if self._reseeds is not None and self.used in self._reseeds:
            self._stream = Stream(self._reseeds[self.used])
        self.used += 1
        return self._stream.below(faces)


def riot_dice_from(document: DiceData) -> RiotDice:
    if "rolls" in document:
        return TableRiotDice(document["rolls"])
    return SeededRiotDice(document["seed"], reseeds_of(document))
