"""Line of sight (rules 1.5, 1.6 and 6.3)."""

from mypy_extensions import i64

from riotact.engine.model.board import Square
from riotact.engine.model.game import Position
from riotact.engine.model.markers import FIRE_BIT, GAS_BIT
from riotact.engine.model.refusals import Reason
from riotact.engine.model.units import Unit


def is_elevated(position: Position, unit: Unit, square: Square) -> bool:
    """Whether the unit, in that square, is above the street."""
    for rule in position.scenario.hooks.elevates:
        if rule.elevates(position, unit, square):
            return True
    return False


def sees_unit(position: Position, unit: Unit, target: Unit) -> bool:
    high = is_elevated(position, unit, unit.at) or is_elevated(position, target, target.at)
    return in_sight(position, unit.at, target.at, high, over_units=high)


def in_sight(
    position: Position, origin: Square, target: Square, high: bool, over_units: bool
) -> bool:
    """Whether the line from centre to centre is clear. In whole numbers, it is alike both ways."""
    board = position.board
    across = board.column_of[target] - board.column_of[origin]
    down = board.row_of[target] - board.row_of[origin]
    sideways: i64 = 1 if across > 0 else -1
    lengthways = board.width if down > 0 else -board.width
    across, down = max(across, -across), max(down, -down)

    square = origin
    lean = down - across  # below 0 the line leaves by a side, above by an end, at 0 by a corner
    while square != target:
        if lean < 0:
            square += sideways
            lean += 2 * down
        elif lean > 0:
            square += lengthways
            lean -= 2 * across
        elif _blocks(position, square + sideways, high, over_units) and _blocks(
            position, square + lengthways, high, over_units
        ):
            return False
        else:
            square += sideways + lengthways
            lean += 2 * (down - across)
        if square != target and _blocks(position, square, high, over_units):
            return False
    return True


def _blocks(position: Position, square: Square, high: bool, over_units: bool) -> bool:
    terrain = position.board.terrain[square]
    if terrain.blocks_sight and not (high and terrain.low):
        return True
    if position.marks[square] & (FIRE_BIT if high else FIRE_BIT | GAS_BIT):
        return True
    return not over_units and position.present[square] != 0


def cannot_aim(position: Position, unit: Unit, square: Square) -> Reason | None:
    for rule in position.scenario.hooks.forbids_aim:
        reason = rule.forbids_aim(position, unit, square)
        if reason is not None:
            return reason
    return None
