"""Where some units stood when last surveyed, filed by district so that the time to find those near
a square does not grow with the map."""

from typing import Final

from librt.vecs import vec
from mypy_extensions import i64

from engine.board import NOWHERE, Square, filled, kings_steps
from engine.position import Unit
from engine.scenario import Scenario

# Beyond this many squares, all distances are alike.
HORIZON: Final = 10
_DISTRICT_BITS: Final = 4  # a district is 16 squares by 16
_END: Final = -1


class Lookout:
    """`search` finds some of its units, which `found` then gives one by one. That spares a list."""

    def __init__(self, scenario: Scenario) -> None:
        board, most = scenario.board, len(scenario.counters)
        self.board = board
        self.units: list[Unit] = []
        self._across: i64 = (board.width >> _DISTRICT_BITS) + 1
        self._down: i64 = (board.height >> _DISTRICT_BITS) + 1
        self._first = filled(self._across * self._down, _END)  # in each district
        self._next = filled(most, _END)
        self._columns = filled(most, 0)
        self._rows = filled(most, 0)
        self._found = filled(most + 1, 0)
        self._steps = filled(most + 1, 0)
        self._count: i64 = 0
        self._scanned: Square = NOWHERE  # if the last search went to the horizon

    def survey(self, units: list[Unit]) -> None:
        """They must all be on the map."""
        self.units, self._scanned = units, NOWHERE
        for district in range(self._across * self._down):
            self._first[district] = _END
        for index in range(i64(len(units)) - 1, -1, -1):
            square = units[index].at
            column, row = self.board.column_of[square], self.board.row_of[square]
            district = (row >> _DISTRICT_BITS) * self._across + (column >> _DISTRICT_BITS)
            self._columns[index], self._rows[index] = column, row
            self._next[index], self._first[district] = self._first[district], index

    def search(self, square: Square, reach: i64) -> i64:
        """How many were within reach. Some may have moved, or gone, since the survey."""
        columns, rows, following = self._columns, self._rows, self._next
        found, steps = self._found, self._steps
        column, row = self.board.column_of[square], self.board.row_of[square]
        west = max(column - reach, i64(0)) >> _DISTRICT_BITS
        north = max(row - reach, i64(0)) >> _DISTRICT_BITS
        east = min((column + reach >> _DISTRICT_BITS) + 1, self._across)
        count: i64 = 0
        for y in range(north, min((row + reach >> _DISTRICT_BITS) + 1, self._down)):
            for x in range(west, east):
                index = self._first[y * self._across + x]
                while index != _END:
                    distance = kings_steps(columns[index] - column, rows[index] - row)
                    found[count], steps[count] = index, distance
                    count += i64(distance <= reach)  # a branch here would often be mispredicted
                    index = following[index]
        self._count, self._scanned = count, square if reach == HORIZON else NOWHERE
        return count

    def found(self, place: i64) -> Unit:
        return self.units[self._found[place]]

    def distance_from(self, square: Square) -> i64:
        """To the nearest, or just past the horizon."""
        least: i64 = HORIZON + 1
        for place in range(self.search(square, HORIZON)):
            least = min(least, self._steps[place])
        return least

    def most_alluring(self, square: Square, lures: vec[i64]) -> Square:
        """The square of the one whose lure is greatest, after fading with distance. It looks past
        the horizon only if there is nobody nearer."""
        count = self._count if square == self._scanned else self.search(square, HORIZON)
        reach: i64 = HORIZON
        while count == 0 and len(self.units) > 0:
            reach *= 2
            count = self.search(square, reach)
        best: i64 = -1
        best_lure: i64 = 0
        best_fading: i64 = 1
        for place in range(count):
            lure, steps = lures[self._found[place]], 2 + self._steps[place]
            if lure * best_fading > best_lure * steps * steps:
                best, best_lure, best_fading = place, lure, steps * steps
        return NOWHERE if best < 0 else self.found(best).at
