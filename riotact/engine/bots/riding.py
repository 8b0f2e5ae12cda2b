"""How the scripted bot uses transport: it rides while the goal is far and the enemy is too."""

from typing import Final

from mypy_extensions import i64

from riotact.engine.bots.lookout import Lookout
from riotact.engine.bots.works import if_legal
from riotact.engine.model.board import NOWHERE, Square
from riotact.engine.model.game import Order, Position
from riotact.engine.model.mobility import FAR, Distances
from riotact.engine.model.units import Unit
from riotact.engine.special.vehicles import Board, Dismount

# Nobody rides within this many squares of an enemy.
TOO_CLOSE: Final = 4


def board(view: Position, unit: Unit, way: Distances, danger: i64) -> Order | None:
    """An order to board, on a way long enough to repay the two turns of getting on and off."""
    if (
        not unit.type.rides
        or danger <= 2 * TOO_CLOSE
        or way.points[unit.at] <= 4 * unit.type.movement
    ):
        return None
    for vehicle in view.players[unit.side].units:
        if (
            vehicle.type.carries
            and not vehicle.moved
            and vehicle.type.movement > unit.type.movement
        ):
            order = if_legal(view, Board(unit.side, unit, vehicle))
            if order is not None:
                return order
    return None


def dismount(view: Position, unit: Unit, way: Distances, enemies: Lookout) -> Order | None:
    """An order to dismount toward the goal, once the vehicle is stuck or near it or the enemy."""
    vehicle = view.units[unit.aboard]
    if vehicle.at == NOWHERE:
        return None
    danger = enemies.distance_from(vehicle.at)
    if vehicle.moved and danger > TOO_CLOSE and way.points[vehicle.at] > unit.type.movement:
        return None
    best: Square = NOWHERE
    least: i64 = FAR
    for square in view.board.within(vehicle.at, 1):
        if way.points[square] < least and Dismount(unit.side, unit, square).check(view) is None:
            best, least = square, way.points[square]
    return None if best == NOWHERE else Dismount(unit.side, unit, best)
