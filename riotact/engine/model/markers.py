"""Things on the map that are not units."""

from typing import Final

from mypy_extensions import i64

from riotact.engine.model.board import Square
from riotact.engine.model.ruleset import UnitType

# Each kind of marker has a bit in `Position.marks`, so that a square is tested in one step.
GAS_BIT: Final = 1
BARRICADE_BIT: Final = 2
FIRE_BIT: Final = 4
BARRIER_BIT: Final = 8

NOBODY: Final[i64] = -1


class MarkerType:
    """A kind of marker. `stops` has the gaits of those that cannot be in its square."""

    def __init__(self, name: str, bit: i64, stops: i64 = 0, lasts_overnight: bool = False) -> None:
        self.name = name
        self.bit = bit
        self._stops = stops
        self.lasts_overnight = lasts_overnight

    def keeps_out(self, unit_type: UnitType) -> bool:
        return unit_type.gait & self._stops != 0


class Marker:
    """A marker on the map. It is never changed once made, so positions share it."""

    def __init__(self, kind: MarkerType, at: Square, side: i64 = NOBODY, old: bool = False) -> None:
        self.type = kind
        self.at = at
        self.side = side  # who put it there
        self.old = old


def marker_key(square: Square, bit: i64) -> i64:
    """A number for a kind of marker in a square. Records' checksums are made from it."""
    return square * 256 + bit


GAS: Final = MarkerType("gas", GAS_BIT)
