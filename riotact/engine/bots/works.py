"""What the scripted bot builds where it has arrived, and tears down where it is held up."""

from mypy_extensions import i64

from riotact.engine.model.board import NOWHERE
from riotact.engine.model.game import Order, Position
from riotact.engine.model.markers import BARRICADE_BIT, BARRIER_BIT
from riotact.engine.model.mobility import Distances
from riotact.engine.model.units import Unit
from riotact.engine.special.barricades import BuildBarricade, ClearBarricade
from riotact.engine.special.crowd_barriers import ErectBarrier, PullDown


def build(view: Position, unit: Unit) -> Order | None:
    """An order to put a barrier or a barricade in the unit's own square."""
    if unit.barriers:
        return if_legal(view, ErectBarrier(unit.side, unit, unit.at))
    return if_legal(view, BuildBarricade(unit.side, unit)) if unit.type.is_mob else None


def tear_down(view: Position, unit: Unit, way: Distances) -> Order | None:
    """An order to remove an obstacle beside the unit that is no farther from its goal."""
    for direction in range(i64(8)):
        square = view.board.neighbour(unit.at, direction)
        if square == NOWHERE or way.points[square] > way.points[unit.at]:
            continue
        order: Order | None = None
        if view.marks[square] & BARRIER_BIT and unit.type.is_crowd:
            order = if_legal(view, PullDown(unit.side, unit, square))
        elif view.marks[square] & BARRICADE_BIT:
            order = if_legal(view, ClearBarricade(unit.side, unit, square))
        if order is not None:
            return order
    return None


def if_legal(view: Position, order: Order) -> Order | None:
    return order if order.check(view) is None else None
