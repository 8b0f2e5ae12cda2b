"""How the scripted bot moves: straight down a table of distances, with no search."""

from librt.vecs import append, vec
from mypy_extensions import i64

from engine.board import NOWHERE, Square
from engine.bots.base import Whim
from engine.mobility import FAR, Distances
from engine.orders.move import Move
from engine.paths import (
    breathes_gas,
    entry_cost,
    is_squeezed,
    leaves_by,
    may_end_in,
    passes_through,
)
from engine.position import Position, Unit


def march(
    view: Position,
    unit: Unit,
    distances: Distances,
    whim: Whim,
    assault: Square = NOWHERE,
    leaving: bool = False,
) -> Move | None:
    """The move that gets nearest to a goal, if any gains ground or gets the unit out of gas. It
    enters no enemy's square but `assault`, and ends on an exit only when `leaving`."""
    points = distances.points
    path = vec[i64](capacity=unit.type.movement)
    here, before = unit.at, unit.at
    left = unit.type.movement
    steps: i64 = 0  # of the best move found
    nearest = FAR if breathes_gas(view, unit, here) else points[here]
    while nearest > 0 and left > 0:
        square = _next_step(view, unit, distances, here, before, left, assault, whim.below(8))
        if square == NOWHERE:
            break
        left -= entry_cost(view, unit, square)
        path = append(path, square)
        if points[square] < nearest and _is_good_stop(view, unit, square, assault, leaving):
            nearest, steps = points[square], len(path)
        if not passes_through(view, unit, square):
            break
        here, before = square, here
    if steps == 0:
        return None
    return Move(unit.side, unit, path[steps - 1], path if steps == len(path) else path[:steps])


def _is_good_stop(
    view: Position, unit: Unit, square: Square, assault: Square, leaving: bool
) -> bool:
    if square == unit.at or not may_end_in(view, unit, square):
        return False
    if leaves_by(view, unit, square):
        return leaving
    return square == assault or not breathes_gas(view, unit, square)


def _next_step(
    view: Position,
    unit: Unit,
    distances: Distances,
    here: Square,
    before: Square,
    left: i64,
    assault: Square,
    first: i64,
) -> Square:
    """Downhill if it can, and otherwise the least uphill, which takes it round small obstacles."""
    board, points = view.board, distances.points
    level = points[here]
    for direction in range(first, first + 8):
        square = board.neighbour(here, direction)
        if square != NOWHERE and points[square] < level and square != before:
            effort = _effort(view, unit, here, direction, left, assault)
            if points[square] + effort <= level:  # there is no better
                return square

    best: Square = NOWHERE
    least: i64 = FAR
    for direction in range(first, first + 8):
        square = board.neighbour(here, direction)
        if square != NOWHERE and square != before and points[square] + 1 < least:
            effort = points[square] + _effort(view, unit, here, direction, left, assault)
            if effort < least:
                best, least = square, effort
    return best


def _effort(
    view: Position, unit: Unit, here: Square, direction: i64, left: i64, assault: Square
) -> i64:
    """What a step costs, and more through gas; FAR if it cannot be taken."""
    square = view.board.neighbour(here, direction)
    if square != assault and view.meets_enemy(square, unit):
        return FAR
    cost = entry_cost(view, unit, square)
    if cost == 0 or cost > left or is_squeezed(view, unit, here, direction):
        return FAR
    return cost + 2 if breathes_gas(view, unit, square) else cost
