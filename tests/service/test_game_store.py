"""A game loaded and saved at every order is the game that its record replays to."""

import random

import pytest

import riotact
from riotact.engine.model.markers import NOBODY
from riotact.engine.referee import legal_orders
from riotact.engine.view import view
from riotact.records.verification import verify
from riotact.scenarios.reader import Document
from riotact.scenarios.resolution import resolve_scenario
from riotact.service.games import history
from riotact.service.games.admission import undoable
from riotact.service.games.live_game import SAVE_POINT_EVERY
from riotact.service.games.runner import GameRunner
from riotact.service.games.store import GameStore
from riotact.service.games.views import Viewer
from riotact.service.store.connection import transact
from riotact.service.store.game import Seat, StoredGame
from riotact.service.store.queues import queue_name
from riotact.service.store.timers import FIRED
from tests.service.tables import RESIGN, STREET, Place, scenario, unit

ROWS = ["##......", "#t......", "......t.", "........"]
MOB = [
    unit("m1", "crowd_trained", "C2", equipment=["molotovs"]),
    unit("m2", "punk_rifle", "C3"),
    {"id": "m3", "type": "punk_pistol", "arrives": {"turn": 2, "edge": "west"}},
]
POLICE = [
    unit("p1", "police_riot", "E2", equipment=["gas_gun", "crowd_barriers"]),
    unit("p2", "truck", "F3"),
    {"id": "p3", "type": "police_patrol", "aboard": "p2"},
    unit("p4", "police_mounted", "E3"),
]
OPTIONS = ["vehicles", "crowd_barriers", "mounted_police", "overreaction", "disintegration"]
LURKER = unit("m4", "mob_sniper", "A1", hidden=True)
DAYS = [{"name": name, "turns": 2} for name in ("Friday", "Saturday", "Sunday")]
SCENARIOS = {
    "special rules": scenario(MOB, POLICE, ROWS, options=OPTIONS),
    "hidden units": scenario([*MOB, LURKER], POLICE, ROWS, options=[*OPTIONS, "hidden_setup"]),
    "campaign": scenario(MOB[:2], POLICE, ROWS, options=OPTIONS, turns=None, days=DAYS),
}


def started(store, document, seats=None, **settings):
    def change(pipe):
        game = StoredGame("key_test", seats or [Seat("mob", "a"), Seat("police", "b")], **settings)
        pipe.multi()
        games = GameStore(store)
        games.save(pipe, games.start(game, resolve_scenario(Document(document))))
        return game.id

    return transact(store.redis, change)


def changed(store, game_id, act):
    def change(pipe):
        live = GameStore(store).load(store.games.watch(pipe, game_id))
        act(live)
        pipe.multi()
        GameStore(store).save(pipe, live)
        return live

    return transact(store.redis, change)


def submit(store, game_id, side, *orders):
    signed = [{"side": ("mob", "police")[side], **order} for order in orders]
    return changed(store, game_id, lambda live: live.submit(live.stored.seats[side], signed))


@pytest.mark.parametrize("seed", range(3))
@pytest.mark.parametrize("name", SCENARIOS)
def test_random_play_with_undo_replays_from_its_record(idle_server, name, seed):
    store, rng = idle_server.store, random.Random(seed)
    game_id = started(store, SCENARIOS[name], secret=str(seed))
    told = {0: [], 1: [], NOBODY: []}

    def act(live):
        side, game = live.runner.position.active, live.stored
        seen = view(live.runner.position, side)
        if (most := undoable(game, game.seats[side])) and rng.random() < 0.3:
            return live.undo(game.seats[side], rng.randint(1, most))
        legal = [order.to_json(seen) for order in legal_orders(seen, side)]
        kinds = sorted({order["type"] for order in legal})
        kind = rng.choices(kinds, [1 if each == "end_turn" else 3 for each in kinds])[0]
        order = rng.choice([order for order in legal if order["type"] == kind])
        if rng.random() < 0.1:
            side = 1 - side
            order = {"side": game.seats[side].side, "type": "standing", "on_gas": "retreat"}
        return live.submit(game.seats[side], [order])

    while True:
        live = changed(store, game_id, act)
        for viewer, events in told.items():
            new = live.runner.new_events(viewer)
            if viewer == 1:
                assert history.events(store, live.stored, viewer, len(events), 1000)["items"] == new
            events += new
        if live.stored.over:
            break

    game = store.games.get(game_id)
    record = history.record(store, game)
    assert verify(Document(record))["verified"]
    assert riotact.adjudicate(record)["state"] == Viewer(store, game, None).game()["state"]
    for viewer, events in told.items():
        assert history.events(store, game, viewer, 0, 10_000)["items"] == events


def test_the_last_event_of_a_long_turn_replays_only_its_end(idle_server, monkeypatch):
    store = idle_server.store
    game_id = started(store, STREET)
    standing = [{"type": "standing", "on_gas": it} for it in ("retreat", "stay")] * 300
    submit(store, game_id, 0, *standing)
    replayed, replay = [], GameRunner.replay
    monkeypatch.setattr(GameRunner, "replay", lambda *given: replayed.append(replay(*given)))
    for last in {"type": "move", "unit": "m1", "to": "B1"}, RESIGN:
        live = submit(store, game_id, 0, last)
        new, replayed[:] = live.runner.new_events(0), []
        assert history.events(store, live.stored, 0, new[0]["n"] - 1, 100)["items"] == new
        assert 0 < len(replayed) <= SAVE_POINT_EVERY


def test_a_parent_seats_its_own_tokens_and_is_told_of_the_end(idle_server, idle_api):
    store, owner = idle_server.store, idle_api.get("/me").json()["key"]["id"]

    def enter(pipe):
        pipe.multi()
        return store.tokens.issue(pipe, owner, "league_1", "entrant")

    token, secret = transact(store.redis, enter)
    ids = [
        started(store, STREET, seats, parent=["league", "league_1"])
        for seats in (
            [Seat("mob", token.id), Seat("police", "rival")],
            [Seat("mob", "rival"), Seat("police", token.id)],
        )
    ]
    with idle_server.client(secret) as entrant:
        assert [game["side"] for game in entrant.every("/games")] == ["police", "mob"]
        assert [each["id"] for each in entrant.get("/me").json()["awaited"]] == ids[:1]
        assert store.redis.zscore(FIRED, "league-league_1") is None
        assert Place(entrant, ids[1]).play(RESIGN)["parent"] == "league_1"
    assert store.redis.zrem(FIRED, "league-league_1")
    queue = store.queues.named(queue_name(store.games.get(ids[1]).owner, urgent=True))
    assert ["league", "league_1"] in [job.args for job in queue.jobs]
    queue.empty()
