"""What has happened in a live game: its events, which are derived by replay, and its record."""

from itertools import pairwise

from engine.dice import SEEDED_SCHEME
from engine.plain import Json
from scenarios.commitment import METHOD, hash_of
from scenarios.schemas.fields import FORMAT
from service.games.admission import CLOSING
from service.games.declined import Declined
from service.games.table import Table, orders_in_force
from service.store import Store
from service.store.game import LiveGame


def events(store: Store, game: LiveGame, viewer: int, after: int, limit: int) -> list[Json]:
    """Those that follow the viewer's event number `after`."""
    if after >= game.moment.events[viewer]:
        return []
    landmark = store.games.landmark(game.id, viewer, after)
    table = Table(store.games.scenario(game), game.seed, landmark)
    skipped = after - (landmark.events[viewer] if landmark else 0)
    for entry in store.games.log(game.id, landmark.logged if landmark else 0, game.moment.logged):
        if len(table.news(viewer)) >= skipped + limit:
            break
        table.replay(entry)
    return table.news(viewer)[skipped : skipped + limit]


def so_far(store: Store, game: LiveGame) -> Json:
    """Enough of a record to replay the game. It has every secret, so it stays on the server."""
    return {
        "scenario": store.games.scenario(game).document,
        "dice": {"seed": game.seed},
        "orders": [entry["order"] for entry in _orders(store, game)],
    }


def record(store: Store, game: LiveGame) -> Json:
    """The complete record. It hides nothing, so it waits for the end."""
    if not game.over:
        message = "The record shows the dice and every secret, so it waits for the game's end."
        raise Declined("game_unfinished", message)
    entries = _with_days_closed(_orders(store, game))
    dice: Json = {"seed": game.seed, "scheme": SEEDED_SCHEME}
    if not game.fixed_seed:
        dice["commitment"] = {
            "method": METHOD,
            "hash": hash_of(game.secret),
            "secret": game.secret,
            "texts": game.dice_texts,
        }
    trail = "".join(f"{entry['mark']:04x}" for entry in entries)
    return {
        "format": FORMAT,
        "name": game.name or game.id,
        "scenario": store.games.scenario(game).document,
        "dice": dice,
        # Each order was given knowing what came of the last, so each must be ruled on alone.
        "on_illegal": "skip",
        "orders": [entry["order"] for entry in entries],
        "finish": "stop",
        "rules_version": game.rules_version,
        "digest": game.digest,
        **({"trail": trail} if trail else {}),
    }


def _orders(store: Store, game: LiveGame) -> list[Json]:
    return orders_in_force(store.games.log(game.id, 0, game.moment.logged))


def _with_days_closed(entries: list[Json]) -> list[Json]:
    """When a campaign's day ends in mid-turn, a replay voids the side's orders as far as its
    `end_turn`. So one goes in before any orders that the side gave for the next day."""
    closed = entries[:1]
    for last, entry in pairwise(entries):
        before, order = last["order"], entry["order"]
        runs_on = before["side"] == order["side"] and "bot" not in before | order
        if last.get("ends_day") and runs_on and before["type"] not in (*CLOSING, "timeout"):
            closed.append({**last, "order": {"side": order["side"], "type": "end_turn"}})
        closed.append(entry)
    return closed
