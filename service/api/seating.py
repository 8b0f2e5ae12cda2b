"""Who the caller is in a live game, and the steps that its routes share."""

from collections.abc import Callable
from dataclasses import replace

from flask import Response
from marshmallow import Schema

from riotact.engine.plain import Json
from riotact.engine.submission import CLOSING
from riotact.scenarios.faults import InvalidDocument, quoted
from riotact.scenarios.reader import Document
from riotact.service.api.answers import DATED, answer, check_if_match, etag_of
from riotact.service.api.call import Call
from riotact.service.api.problems import Problem
from riotact.service.games import history
from riotact.service.games.sitting import Sitting
from riotact.service.games.views import Viewer
from riotact.service.store.game import LiveGame, Seat

SPECTATOR = {403: "You are a spectator of this game."}
STALE = {412: "The game no longer has the ETag in If-Match."}
TOO_LONG = {413: "The game has too many orders and units."}
REPLAY_WORK = 2_000_000  # each step of a replay is worked out from every unit


def find(call: Call, game_id: str, to_change: bool = False) -> tuple[LiveGame, Seat | None]:
    """The game, and the caller's seat in it."""
    if to_change:
        game, call.seat_tokens = call.store.games.watch_seated(call.pipe, game_id.lower())
    else:
        game = call.store.games.get(game_id.lower())
    readers = game.readers() if game else {}
    if game is None or call.caller not in readers:
        raise Problem(404, "not_found", f"You have no game {quoted(game_id)}.")
    return game, readers[call.caller]


def find_seat(call: Call, game_id: str, to_change: bool = False) -> tuple[LiveGame, Seat]:
    game, seat = find(call, game_id, to_change)
    if seat is None:
        raise Problem(403, "spectator", "This takes the token of a seat. You are a spectator.")
    return game, seat


def find_own(call: Call, game_id: str) -> LiveGame:
    """For its owner to change."""
    game, _ = find(call, game_id, to_change=True)
    if game.parent:
        detail = f"This game is part of {game.parent[1]}, and is managed through that."
        raise Problem(409, "has_parent", detail)
    return game


def change(
    call: Call, game: LiveGame, seat: Seat | None, act: Callable[[Sitting], Json | None]
) -> Response:
    """Act on a watched game, and answer with the game and whatever `act` adds to it."""
    sitting = Sitting(call.store, game)

    def seen() -> Json:
        return Viewer(call.store, game, seat, sitting.table.position).game(call.seat_tokens)

    check_if_match("game", lambda: game_etag(game, seen()))
    added = act(sitting) or {}
    call.pipe.multi()
    sitting.save(call.pipe)
    shown = seen()
    return answer(shown | added, etag=game_etag(game, shown))


def game_etag(game: LiveGame, shown: Json) -> str:
    if game.deadline is None:
        return etag_of(shown)
    date = etag_of({"deadline": shown["deadline"]})
    return etag_of(shown | {"deadline": game.deadline}) + DATED + date[:8]


def scenes_after(call: Call, game: LiveGame, viewer: Viewer, after: int) -> list[history.Step]:
    """Its length is judged by what the viewer has seen, so a refusal betrays no secret."""
    units = sum(not unit.unknown for unit in viewer.view.units)
    check_replayable(game.moment.events[viewer.side] - after, units)
    return history.scenes(call.store, game, viewer.side, after)


def check_replayable(steps: int, units: int) -> None:
    if steps * units > REPLAY_WORK:
        detail = f"A replay's steps times its units may be at most {REPLAY_WORK:,}."
        raise Problem(413, "too_large", detail)


def read_orders(document: Document, schema: Schema, side: str | None) -> Json:
    """A request whose `orders` are one side's, within one player-turn."""
    given = document.child("orders").data
    if side and isinstance(given, list):
        signed = [
            order | {"side": order.get("side") or side} if isinstance(order, dict) else order
            for order in given
        ]
        document = replace(document, data=document.data | {"orders": signed})
    loaded = document.load(schema)
    orders, faults = loaded["orders"], []
    side = side or orders[0]["side"]
    for index, order in enumerate(orders):
        place = document.child("orders", index)
        if order["side"] != side:
            message = f"These are orders for {side}, so none can be for {order['side']}."
            faults.append(place.child("side").fault("wrong_side", message))
        if "bot" in order:
            message = "Only the server marks an order as a bot's."
            faults.append(place.child("bot").fault("unknown_field", message))
        if order["type"] in CLOSING and index + 1 < len(orders):
            message = f"Nothing can follow '{order['type']}' in one submission."
            faults.append(document.child("orders", index + 1).fault("after_the_turn", message))
    if faults:
        raise InvalidDocument(faults)
    return loaded
