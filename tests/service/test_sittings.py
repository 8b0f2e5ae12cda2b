"""A game taken up and put down at every order is the game that its record replays to."""

import random

import pytest

import riotact
from riotact.engine.bots.solo import solo_bot
from riotact.engine.model.dice import SeededDice
from riotact.engine.model.markers import NOBODY
from riotact.engine.model.position import FINISHED
from riotact.engine.orders.end_turn import EndTurn
from riotact.engine.referee import carry_out, legal_orders, new_game
from riotact.engine.snapshot import dump
from riotact.engine.view import view
from riotact.records.trial import OrdersRefused
from riotact.records.verification import verify
from riotact.scenarios.reader import Document
from riotact.scenarios.resolution import resolve_scenario
from riotact.service.games import admission, history
from riotact.service.games.deadlines import play_bots
from riotact.service.games.declined import Declined
from riotact.service.games.runner import GameRunner
from riotact.service.games.sitting import LANDMARK_EVERY, Sitting
from riotact.service.games.views import Viewer, undoable
from riotact.service.store.connection import transact
from riotact.service.store.game import LiveGame, Seat
from riotact.service.store.queues import queue_name
from riotact.service.store.timers import RINGING
from tests.service.tables import END_TURN, RESIGN, STREET, Place, scenario, unit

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


def opened(store, document, seats=None, **settings):
    def change(pipe):
        game = LiveGame("key_test", seats or [Seat("mob", "a"), Seat("police", "b")], **settings)
        pipe.multi()
        Sitting.open(store, game, resolve_scenario(Document(document))).save(pipe)
        return game.id

    return transact(store.redis, change)


def sit(store, game_id, act):
    def change(pipe):
        sitting = Sitting(store, store.games.watch(pipe, game_id))
        act(sitting)
        pipe.multi()
        sitting.save(pipe)
        return sitting

    return transact(store.redis, change)


def submit(store, game_id, side, *orders):
    signed = [{"side": ("mob", "police")[side], **order} for order in orders]
    return sit(store, game_id, lambda sitting: sitting.submit(sitting.game.seats[side], signed))


@pytest.mark.parametrize("seed", range(3))
@pytest.mark.parametrize("name", SCENARIOS)
def test_random_play_with_undo_replays_from_its_record(idle_server, name, seed):
    store, rng = idle_server.store, random.Random(seed)
    game_id = opened(store, SCENARIOS[name], secret=str(seed))
    told = {0: [], 1: [], NOBODY: []}

    def act(sitting):
        side, game = sitting.table.position.active, sitting.game
        seen = view(sitting.table.position, side)
        if (most := undoable(game, game.seats[side])) and rng.random() < 0.3:
            return sitting.undo(game.seats[side], rng.randint(1, most))
        legal = [order.to_json(seen) for order in legal_orders(seen, side)]
        kinds = sorted({order["type"] for order in legal})
        kind = rng.choices(kinds, [1 if each == "end_turn" else 3 for each in kinds])[0]
        order = rng.choice([order for order in legal if order["type"] == kind])
        if rng.random() < 0.1:
            side = 1 - side
            order = {"side": game.seats[side].side, "type": "standing", "on_gas": "retreat"}
        return sitting.submit(game.seats[side], [order])

    while True:
        sitting = sit(store, game_id, act)
        for viewer, events in told.items():
            news = sitting.table.news(viewer)
            if viewer == 1:
                assert history.events(store, sitting.game, viewer, len(events), 1000) == news
            events += news
        if sitting.game.over:
            break

    game = store.games.get(game_id)
    record = history.record(store, game)
    assert verify(Document(record))["verified"]
    assert riotact.adjudicate(record)["state"] == Viewer(store, game, None).game()["state"]
    for viewer, events in told.items():
        assert history.events(store, game, viewer, 0, 10_000) == events


def test_the_last_event_of_a_long_turn_replays_only_its_end(idle_server, monkeypatch):
    store = idle_server.store
    game_id = opened(store, STREET)
    standing = [{"type": "standing", "on_gas": it} for it in ("retreat", "stay")] * 300
    submit(store, game_id, 0, *standing)
    replayed, replay = [], GameRunner.replay
    monkeypatch.setattr(GameRunner, "replay", lambda *given: replayed.append(replay(*given)))
    for last in {"type": "move", "unit": "m1", "to": "B1"}, RESIGN:
        sitting = submit(store, game_id, 0, last)
        news, replayed[:] = sitting.table.news(0), []
        assert history.events(store, sitting.game, 0, news[0]["n"] - 1, 100) == news
        assert 0 < len(replayed) <= LANDMARK_EVERY


def test_undoing_cannot_swell_the_log(idle_server, monkeypatch):
    store = idle_server.store
    monkeypatch.setattr(admission, "MOST_UNDOS", 2)
    game_id = opened(store, STREET)
    submit(store, game_id, 0, {"type": "move", "unit": "m2", "to": "A3"})
    submit(store, game_id, 0, *[{"type": "standing", "on_gas": "retreat"}] * 50)

    def move_and_undo():
        submit(store, game_id, 0, {"type": "move", "unit": "m1", "to": "B1"})
        return sit(store, game_id, lambda sitting: sitting.undo(sitting.game.seats[0], 1))

    for _ in range(2):
        assert move_and_undo().table.entries[0]["again"] == []
    with pytest.raises(Declined, match="all of a game's 2 undos"):
        move_and_undo()


def test_a_day_that_ends_in_mid_turn_voids_only_the_orders_sent_with_it(idle_server):
    store = idle_server.store
    relief = {"id": "p2", "type": "police_riot", "arrives": {"day": 2, "edge": "east"}}
    police = [unit("p1", "police_sniper", "E2"), relief]
    document = scenario([unit("m1", "crowd_trained", "C2")], police, turns=None, days=DAYS)
    game_id = opened(store, document, setup=True)

    def all_ready(sitting):
        for seat in sitting.game.seats:
            sitting.declare_ready(seat)

    sit(store, game_id, all_ready)
    removal = {"side": "police", "type": "amend", "unit": "p1", "eliminated": True, "reason": "?"}
    submit(store, game_id, 0, {"type": "move", "unit": "m1", "to": "D2"})
    game = sit(store, game_id, lambda sitting: sitting.amend([removal])).game
    assert (game.stage, game.moment.position["turn"]) == ("setup", 3)
    submit(store, game_id, 1, {"type": "place", "unit": "p2", "at": "F1"})
    sit(store, game_id, all_ready)
    with pytest.raises(OrdersRefused):
        submit(store, game_id, 1, END_TURN)
    game = submit(store, game_id, 1, RESIGN).game
    assert verify(Document(history.record(store, game)))["verified"]


def test_the_solo_bot_keeps_its_threat_level_from_turn_to_turn(idle_server):
    crowds = [unit(f"m{row}", "crowd_trained", f"A{row}") for row in range(1, 5)]
    document = scenario(crowds, [unit("p1", "police_riot", "Z1")], ["." * 26] * 4, turns=12)
    document["sides"][0]["engagement_level"] = 2
    seats = [Seat("mob", bot="solo"), Seat("police", "a")]
    store = idle_server.store
    game_id = opened(store, document, seats, fixed_seed="b")
    while not sit(store, game_id, play_bots).game.over:
        if submit(store, game_id, 1, END_TURN).game.over:
            break

    unbroken = new_game(store.games.scenario(store.games.get(game_id)), SeededDice("b"))
    bot, threats = solo_bot(unbroken.scenario, 0), set()
    bot.new_game("b")
    while (position := unbroken.position).phase != FINISHED:
        carry_out(unbroken, EndTurn(1) if position.active else bot.choose(view(position, 0)))
        threats.add(bot.threat)
    assert len(threats) > 1
    assert store.games.get(game_id).moment.position == dump(unbroken.position)


def test_a_parent_seats_its_own_tokens_and_is_told_of_the_end(idle_server, idle_api):
    store, owner = idle_server.store, idle_api.get("/me").json()["key"]["id"]

    def enter(pipe):
        pipe.multi()
        return store.tokens.issue(pipe, owner, "league_1", "entrant")

    token, secret = transact(store.redis, enter)
    ids = [
        opened(store, STREET, seats, parent=["league", "league_1"])
        for seats in (
            [Seat("mob", token.id), Seat("police", "rival")],
            [Seat("mob", "rival"), Seat("police", token.id)],
        )
    ]
    with idle_server.client(secret) as entrant:
        assert [game["side"] for game in entrant.every("/games")] == ["police", "mob"]
        assert [each["id"] for each in entrant.get("/me").json()["awaited"]] == ids[:1]
        assert store.redis.zscore(RINGING, "league-league_1") is None
        assert Place(entrant, ids[1]).play(RESIGN)["parent"] == "league_1"
    assert store.redis.zrem(RINGING, "league-league_1")
    queue = store.queues.named(queue_name(store.games.get(ids[1]).owner, urgent=True))
    assert ["league", "league_1"] in [job.args for job in queue.jobs]
    queue.empty()
