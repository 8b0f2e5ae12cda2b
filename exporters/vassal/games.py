"""Games in VASSAL: a position as a save, its history as a log, and a player's log as orders.

A `viewer` is a side's index, NOBODY for a spectator, or None for a referee, who sees everything.
A `game_id` goes into the file's stamp, and comes back in whatever a player saves from it.
"""

from collections.abc import Sequence
from unicodedata import normalize

from engine.plain import Json
from engine.position import Position
from engine.roster import Side
from engine.scenario import Scenario
from engine.snapshot import dump
from engine.view import view
from exporters.art.counters import liveries
from exporters.replay import Moment, history, seen_by
from exporters.vassal.archive import MODULE_NAME
from exporters.vassal.images import Images
from exporters.vassal.joining import plain
from exporters.vassal.logs import log
from exporters.vassal.orders import Clerk, Reading
from exporters.vassal.reading import SavedGame, open_saved_game
from exporters.vassal.saves import Scribe
from exporters.vassal.seats import Phases
from exporters.vassal.stamps import Stamp, position_digest, stamped_side
from exporters.vassal.table import lay_out
from scenarios.faults import Fault, InvalidDocument, quoted
from scenarios.resolution import playable

MEDIA_TYPE = "application/zip"


def saved_game(position: Position, viewer: int | None, game_id: str = "") -> bytes:
    """A `.vsav` of the true position, as the viewer sees it."""
    return _scribe(position.scenario, viewer, game_id).save(seen_by(position, viewer))


def game_log(record: Json, viewer: int | None, game_id: str = "", after: int | None = 0) -> bytes:
    """A narrated `.vlog` of a record that has its resolved `scenario`, `dice` and `orders`.

    It leaves out the first `after` events that the viewer sees or, given None, all that came
    before the viewer's last orders.
    """
    scenario = playable(record["scenario"])
    moments = list(history(record, viewer))
    if after is None:
        first = _place_of_last_orders(
            record["orders"][: len(moments) - 1], stamped_side(scenario, viewer)
        )
    else:
        first = _place_after(moments, after)
    return narrated(moments[first - 1 :], viewer, game_id)


def narrated(moments: Sequence[Moment], viewer: int | None, game_id: str = "") -> bytes:
    """A `.vlog` that opens at the first moment. Each is already as the viewer sees it."""
    (_, start), *later = moments
    scribe = _scribe(start.scenario, viewer, game_id)
    return log(scribe, scribe.scene(start), [(told, scribe.scene(at)) for told, at in later])


def read_orders(content: bytes, position: Position, side: int | None, game_id: str = "") -> Reading:
    """What a side's `.vlog` or `.vsav` orders in the true position, and what else it did.

    Without a `side`, it is from the one that it was written for, or else the one that is awaited.
    Raises InvalidDocument if the file is unreadable, or was not played from this position.
    """
    _, table = lay_out(open_ours(content))
    player = sender(table.stamp, position, side)
    seen = view(position, player.index)
    _check_stamp(table.stamp, seen, player.id, game_id)
    return Clerk(table, seen, player).reading()


def sender(stamp: Stamp, position: Position, side: int | None) -> Side:
    sides = position.scenario.sides
    if side is None:
        return position.scenario.side_named.get(stamp.side, sides[position.active])
    return sides[side]


def open_ours(content: bytes) -> SavedGame:
    game = open_saved_game(content)
    if game.module != MODULE_NAME:
        whose = f"the module {quoted(game.module)}" if game.module else "a module with no name"
        raise refusal("other_module", f"This was saved from {whose}, not from one of riotact's.")
    return game


def refusal(code: str, message: str) -> InvalidDocument:
    return InvalidDocument([Fault(code, "", message)])


def _scribe(scenario: Scenario, viewer: int | None, game_id: str) -> Scribe:
    phases = Phases([liveries(scenario.sides)])
    return Scribe(scenario, plain(scenario.name), Images(), phases, viewer, game_id)


def _place_after(moments: Sequence[Moment], skipped: int) -> int:
    """The place of the first order that has an event beyond those skipped."""
    for place, (events, _) in enumerate(moments[1:], 1):
        if skipped < max(len(events), 1):
            return place
        skipped -= len(events)
    return len(moments)


def _place_of_last_orders(orders: list[Json], side: str) -> int:
    first = 0
    for n, order in enumerate(orders):
        follows = n and orders[n - 1]["side"] == side and orders[n - 1]["type"] != "end_turn"
        if order["side"] == side and not follows:
            first = n
    return first + 1


def _check_stamp(stamp: Stamp, seen: Position, side: str, game_id: str) -> None:
    if stamp.game and game_id and normalize("NFC", stamp.game) != normalize("NFC", game_id):
        raise refusal("wrong_game", f"This is from the game {quoted(stamp.game)}, not this one.")
    if stamp.side and stamp.side != side:
        message = f"This was made from the file for {quoted(stamp.side)}, not for {quoted(side)}."
        raise refusal("wrong_side", message)
    if stamp.position != position_digest(dump(seen), stamp.side):
        began = f"a position of turn {stamp.turn[:4]}" if stamp.turn else "an unknown position"
        awaited = seen.scenario.sides[seen.active].name
        raise refusal(
            "stale_position",
            f"This was played from {began}, which is not the present one: turn {seen.turn}, "
            f"awaiting {awaited}. Open the latest log, step to its end, and play from there.",
        )
