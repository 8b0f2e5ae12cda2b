"""How the scripted bot moves: straight down a table of distances, with no search."""

from typing import Final

from librt.vecs import append, vec
from mypy_extensions import i64

from riotact.engine.bots.base import BotRng
from riotact.engine.model.board import NOWHERE, Square
from riotact.engine.model.game import Position
from riotact.engine.model.mobility import FAR, Distances
from riotact.engine.model.units import Unit
from riotact.engine.orders.move import Move
from riotact.engine.rules.paths import breathes_gas, entry_cost, is_squeezed, leaves_by

_LOWEST_BIT: Final = vec[i64]([(byte & -byte).bit_length() - 1 for byte in range(256)])


def march(
    view: Position,
    unit: Unit,
    distances: Distances,
    rng: BotRng,
    assault: Square = NOWHERE,
    leaving: bool = False,
) -> Move | None:
    """The move that gets nearest to a goal, if any gains ground or gets the unit out of gas. It
    enters no enemy's square but `assault`, and ends on an exit only when `leaving`."""
    points = distances.points
    here, before = unit.at, unit.at
    nearest = FAR if breathes_gas(view, unit, here) else points[here]
    if nearest == 0:
        return None
    left = unit.type.movement
    path = vec[i64](capacity=left)
    steps: i64 = 0  # of the best move found
    first = rng.below(8)
    while nearest > 0 and left > 0:
        # It takes no step from which the rest of its move could not gain any ground.
        limit = min(nearest + left, FAR)
        best, cost = _next_step(view, unit, distances, here, before, left, limit, assault, first)
        if best == NOWHERE:
            break
        left -= cost
        path = append(path, best)
        if points[best] < nearest and _is_good_stop(view, unit, best, assault, leaving):
            nearest, steps = points[best], len(path)
        if best == assault or unit.counter.mobility.costs[best] == 0:
            break
        here, before, first = best, here, first + 3
    if steps == 0:
        return None
    if steps < len(path):
        path = path[:steps]
    return Move(unit.side, unit, path[steps - 1], path)


def _next_step(
    view: Position,
    unit: Unit,
    distances: Distances,
    here: Square,
    before: Square,
    left: i64,
    least: i64,
    assault: Square,
    first: i64,
) -> tuple[Square, i64]:
    """A square and its cost: downhill if it can, and otherwise the least uphill, which takes it
    round small obstacles. Directions are tried clockwise from `first`."""
    board, points = view.board, distances.points
    level = points[here]
    best: Square = NOWHERE
    best_cost: i64 = 0
    downhill = (distances.downhill(board, here) * 0x101 >> (first & 7)) & 255  # bit 0 is `first`
    for uphill in range(i64(2)):
        ways = downhill ^ 255 * uphill
        while ways:
            direction = first + _LOWEST_BIT[ways]
            ways &= ways - 1
            square = board.neighbour(here, direction)
            if square == NOWHERE or square == before or points[square] + 1 >= least:
                continue
            if square != assault and view.meets_enemy(square, unit):
                continue
            cost = entry_cost(view, unit, square)
            effort = points[square] + cost + 2 * i64(breathes_gas(view, unit, square))
            if 0 < cost <= left and effort < least and not is_squeezed(view, unit, here, direction):
                if effort <= level:  # there is no better
                    return square, cost
                best, best_cost, least = square, cost, effort
        if best != NOWHERE and least == level + 1:
            break
    return best, best_cost


def _is_good_stop(
    view: Position, unit: Unit, square: Square, assault: Square, leaving: bool
) -> bool:
    if square == unit.at:
        return False
    if leaves_by(view, unit, square):
        return leaving
    return (square == assault or not breathes_gas(view, unit, square)) and view.has_room(
        square, unit
    )
