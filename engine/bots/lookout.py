"""Where some units stood when last surveyed, laid out so that a search of them is quick."""

from librt.vecs import append, vec
from mypy_extensions import i64

from engine.board import NOWHERE, Square, filled, kings_steps
from engine.mobility import FAR
from engine.position import Unit
from engine.scenario import Scenario


class Lookout:
    def __init__(self, scenario: Scenario) -> None:
        self.board = scenario.board
        self.units = vec[Unit]()
        self._columns = filled(len(scenario.counters), 0)
        self._rows = filled(len(scenario.counters), 0)

    def survey(self, units: list[Unit]) -> None:
        """They must all be on the map."""
        self.units = vec[Unit](units)
        for index in range(i64(len(units))):
            self._columns[index] = self.board.column_of[units[index].at]
            self._rows[index] = self.board.row_of[units[index].at]

    def within(self, square: Square, reach: i64) -> vec[Unit]:
        """Some may have moved, or gone, since the survey."""
        columns, rows = self._columns, self._rows
        column, row = self.board.column_of[square], self.board.row_of[square]
        near = vec[Unit](capacity=8)
        for index in range(i64(len(self.units))):
            if -reach <= columns[index] - column <= reach and -reach <= rows[index] - row <= reach:
                near = append(near, self.units[index])
        return near

    def distance_from(self, square: Square) -> i64:
        """To the nearest; FAR if there is none."""
        columns, rows = self._columns, self._rows
        column, row = self.board.column_of[square], self.board.row_of[square]
        least: i64 = FAR
        for index in range(i64(len(self.units))):
            least = min(least, kings_steps(columns[index] - column, rows[index] - row))
        return least

    def most_alluring(self, square: Square, lures: vec[i64]) -> Square:
        """The square of the one whose lure is greatest, after fading with distance."""
        columns, rows = self._columns, self._rows
        column, row = self.board.column_of[square], self.board.row_of[square]
        best: i64 = -1
        best_lure: i64 = 0
        best_fading: i64 = 1
        for index in range(i64(len(self.units))):
            steps = 2 + kings_steps(columns[index] - column, rows[index] - row)
            if lures[index] * best_fading > best_lure * steps * steps:
                best, best_lure, best_fading = index, lures[index], steps * steps
        return NOWHERE if best < 0 else self.units[best].at
