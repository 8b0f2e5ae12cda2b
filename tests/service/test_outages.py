"""A clock counts only the time in which a player could have moved."""

import json
import resource
import signal
import sys
import time
from contextlib import contextmanager
from datetime import datetime

import pytest

from riotact.service.store.clock import CLOCK
from riotact.service.store.connection import FORMAT, FORMAT_KEY, connect
from tests.service.harness import Server, eventually, ok, outside_redis, run, send_signal
from tests.service.tables import END_TURN, SHORT, STREET

PERIOD = 600
OUTAGE = 4
DAY = 24 * 3600


def seconds(date):
    return datetime.fromisoformat(date).timestamp()


class Clocks:
    """A game, a game of a knockout, a wait for forces and a dispute window, all running."""

    def __init__(self, server):
        self.key = server.admin_key
        clock = {"seconds": PERIOD, "on_expiry": "forfeit"}
        with server.admin() as api:
            game = ok(api.post("/games", json={"scenario": STREET, "clock": clock}))
            self.game, self.seat = f"/games/{game['id']}", game["tokens"]["mob"]

            def event(**settings):
                cup = {"name": "Cup", "scenarios": [STREET], "entrants": ["Ana", "Bo"]}
                made = ok(api.post("/tournaments", json=cup | {"games_per_match": 1} | settings))
                ok(api.post(f"/tournaments/{made['id']}/start"))
                return f"/tournaments/{made['id']}"

            final = ok(api.get(f"{event(system='knockout', clock=clock)}/games/1-1-1"))["game"]
            self.final = f"/games/{final}"
            self.forces = event(forces={"seconds": PERIOD})
            self.window = event(venue="table", dispute_seconds=PERIOD)
            ok(api.post(f"{self.window}/games/1-1-1/result", json={"winner": "Ana"}))

    def deadlines(self, server):
        with server.client(self.key) as api, server.client(self.seat) as seat:
            dates = [ok(api.get(game))["deadline"] for game in (self.game, self.final)]
            dates += [ok(api.get(it))["waiting_for"]["until"] for it in (self.forces, self.window)]
            dates.append(ok(api.get(f"{self.forces}/rounds/1"))["forces_due"])
            dates.append(ok(seat.get("/me"))["awaited"][0]["duty"]["deadline"])
            dates.append(ok(seat.get("/changes"))["items"][0]["duty"]["deadline"])
        return list(map(seconds, dates))

    def check_put_back(self, server, before, least):
        for was, due in zip(before, self.deadlines(server), strict=True):
            assert least <= due - was < least + 60


def await_heartbeats(redis):
    for _ in range(2):
        last = redis.hget(CLOCK, "beat")
        eventually(lambda last=last: redis.hget(CLOCK, "beat") != last)


@pytest.fixture(scope="module")
def outside(tmp_path_factory):
    folder = tmp_path_factory.mktemp("outages")
    with (
        outside_redis(folder) as (url, pid),
        Server(folder, "--redis-url", url, "--workers", "1") as server,
    ):
        server.redis, server.redis_pid = connect(url), pid
        yield server, Clocks(server)


@contextmanager
def api_hung(server):
    [api] = server.children("riotact.workers.runtime.web")
    send_signal(stopped := server.children(of=api), signal.SIGSTOP)
    yield
    send_signal(stopped, signal.SIGCONT)


@contextmanager
def store_full(server):
    server.redis.config_set("maxmemory", 1)
    yield
    server.redis.config_set("maxmemory", 0)


@contextmanager
def disk_full(server):
    if sys.platform != "linux":
        pytest.skip("Only Linux can limit another process's files.")
    unlimited = resource.RLIM_INFINITY
    resource.prlimit(server.redis_pid, resource.RLIMIT_FSIZE, (0, unlimited))
    eventually(lambda: server.redis.info("persistence")["aof_last_write_status"] == "err")
    yield
    resource.prlimit(server.redis_pid, resource.RLIMIT_FSIZE, (unlimited, unlimited))


@pytest.mark.parametrize("outage", [api_hung, store_full, disk_full])
def test_no_clock_runs_while_moves_are_not_taken(outside, outage):
    server, clocks = outside
    await_heartbeats(server.redis)
    before = clocks.deadlines(server)
    with server.client(clocks.seat) as seat:
        held = seat.get(clocks.game).headers["ETag"]
        with outage(server):
            time.sleep(OUTAGE)
        await_heartbeats(server.redis)
        clocks.check_put_back(server, before, OUTAGE - 1)
        # The date is news, but the position is still the one that the player saw.
        assert seat.get(clocks.game, headers={"If-None-Match": held}).status_code == 200
        standing = {"orders": [{"type": "move", "unit": "m1", "to": "B1"}]}
        ok(seat.post(f"{clocks.game}/orders", json=standing, headers={"If-Match": held}))
        ok(seat.post(f"{clocks.game}/undo"))


def test_a_deadline_that_passes_while_the_server_is_down_costs_no_game(tmp_path):
    with Server(tmp_path, "--workers", "1") as first, first.admin() as api:
        clocks = Clocks(first)
        before = clocks.deadlines(first)
        clock = {"seconds": OUTAGE + 2, "on_expiry": "forfeit"}
        short = ok(api.post("/games", json={"scenario": STREET, "clock": clock}))
        first.stop(signal.SIGKILL)
    time.sleep(OUTAGE + 2)
    with Server(tmp_path, "--workers", "1") as second, second.client(short["tokens"]["mob"]) as mob:
        route = f"/games/{short['id']}"
        assert ok(mob.post(f"{route}/orders", json={"orders": [END_TURN]}))["result"] is None
        clocks.check_put_back(second, before, OUTAGE + 1)
        result = eventually(lambda: ok(mob.get(route, params={"wait": 30}))["result"])
    assert (result["winner"], result["reason"]) == ("mob", "forfeit")  # the clocks run again


def test_a_jump_of_the_system_clock_leaves_the_same_time(tmp_path, system_clock):
    variables, move_to = system_clock
    with Server(tmp_path, "--workers", "1", **variables) as server:
        clocks, redis = Clocks(server), server.store.redis
        before = clocks.deadlines(server)
        for offset in 30 * DAY, -30 * DAY:
            move_to(offset)
            time.sleep(2.5)  # for a worker to look at the timers
            await_heartbeats(redis)
            clocks.check_put_back(server, before, offset - 2)
        with server.admin() as api:
            clock = {"seconds": 1, "on_expiry": "forfeit"}
            game = ok(api.post("/games", json={"scenario": STREET, "clock": clock}))
            eventually(lambda: ok(api.get(f"/games/{game['id']}"))["result"])


def test_no_clock_runs_in_a_backup(outside, tmp_path, system_clock):
    server, clocks = outside
    before = clocks.deadlines(server)
    run(tmp_path, "backup", "kept", "--redis-url", f"unix://{server.data_dir.parent}/socket")
    variables, move_to = system_clock
    move_to(30 * DAY)
    run(tmp_path, "restore", "kept", **variables)
    with Server(tmp_path, "--workers", "1", **variables) as restored:
        clocks.check_put_back(restored, before, 30 * DAY - 1)


def test_the_deadlines_and_jobs_of_a_store_of_format_1_survive_the_upgrade(tmp_path, system_clock):
    variables, move_to = system_clock
    with outside_redis(tmp_path) as (url, _):
        with Server(tmp_path, "--redis-url", url, "--workers", "0") as old:
            clocks = Clocks(old)
            before = clocks.deadlines(old)
            with old.admin() as api:
                job = api.start("/simulations", SHORT)
        redis = connect(url)
        for ticket in redis.scan_iter("rq:job:*"):
            redis.hset(ticket, "data", json.dumps(["workers.tasks.gone", None, [], {}]))
        redis.delete(CLOCK)
        redis.set(FORMAT_KEY, 1)
        move_to(30 * DAY)
        with Server(tmp_path, "--redis-url", url, "--workers", "1", **variables) as new:
            clocks.check_put_back(new, before, 30 * DAY - 10)
            with new.client(clocks.key) as api:
                assert api.result(job).json()["games"] == 3
            assert "gone" not in new.output
        assert int(redis.get(FORMAT_KEY)) == FORMAT
