"""The squares of a move as people write them: perhaps with its start, and perhaps with gaps."""

from riotact.data.records import OrderData
from riotact.engine.model.board import NOWHERE, Board
from riotact.engine.model.game import Position
from riotact.engine.model.refusals import Refused
from riotact.engine.referee import read_order
from riotact.records.table.checkpoints import unit_of


def spelt_out(seen: Position, side: int, move: OrderData) -> tuple[OrderData, int]:
    """The move with every step, or with none for the referee to find; and the square from which
    the players seem to have made it, if that is not the unit's."""
    board, origin = seen.board, unit_of(seen, move["unit"]).at
    squares = [board.square(name) for name in move.get("path", [])]
    if "to" in move and squares[-1:] != [board.square(move["to"])]:
        return move, NOWHERE
    if len(squares) < 2:
        return (towards(move, board.name(squares[0])) if squares else move), NOWHERE
    if origin == NOWHERE:
        return move, squares[0]
    direct = along(move, board, origin, squares)
    written = len(squares) - (squares[0] == origin)
    if len(direct["path"]) == written or (written > 1 and is_legal(seen, side, direct)):
        return direct, NOWHERE
    if board.distance(origin, squares[0]) > 1:
        return move, squares[0]
    return towards(move, board.name(squares[-1])), NOWHERE


def towards(move: OrderData, square: str) -> OrderData:
    changed = move.copy()
    changed.pop("path", None)
    changed["to"] = square
    return changed


def stopping_in(move: OrderData, square: str) -> OrderData:
    path = move.get("path", [])
    if square not in path[1:]:
        return towards(move, square)
    return {**move, "to": square, "path": path[: path.index(square, 1) + 1]}


def along(move: OrderData, board: Board, origin: int, squares: list[int]) -> OrderData:
    """Through those squares, by the straightest way."""
    path: list[str] = []
    for square in squares:
        while origin != square:
            across = _sign(board.column_of[square] - board.column_of[origin])
            origin += across + _sign(board.row_of[square] - board.row_of[origin]) * board.width
            path.append(board.name(origin))
    return {**move, "to": board.name(origin), "path": path}


def is_legal(seen: Position, side: int, order: OrderData) -> bool:
    try:
        read_order(seen, side, order)
    except Refused:
        return False
    return True


def _sign(number: int) -> int:
    return (number > 0) - (number < 0)
