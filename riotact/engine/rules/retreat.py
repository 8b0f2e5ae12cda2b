"""Retreats (rule 8.7)."""

from mypy_extensions import i64

from riotact.engine.model.board import DIRECTIONS, NOWHERE, Square
from riotact.engine.model.game import Game, Position
from riotact.engine.model.standing import Standing
from riotact.engine.model.units import Unit
from riotact.engine.rules.casualties import eliminate
from riotact.engine.rules.hiding import stumbles_on_enemy
from riotact.engine.rules.paths import is_squeezed, passes_through


def retreat_square(position: Position, unit: Unit, threat: Square, conduct: Standing) -> Square:
    """Where the unit would retreat to, or NOWHERE. `conduct` is the attacker's standing order, and
    `threat` the square to get away from: NOWHERE for the nearest enemy's."""
    board = position.board
    if unit.type.movement == 0:
        return NOWHERE
    if unit.came_from != NOWHERE:
        back = board.direction(unit.at, unit.came_from)
        if back >= 0 and _is_open(position, unit, back):
            return unit.came_from
    if conduct.drive != "away":
        driven = DIRECTIONS.index(conduct.drive)
        if _is_open(position, unit, driven):
            return board.neighbour(unit.at, driven)

    if threat == NOWHERE:
        threat = _nearest_enemy(position, unit)
    best: Square = NOWHERE
    farthest: i64 = -1
    for direction in range(i64(8)):
        square = board.neighbour(unit.at, direction)
        if square != NOWHERE:
            distance = board.distance(square, threat)
            if distance > farthest and _is_open(position, unit, direction):
                best, farthest = square, distance
    return best


def retreat(game: Game, unit: Unit, threat: Square, conduct: Standing) -> bool:
    """Move the unit back one square. False if it has nowhere to go."""
    square = retreat_square(game.position, unit, threat, conduct)
    while square != NOWHERE and stumbles_on_enemy(game, square, unit):
        square = retreat_square(game.position, unit, threat, conduct)
    if square == NOWHERE:
        return False
    if game.narrating:
        origin, to = game.board.name(unit.at), game.board.name(square)
        text = f"{unit.id} retreats from {origin} to {to}."
        game.report("retreat", "8.7", text, {"unit": unit.id, "from": origin, "to": to})
    game.position.put(unit, square)
    unit.came_from = NOWHERE
    return True


def drive_out(game: Game, unit: Unit, by: i64, threat: Square, conduct: Standing) -> None:
    """A retreat from a square in which the unit cannot stay."""
    if not retreat(game, unit, threat, conduct):
        eliminate(game, unit, by, "8.7", "it has nowhere to retreat to")


def _is_open(position: Position, unit: Unit, direction: i64) -> bool:
    square = position.board.neighbour(unit.at, direction)
    return (
        square != NOWHERE
        and passes_through(position, unit, square)
        and position.has_room(square, unit)
        and not is_squeezed(position, unit, unit.at, direction)
    )


def _nearest_enemy(position: Position, unit: Unit) -> Square:
    nearest = unit.at
    least = position.board.size
    for other in position.units:
        if other.side != unit.side and other.at != NOWHERE and other.holds():
            distance = position.board.distance(unit.at, other.at)
            if distance < least:
                nearest, least = other.at, distance
    return nearest
