"""What has happened in a live game: its events, which are derived by replay, and its record."""

from collections.abc import Iterator
from itertools import pairwise

from riotact.engine.model.position import Position
from riotact.engine.plain import Json
from riotact.engine.submission import CLOSING
from riotact.engine.view import view
from riotact.records.complete import complete_record
from riotact.service.games.declined import Declined
from riotact.service.games.runner import GameRunner, orders_in_force
from riotact.service.store import Store
from riotact.service.store.game import LiveGame

Step = tuple[list[Json], Position]


def events(store: Store, game: LiveGame, viewer: int, after: int, limit: int) -> list[Json]:
    """Those that follow the viewer's event number `after`."""
    found: list[Json] = []
    if after < game.moment.events[viewer]:
        for told, _ in _replay(store, game, viewer, after):
            found += [event for event in told if event["n"] > after]
            if len(found) >= limit:
                break
    return found[:limit]


def scenes(store: Store, game: LiveGame, viewer: int, after: int) -> list[Step]:
    """The viewer's view when it had seen `after` events, and then each order's events and view."""
    steps: list[Step] = []
    for told, position in _replay(store, game, viewer, after):
        if told and told[-1]["n"] <= after:
            steps.clear()
        elif not told and len(steps) > 1 and not steps[-1][0]:
            steps.pop()  # of a run of unseen orders, only the last one's view is needed
        steps.append((told, view(position, viewer).clone()))
    return steps


def _replay(store: Store, game: LiveGame, viewer: int, after: int) -> Iterator[Step]:
    """From the nearest landmark: its position, and then that after each entry of the log."""
    landmark = store.games.landmark(game.id, viewer, after)
    table = GameRunner(store.games.scenario(game), game.dice, landmark)
    yield list(table.news(viewer)), table.position
    for entry in store.games.log(game.id, landmark.logged if landmark else 0, game.moment.logged):
        told = len(table.news(viewer))
        table.replay(entry)
        yield table.news(viewer)[told:], table.position


def record(store: Store, game: LiveGame) -> Json:
    """The complete record. It hides nothing, so it waits for the end."""
    if not game.over:
        message = "The record shows the dice and every secret, so it waits for the game's end."
        raise Declined("game_unfinished", message)
    entries = _with_days_closed(orders_in_force(store.games.log(game.id, 0, game.moment.logged)))
    end = {"rules_version": game.rules_version, "digest": game.digest}
    scenario = store.games.scenario(game).document
    return complete_record(game.name or game.scenario_name, scenario, game.dice, entries, end)


def _with_days_closed(entries: list[Json]) -> list[Json]:
    """When a campaign's day ends in mid-turn, a replay voids the side's orders as far as its
    `end_turn`. So one goes in before any orders that the side gave for the next day."""
    closed = entries[:1]
    for last, entry in pairwise(entries):
        before, order = last["order"], entry["order"]
        runs_on = before["side"] == order["side"] and "bot" not in before | order
        if last.get("ends_day") and runs_on and before["type"] not in CLOSING:
            closed.append({**last, "order": {"side": order["side"], "type": "end_turn"}})
        closed.append(entry)
    return closed
