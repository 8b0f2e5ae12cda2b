"""What each unit did in a series of games, and where. It is kept in flat tables, to cost little."""

from typing import Final

from librt.vecs import vec
from mypy_extensions import i64

from riotact.engine.model.board import NOWHERE, filled
from riotact.engine.model.game import FINISHED, FIRE, Order, Position, Scenario
from riotact.engine.model.units import Unit
from riotact.engine.orders.base import UnitOrder
from riotact.engine.orders.end_turn import EndTurn
from riotact.engine.orders.move import Move

Counts = dict[str, int]

STATISTICS: Final = ["moves", "assaults", "attacks", "eliminated", "exited", "wia", "kia"]
_MOVES: Final = 0
_ASSAULTS: Final = 1
_ATTACKS: Final = 2
_ELIMINATED: Final = 3
_EXITED: Final = 4
_WIA: Final = 5
_KIA: Final = 6
_ROW_LENGTH: Final = 7


class Census:
    def __init__(self, scenario: Scenario) -> None:
        self.scenario = scenario
        units, cells = len(scenario.counters), len(scenario.sides) * scenario.board.size
        self._size = scenario.board.size
        self._totals = filled(units * _ROW_LENGTH, 0)
        # By side and square.
        self._presence = filled(cells, 0)
        self._casualties = filled(cells, 0)
        self._eliminations = filled(cells, 0)
        # By unit, as last seen in this game.
        self._squares = filled(units, NOWHERE)
        self._losses = filled(units, 0)
        self._gone = filled(units, 0)

    def begin(self, position: Position) -> None:
        for unit in position.units:
            self._squares[unit.index] = unit.at
            self._losses[unit.index] = unit.wia + unit.kia
            self._gone[unit.index] = 1 if unit.eliminated else 0

    def note(self, position: Position, order: Order) -> None:
        """Count an order that has been carried out."""
        if isinstance(order, Move):
            self._note_move(position, position.units[order.unit])
        elif order.type.phase == FIRE and isinstance(order, UnitOrder):
            self._totals[order.unit * _ROW_LENGTH + _ATTACKS] += 1
        if isinstance(order, EndTurn) or position.phase == FINISHED:
            self._survey(position, order.side)

    def _note_move(self, position: Position, unit: Unit) -> None:
        self._totals[unit.index * _ROW_LENGTH + _MOVES] += 1
        if unit.at != NOWHERE:
            self._squares[unit.index] = unit.at
            if position.meets_enemy(unit.at, unit):
                self._totals[unit.index * _ROW_LENGTH + _ASSAULTS] += 1

    def _survey(self, position: Position, side: i64) -> None:
        """Count harm and presence after a side's player-turn. Harm is put down to the square in
        which a unit began it or ended its move, not to where it then fled."""
        squares, known = self._squares, self._losses
        for unit in position.units:
            index = unit.index
            losses = unit.wia + unit.kia
            if losses != known[index] or (unit.eliminated and self._gone[index] == 0):
                self._note_harm(position, unit)
            squares[index] = unit.at
            if unit.side == side and unit.at != NOWHERE:
                self._presence[side * self._size + unit.at] += 1

    def _note_harm(self, position: Position, unit: Unit) -> None:
        index, square = unit.index, self._squares[unit.index]
        if square == NOWHERE:
            square = unit.at
        if square != NOWHERE:
            cell = unit.side * self._size + square
            self._casualties[cell] += max(i64(0), unit.wia + unit.kia - self._losses[index])
            self._eliminations[cell] += 1 if unit.eliminated else 0
        self._losses[index] = unit.wia + unit.kia
        self._gone[index] = 1 if unit.eliminated else 0

    def end(self, position: Position) -> None:
        totals = self._totals
        for unit in position.units:
            row = unit.index * _ROW_LENGTH
            totals[row + _ELIMINATED] += 1 if unit.eliminated else 0
            totals[row + _EXITED] += 1 if unit.exited else 0
            totals[row + _WIA] += unit.wia
            totals[row + _KIA] += unit.kia

    def by_type(self, side: i64) -> dict[str, Counts]:
        types: dict[str, Counts] = {}
        for counter in self.scenario.sides[side].counters:
            counts = types.setdefault(counter.type.id, dict.fromkeys(STATISTICS, 0))
            for column, name in enumerate(STATISTICS):
                counts[name] += self._totals[counter.index * _ROW_LENGTH + column]
        return types

    def by_square(self, side: i64) -> dict[str, Counts]:
        return {
            "presence": self._named(self._presence, side),
            "casualties": self._named(self._casualties, side),
            "eliminations": self._named(self._eliminations, side),
        }

    def _named(self, table: vec[i64], side: i64) -> Counts:
        board, first = self.scenario.board, side * self._size
        return {board.name(at): table[first + at] for at in range(board.size) if table[first + at]}
