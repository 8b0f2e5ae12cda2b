"""Games in VASSAL: a position as a save, its history as a log, and a player's log as orders.

A `viewer` is a side's index, NOBODY for a spectator, or None for a referee, who sees everything.
A `game_id` goes into the file's stamp, and comes back in whatever a player saves from it.
"""

from collections.abc import Iterator, Sequence

from engine.dice import dice_from
from engine.markers import NOBODY
from engine.plain import Json
from engine.position import Position
from engine.referee import new_game
from engine.scenario import Scenario
from engine.snapshot import dump
from engine.submission import Proceedings
from engine.view import all_events, events_seen, view
from exporters.art.counters import liveries
from exporters.vassal.archive import MODULE_NAME
from exporters.vassal.images import Images
from exporters.vassal.joining import plain
from exporters.vassal.logs import log
from exporters.vassal.orders import Clerk, Reading
from exporters.vassal.reading import SavedGame, open_saved_game
from exporters.vassal.saves import Scribe
from exporters.vassal.seats import Phases
from exporters.vassal.stamps import Stamp, position_digest
from exporters.vassal.table import lay_out
from scenarios.faults import Fault, InvalidDocument, quoted
from scenarios.validation import playable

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
    history = list(_history(scenario, record, viewer))
    first = _first_told(scenario, record["orders"], history, viewer, after)
    scribe = _scribe(scenario, viewer, game_id)
    told = ((events, scribe.scene(position)) for events, position in history[first:])
    return log(scribe, scribe.scene(history[first - 1][1]), told)


def read_orders(content: bytes, position: Position, side: int, game_id: str = "") -> Reading:
    """What a side's `.vlog` or `.vsav` orders in the true position, and what else it did.

    Raises InvalidDocument if the file is unreadable, or was not played from this position.
    """
    _, table = lay_out(open_ours(content))
    seen, player = view(position, side), position.scenario.sides[side]
    _check_stamp(table.stamp, seen, player.id, game_id)
    return Clerk(table, seen, player).reading()


def open_ours(content: bytes) -> SavedGame:
    game = open_saved_game(content)
    if game.module != MODULE_NAME:
        whose = f"the module {quoted(game.module)}" if game.module else "a module with no name"
        raise refusal("other_module", f"This was saved from {whose}, not from one of riotact's.")
    return game


def seen_by(position: Position, viewer: int | None) -> Position:
    return position if viewer is None else view(position, viewer)


def refusal(code: str, message: str) -> InvalidDocument:
    return InvalidDocument([Fault(code, "", message)])


def _scribe(scenario: Scenario, viewer: int | None, game_id: str) -> Scribe:
    side = "" if viewer is None or viewer == NOBODY else scenario.sides[viewer].id
    phases = Phases([liveries(scenario.sides)])
    return Scribe(scenario, plain(scenario.name), Images(), phases, game_id, side)


History = Sequence[tuple[list[Json], Position]]


def _history(
    scenario: Scenario, record: Json, viewer: int | None
) -> Iterator[tuple[list[Json], Position]]:
    """The events of each order and the position after it, as seen. The set-up comes first."""
    game = new_game(scenario, dice_from(record["dice"]))
    proceedings = Proceedings(game, skip_illegal=True)  # what was voided is voided again
    yield [], seen_by(game.position, viewer).clone()
    for order in record["orders"]:
        proceedings.hear([order])
        events = all_events(game) if viewer is None else events_seen(game, viewer)
        game.events.clear()
        yield events, seen_by(game.position, viewer).clone()


def _first_told(
    scenario: Scenario, orders: list[Json], history: History, viewer: int | None, after: int | None
) -> int:
    """The place in the history of the first order that a log shows."""
    if after is not None:
        for place, (events, _) in enumerate(history[1:], 1):
            if after == 0 or after < len(events):
                return place
            after -= len(events)
        return len(history)
    side = "" if viewer is None or viewer == NOBODY else scenario.sides[viewer].id
    first = 0
    for n, order in enumerate(orders):
        follows = n and orders[n - 1]["side"] == side and orders[n - 1]["type"] != "end_turn"
        if order["side"] == side and not follows:
            first = n
    return first + 1


def _check_stamp(stamp: Stamp, seen: Position, side: str, game_id: str) -> None:
    if stamp.game and game_id and stamp.game != game_id:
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
