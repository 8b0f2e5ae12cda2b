"""Pausing a whole tournament, and setting deadlines earlier or later."""

import re
import time
from contextlib import ExitStack

import pytest

from riotact.service.games.deadlines import handle_timer
from riotact.service.tournaments.online import AT_ONCE
from riotact.stamps import timestamp
from riotact.workers.jobs.tournaments import follow_up
from tests.service.harness import eventually, ok, problem
from tests.service.tables import END_TURN, RESIGN
from tests.service.test_game_clocks import bring_forward
from tests.service.test_outages import seconds
from tests.service.test_tournaments import WHY, Hosted, bots

HOUR = 3600
CLOCK = {"seconds": HOUR, "on_expiry": "forfeit"}


@pytest.fixture
def host(server, api):
    with ExitStack() as stack:
        yield lambda entrants, **settings: Hosted(server, api, stack, entrants, **settings).start()


def left(date):
    return seconds(date) - time.time()


def test_a_pause_stops_every_game_and_a_game_paused_by_itself_stays_so(host):
    cup = host(AT_ONCE + 4, clock=CLOCK)
    games = lambda: cup.api.every("/games")  # noqa: E731
    eventually(lambda: len(games()) == AT_ONCE + 4)
    ok(cup.post("/games/1-1-1/pause", **WHY))
    for _ in range(2):  # a double click
        paused = ok(cup.api.post(f"{cup.path}/pause"))
    assert (paused["paused"], paused["waiting_for"]["code"]) == (True, "paused")
    eventually(lambda: all(game["paused"] and not game["deadline"] for game in games()))

    assert cup.get("/games/1-2-1")["paused"]
    first, second = cup.get("/games/1-2-1")["seats"].values()
    move = cup.client(first).post(f"{cup.online('1-2-1')}/orders", json={"orders": [END_TURN]})
    assert problem(move, 409)["code"] == "game_paused"
    for refused in cup.post("/games/1-2-1/resume", **WHY), cup.post("/advance"):
        assert problem(refused, 409)["code"] == "tournament_paused"
    problem(cup.post("/resume", second), 403)

    assert not ok(cup.post("/resume", **WHY))["paused"]
    eventually(lambda: sum(game["paused"] for game in games()) == 1)
    assert ok(cup.api.get(cup.online("1-1-1")))["paused"]
    assert [cup.get(f"/games/{game}")["paused"] for game in ("1-1-1", "1-2-1")] == [True, False]
    assert all(left(game["deadline"]) > HOUR - 120 for game in games() if not game["paused"])
    kinds = [entry["type"] for entry in cup.api.every(f"{cup.path}/log")]
    assert (kinds.count("paused"), kinds.count("resumed")) == (1, 1)


def test_a_game_that_the_pause_has_not_reached_yet_is_not_forfeited(idle_server, idle_api):
    with ExitStack() as stack:
        cup = Hosted(idle_server, idle_api, stack, AT_ONCE + 2, clock=CLOCK).start()
        store, cup_id = idle_server.store, cup.created["id"]
        follow_up(store, cup_id)
        ok(cup.post("/pause"))
        running = [game["id"] for game in idle_api.every("/games") if not game["paused"]]
        assert len(running) == 2
        bring_forward(store, running[0])
        handle_timer(store, running[0])
        assert ok(idle_api.get(f"/games/{running[0]}"))["result"] is None
        idle_api.delete(cup.path)


def test_no_round_starts_during_a_pause(host):
    cup = host("Ana Bo Cy Di", rounds=2, games_per_match=1, clock=CLOCK)
    ok(cup.post("/pause"))
    for game in "1-1-1", "1-2-1":
        name = cup.get(f"/games/{game}")["seats"]["mob"]
        ok(cup.client(name).post(f"{cup.online(game)}/orders", json={"orders": [RESIGN]}))
        cup.result(game)
    assert cup.get()["round"] == 1
    assert ok(cup.post("/resume"))["round"] == 2
    assert ok(cup.api.get(cup.online("2-1-1")))["deadline"]


def test_bots_play_on_after_a_pause(host):
    cup = host(bots(4), rounds=2, forces={"seconds": 0}, advance="manual")
    ok(cup.post("/pause"))
    ok(cup.post("/resume"))
    eventually(lambda: cup.get()["waiting_for"]["code"] == "organiser")
    assert cup.result("1-2-2")


@pytest.mark.parametrize("wait", ["forces", "objections"])
def test_a_wait_stands_still_in_a_pause_and_can_be_set_either_way(host, wait):
    waits = {"forces": {"forces": {"seconds": HOUR}}, "objections": {"dispute_seconds": HOUR}}
    cup = host("Ana Bo", venue="table", games_per_match=1, **waits[wait])
    if wait == "objections":
        assert problem(cup.post("/deadline", seconds=5, **WHY), 409)["code"] == "no_deadline"
        ok(cup.post("/games/1-1-1/result", winner="Ana"))
    later = timestamp(time.time() + 5 * HOUR)
    until = ok(cup.post("/deadline", at=later, **WHY))["waiting_for"]["until"]
    assert seconds(until) == pytest.approx(seconds(later), abs=5)
    problem(cup.post("/deadline", "Ana", seconds=1, **WHY), 403)

    ok(cup.post("/pause"))
    assert problem(cup.post("/deadline", at=later, **WHY), 409)["code"] == "paused"
    ok(cup.post("/deadline", seconds=1, **WHY))
    time.sleep(1.2)
    assert ok(cup.post("/resume"))["waiting_for"]["code"] == wait
    eventually(lambda: (cup.get()["waiting_for"] or {}).get("code") != wait)


def test_a_referee_brings_the_deadline_of_a_game_forward(host):
    cup = host("Ana Bo", games_per_match=1, clock=CLOCK)
    problem(cup.post("/games/1-1-1/deadline", "Bo", seconds=1, **WHY), 403)
    ok(cup.post("/games/1-1-1/deadline", seconds=1, **WHY))
    assert cup.result("1-1-1")["no_shows"] == ["mob"]
    assert re.search(
        r"Game 1-1-1 was given a deadline at [\d-]{10} [\d:]{5} UTC", str(cup.get("/log"))
    )


@pytest.mark.parametrize(
    ("body", "code"),
    [
        ({}, "one_needed"),
        ({"seconds": 5, "at": timestamp(time.time() + 9 * HOUR)}, "one_needed"),
        ({"at": "2001-01-01T00:00Z"}, "out_of_range"),
        ({"at": "9999-12-31T23:59-12:00"}, "out_of_range"),
        ({"at": timestamp(time.time() + 9 * HOUR)[:16]}, "no_time_zone"),
        ({"at": "Friday"}, "wrong_type"),
        ({"seconds": 0}, "out_of_range"),
    ],
    ids=range(7),
)
def test_a_slip_in_a_deadline_forfeits_nothing(new_table, body, code):
    table = new_table(clock=CLOCK)
    assert problem(table.owner.post("/deadline", body), 422)["errors"][0]["code"] == code
    assert left(ok(table.owner.post("/deadline", {"seconds": 2 * HOUR}))["deadline"]) > HOUR
