"""A player's save or log as a submission of orders, if its stamp is that of the game in hand."""

from unicodedata import normalize

from riotact.engine.model.game import Position
from riotact.engine.model.roster import Side
from riotact.engine.snapshot import dump
from riotact.engine.view import view
from riotact.exporters.vassal.orders import OrderExtractor, Reading
from riotact.exporters.vassal.reading import open_ours
from riotact.exporters.vassal.stamps import Stamp, position_digest
from riotact.exporters.vassal.table import lay_out
from riotact.scenarios.faults import invalid, quoted


def read_orders(content: bytes, position: Position, side: int | None, game_id: str = "") -> Reading:
    """What a side's `.vlog` or `.vsav` orders in the true position, and what else it did.

    Without a `side`, it is from the one that it was written for, or else the one that is awaited.
    Raises InvalidDocument if the file is unreadable, or was not played from this position.
    """
    _, table = lay_out(open_ours(content))
    player = sender(table.stamp, position, side)
    seen = view(position, player.index)
    _check_stamp(table.stamp, seen, player.id, game_id)
    return OrderExtractor(table, seen, player).reading()


def sender(stamp: Stamp, position: Position, side: int | None) -> Side:
    sides = position.scenario.sides
    if side is None:
        return position.scenario.side_named.get(stamp.side, sides[position.active])
    return sides[side]


def _check_stamp(stamp: Stamp, seen: Position, side: str, game_id: str) -> None:
    if stamp.game and game_id and normalize("NFC", stamp.game) != normalize("NFC", game_id):
        raise invalid("wrong_game", f"This is from the game {quoted(stamp.game)}, not this one.")
    if stamp.side and stamp.side != side:
        message = f"This was made from the file for {quoted(stamp.side)}, not for {quoted(side)}."
        raise invalid("wrong_side", message)
    if stamp.position != position_digest(dump(seen), stamp.side):
        began = f"a position of turn {stamp.turn[:4]}" if stamp.turn else "an unknown position"
        awaited = seen.scenario.sides[seen.active].name
        raise invalid(
            "stale_position",
            f"This was played from {began}, which is not the present one: turn {seen.turn}, "
            f"awaiting {awaited}. Open the latest log, step to its end, and play from there.",
        )
