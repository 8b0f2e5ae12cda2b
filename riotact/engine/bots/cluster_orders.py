"""The orders that each cluster result stands for (rule 25.2), picked from a unit's legal ones."""

from typing import Final

from mypy_extensions import i64

from riotact.engine.model.board import NOWHERE, Square
from riotact.engine.model.game import FIRE, Order, Position, Scenario
from riotact.engine.model.mobility import FAR, Distances, Mobility
from riotact.engine.model.units import Unit
from riotact.engine.orders.move import MOVE_ORDER, Move
from riotact.engine.referee import unit_orders
from riotact.engine.riot.tables import (
    CHALLENGE,
    CHARGE,
    DISPERSE,
    FIREARMS,
    LEAVE,
    MELEE,
    MISSILES,
    ROUT,
)
from riotact.engine.rules.paths import breathes_gas, leaves_by

# A walk through gas counts as this many movement points more, to all but a charge or a rout.
_DREAD_OF_GAS: Final = 4


class ClusterOrders:
    def __init__(self, scenario: Scenario, side: i64) -> None:
        self._side = side
        self._attacks = [kind for kind in scenario.order_types.values() if kind.phase == FIRE]
        board = scenario.board
        self._edge = [
            at
            for at in range(board.size)
            if board.column_of[at] in (0, board.width - 1)
            or board.row_of[at] in (0, board.height - 1)
        ]
        self._ways_out: dict[Mobility, Distances] = {}
        # With no enemy in sight, it goes to look where they set up.
        self._enemy_setup = [
            at for other in scenario.sides if other.index != side for at in other.setup
        ]

    def enemies(self, view: Position) -> list[Unit]:
        return [unit for unit in view.units if unit.side != self._side and unit.at != NOWHERE]

    def front_first(self, view: Position, units: list[Unit]) -> list[int]:
        """The units' indexes, those nearest to the enemy first, to make room for the rest."""
        foes = self._foes(view)
        ranked = sorted([(_gap(view, unit.at, foes), unit.index) for unit in units])
        return [index for _, index in ranked]

    def attack_for(self, view: Position, unit: Unit, result: i64) -> Order | None:
        return self.attack(view, unit) if result in (MISSILES, CHARGE, FIREARMS) else None

    def attack(self, view: Position, unit: Unit) -> Order | None:
        """An attack on the nearest enemy that the unit has any means to attack."""
        best: Order | None = None
        least: i64 = FAR
        for kind in self._attacks:
            for order in unit_orders(view, unit, kind):
                target = view.scenario.counter_named.get(order.fields(view).get("target", ""))
                if target is not None:
                    distance = view.board.distance(unit.at, view.units[target.index].at)
                    if distance < least:
                        best, least = order, distance
        return best

    def move_for(self, view: Position, unit: Unit, result: i64) -> Order | None:
        if result in (DISPERSE, LEAVE, ROUT):
            return self._flee(view, unit, heedless=result == ROUT)
        if result in (MELEE, CHARGE):
            return self._close_in(view, unit, heedless=result == CHARGE)
        if result == CHALLENGE:
            return self._approach(view, unit, self._foes(view), 1, heedless=False)
        if result in (MISSILES, FIREARMS) and not unit.fired:
            reach = max(1, unit.type.short_range)
            return self._approach(view, unit, self._foes(view), reach, heedless=False)
        return None

    def follow(self, view: Position, agitator: Unit, clusters: list[Unit]) -> Order | None:
        squares = [unit.at for unit in clusters if unit.at != NOWHERE]
        return self._approach(view, agitator, squares, 0, heedless=False)

    def _foes(self, view: Position) -> list[Square]:
        enemies = self.enemies(view)
        fighters = [unit for unit in enemies if unit.type.fights]
        return [unit.at for unit in fighters or enemies] or self._enemy_setup

    def _flee(self, view: Position, unit: Unit, heedless: bool) -> Order | None:
        """A move toward the nearest edge or exit; of equals, the farthest from the enemy."""
        mobility = unit.counter.mobility
        if mobility not in self._ways_out:
            edge = [at for at in self._edge if mobility.costs[at]]
            self._ways_out[mobility] = mobility.distances(edge + mobility.exits)
        points, foes = self._ways_out[mobility].points, self._foes(view)
        best: Move | None = None
        least = points[unit.at] * 1000 - _gap(view, unit.at, foes)
        for move in _moves(view, unit):
            if not view.holds_enemy(move.to, unit.side):
                effort = (points[move.to] + _dread(view, unit, move, heedless)) * 1000
                effort -= 999 if leaves_by(view, unit, move.to) else _gap(view, move.to, foes)
                if effort < least:
                    best, least = move, effort
        return best

    def _close_in(self, view: Position, unit: Unit, heedless: bool) -> Order | None:
        """An assault: a melee picks the weakest enemy in reach, and a charge the nearest."""
        best: Move | None = None
        least: i64 = FAR
        for move in _moves(view, unit):
            if view.holds_enemy(move.to, unit.side) and not _dread(view, unit, move, heedless):
                effort: i64 = len(move.path)
                if not heedless:
                    defenders = [each for each in view.stacks[move.to] if each.side != unit.side]
                    effort += 100 * sum([each.strength() for each in defenders])
                if effort < least:
                    best, least = move, effort
        return best or self._approach(view, unit, self._foes(view), 1, heedless)

    def _approach(
        self, view: Position, unit: Unit, goals: list[Square], reach: i64, heedless: bool
    ) -> Order | None:
        """A move toward the nearest goal, until within `reach` of it. It starts no fight."""
        if not goals:
            return None
        goal = min([(view.board.distance(unit.at, at), at) for at in goals])[1]
        points = unit.counter.mobility.distances_to(goal).points
        best: Move | None = None
        least = max(reach, points[unit.at]) * 100
        for move in _moves(view, unit):
            if view.holds_enemy(move.to, unit.side) or leaves_by(view, unit, move.to):
                continue
            effort = (max(reach, points[move.to]) + _dread(view, unit, move, heedless)) * 100
            if effort + len(move.path) < least:
                best, least = move, effort + len(move.path)
        return best


def _moves(view: Position, unit: Unit) -> list[Move]:
    return [order for order in unit_orders(view, unit, MOVE_ORDER) if isinstance(order, Move)]


def _dread(view: Position, unit: Unit, move: Move, heedless: bool) -> i64:
    if not heedless:
        for square in move.path:
            if breathes_gas(view, unit, square):
                return _DREAD_OF_GAS
    return 0


def _gap(view: Position, square: Square, others: list[Square]) -> i64:
    least: i64 = 998
    for other in others:
        least = min(least, view.board.distance(square, other))
    return least
