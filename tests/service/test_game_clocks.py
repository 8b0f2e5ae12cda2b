"""Deadlines, and the timers that keep them."""

import signal
import time

import pytest

from riotact.service.store.connection import transact
from riotact.service.store.queues import queue_name
from riotact.service.store.timers import FIRED, QUEUE_NAMES, TIMERS
from riotact.workers.jobs.tasks import TIMER_HANDLERS
from tests.service.harness import Server, problem
from tests.service.tables import END_TURN, RESIGN, Place, Table

HOUR = 3600


def bring_forward(store, game_id):
    """Make the deadline pass, as if the hour had gone by."""

    def change(pipe):
        game = store.games.watch(pipe, game_id)
        game.deadline = store.clock.reached() - 1
        pipe.multi()
        store.games.write(pipe, game, [], [])

    transact(store.redis, change)


@pytest.fixture
def timed(idle_server, idle_api, request):
    with Table(idle_server, idle_api, **request.param) as table:

        def expire():
            bring_forward(idle_server.store, table.id)
            assert problem(table.mob.send(END_TURN), 409)["code"] == "out_of_time"
            for _ in range(2):  # as rq may
                TIMER_HANDLERS["game"](idle_server.store, table.id)
            return table.mob.game()

        table.expire = expire
        yield table
        idle_api.delete(table.owner.route)


def clocked(on_expiry, **more):
    request = {"clock": {"seconds": HOUR, "on_expiry": on_expiry}, **more}
    return pytest.mark.parametrize("timed", [request], indirect=True)


@clocked("pass")
def test_a_late_side_passes(timed):
    game = timed.expire()
    assert (game["awaiting"], game["turn"]) == (["police"], 1)
    assert [seat["timeouts"] for seat in game["seats"]] == [1, 0]
    assert "Mob is out of time, and passes." in [event["text"] for event in timed.mob.events()]
    [awaited] = timed.police.client.get("/me").json()["awaited"]
    assert awaited["duty"]["deadline"] == game["deadline"] > timed.created["deadline"]


@clocked("bot")
def test_a_bot_plays_for_a_late_side(timed):
    assert timed.expire()["awaiting"] == ["police"]
    timed.police.play(RESIGN)
    *played, _ = timed.mob.get("/record").json()["orders"]
    assert len(played) > 1
    assert {(order["side"], order["bot"]) for order in played} == {("mob", "scripted")}


@clocked("forfeit")
def test_a_late_side_forfeits(timed):
    result = timed.expire()["result"]
    assert (result["winner"], result["reason"]) == ("police", "forfeit")


@clocked("forfeit")
def test_the_first_ending_stands(idle_server, timed):
    bring_forward(idle_server.store, timed.id)
    timed.police.play(RESIGN)
    TIMER_HANDLERS["game"](idle_server.store, timed.id)
    result = timed.mob.game()["result"]
    assert (result["winner"], result["reason"]) == ("mob", "resignation")


@clocked("forfeit", own_forces=True, setup=True)
def test_whoever_is_late_to_prepare_is_taken_to_be_ready(timed):
    assert [timed.expire()["stage"] for _ in range(2)] == ["setup", "play"]


@clocked("pass")
def test_only_the_owner_and_a_new_turn_move_the_deadline(idle_server, timed):
    def due():
        return idle_server.store.redis.zscore(TIMERS, f"game-{timed.id}")

    first = due()
    timed.mob.play({"type": "move", "unit": "m1", "to": "B1"})
    timed.mob.post("/undo")
    assert due() == first
    timed.owner.post("/extend", {"seconds": 60})
    assert due() == first + 60

    left = timed.owner.post("/pause").json()["clock"]["seconds_left"]
    assert due() is None and timed.mob.client.get("/me").json()["awaited"] == []
    assert timed.owner.post("/extend", {"seconds": 5}).json()["clock"]["seconds_left"] == left + 5
    assert timed.owner.post("/resume").json()["deadline"]
    assert due() > first + 65


def test_a_timer_rings_until_it_is_answered(idle_server):
    store = idle_server.store
    timers, queue = store.timers, store.queues.named(queue_name("nobody", urgent=True))

    def set_timer(at):
        transact(store.redis, lambda pipe: timers.set(pipe, "test", "one", "nobody", at))

    def rings():
        return store.redis.zscore(FIRED, "test-one") is not None

    for _ in range(2):
        set_timer(1)
        timers.sweep()
    assert [job.args for job in queue.jobs if job.args[0] == "test"] == [["test", "one"]]
    with pytest.raises(ZeroDivisionError), timers.handling("test", "one"):
        raise ZeroDivisionError
    assert rings()

    set_timer(later := time.time() + HOUR)
    with timers.handling("test", "one"):
        transact(
            store.redis, lambda pipe: (pipe.multi(), timers.fire(pipe, "test", "one", "nobody"))
        )
    assert rings()
    for _ in range(2):  # the second is a stale ticket, which must not spend the later timer
        with timers.handling("test", "one"):
            pass
        assert not rings()
    assert store.redis.zscore(TIMERS, "test-one") == later
    assert store.redis.hexists(QUEUE_NAMES, "test-one")
    transact(store.redis, lambda pipe: timers.clear(pipe, "test", "one"))
    assert not store.redis.hexists(QUEUE_NAMES, "test-one")
    queue.empty()


def test_a_refusal_that_rests_on_a_stale_read_is_tried_again(idle_server):
    redis = idle_server.store.redis

    def change(pipe):
        pipe.watch("test:receipt")
        if kept := pipe.get("test:receipt"):
            return kept
        redis.set("test:receipt", "the rival's reply", ex=HOUR)
        raise LookupError

    assert transact(redis, change) == b"the rival's reply"


def test_a_deadline_outlasts_the_death_of_the_server(tmp_path):
    with Server(tmp_path, "--workers", "0") as first, first.admin() as admin:
        with Table(first, admin, clock={"seconds": 1, "on_expiry": "forfeit"}) as table:
            token = table.created["tokens"]["police"]
        first.stop(signal.SIGKILL)
    with Server(tmp_path, "--workers", "1") as second, second.client(token) as police:
        result = Place(police, table.id).until(lambda game: game["result"])["result"]
    assert (result["winner"], result["reason"]) == ("police", "forfeit")
