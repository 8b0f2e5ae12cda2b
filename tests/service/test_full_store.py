"""A Redis that is over its `maxmemory` still deletes, whole or not at all."""

import json
from concurrent.futures import ThreadPoolExecutor
from contextlib import contextmanager

import pytest
from redis import OutOfMemoryError, ResponseError

from riotact.service.api.examples import RIOT
from riotact.service.store.connection import FORMAT, FORMAT_KEY, connect, transact
from riotact.service.store.when_full import transact_even_if_full
from tests.service.harness import Server, eventually, ok, outside_redis, problem, run
from tests.service.stock import PEOPLE
from tests.service.tables import END_TURN, SHORT, STREET, Table


@pytest.fixture(scope="module")
def idle(tmp_path_factory):
    with Server(tmp_path_factory.mktemp("full"), "--workers", "0") as server:
        yield server


@pytest.fixture
def redis(tmp_path):
    with outside_redis(tmp_path) as (url, _):
        yield connect(url)


@contextmanager
def full(redis):
    redis.config_set("maxmemory", 1)
    try:
        with pytest.raises(OutOfMemoryError):
            transact(redis, lambda pipe: pipe.set("anything", 1))
        yield
    finally:
        redis.config_set("maxmemory", 0)


def test_each_kind_of_thing_is_deleted_from_a_full_store(idle):
    redis = idle.store.redis
    with idle.new_client() as api, Table(idle, api) as table, idle.admin() as admin:
        event = {"name": "Cup", "scenarios": [STREET], "entrants": PEOPLE, "venue": "online"}
        event = f"/tournaments/{ok(api.post('/tournaments', json=event))['id']}"
        referee = ok(api.post(f"{event}/referees", json={"name": "Rae"}))["id"]
        ok(api.post(f"{event}/start"))
        assert len(api.every("/games")) > 1
        riot = ok(api.post("/riots", json=RIOT | {"finish": "stop"}))["id"]
        job = api.start("/simulations", SHORT)
        ids = [table.id, riot, job, event.rpartition("/")[2]]

        with full(redis):
            assert ok(api.delete(f"/jobs/{job}"))["status"] == "cancelled"
            assert api.delete(f"{event}/referees/{referee}").status_code == 204
            for route in table.owner.route, event, f"/riots/{riot}", f"/jobs/{job}/result":
                assert api.delete(route).status_code == 204, route
                problem(api.get(route), 404)
            problem(table.mob.get(), 401)
            assert ok(api.get("/me/usage"))["stored_bytes"] == 0
            assert {each["status"] for each in ok(api.get("/changes"))["items"]} == {"deleted"}
            assert [key for each in ids for key in redis.keys(f"riotact:*{each}*")] == []

        scenario = f"/scenarios/{ok(api.post('/scenarios', json=STREET))['id']}"
        with full(redis):
            problem(api.delete(scenario, headers={"If-Match": '"stale"'}), 412)
            assert api.delete(scenario).status_code == 204
            problem(api.get(scenario), 404)
            assert ok(api.delete(f"{scenario}/revisions"))["erased"] == 1
            assert admin.delete(f"/keys/{ok(api.get('/me'))['key']['id']}").status_code == 204
            problem(api.get("/me"), 401)


def test_a_store_that_has_filled_recovers_once_something_is_deleted(tmp_path):
    with (
        Server(tmp_path, "--workers", "1") as server,
        server.new_client() as api,
        Table(server, api, clock={"seconds": 3600}) as table,
    ):
        redis = server.store.redis
        entrants = [{"name": f"Entrant {number}"} for number in range(1000)]
        event = {"name": "Cup", "scenarios": [STREET], "entrants": entrants}
        events = [ok(api.post("/tournaments", json=event))["id"] for _ in range(3)]
        redis.config_set("maxmemory", redis.info("memory")["used_memory"] - 700_000)
        problem(table.mob.send(END_TURN), 503)

        for each in events:
            assert api.delete(f"/tournaments/{each}").status_code == 204

        stopped_at = server.store.clock.reached()
        eventually(lambda: api.get("/health/ready").status_code == 200)
        eventually(lambda: server.store.clock.reached() > stopped_at)
        table.mob.play(END_TURN)
        assert api.run("/simulations", SHORT).json()["games"] == 3


def test_a_server_starts_on_a_full_folder_and_its_commands_work(tmp_path):
    def keys(*arguments):
        return run(tmp_path, "keys", *arguments)

    with Server(tmp_path, "--workers", "0") as server, server.new_client() as api:
        secret = api.headers["Authorization"].split()[1]
        riot = f"/riots/{ok(api.post('/riots', json=RIOT))['id']}"
        server.store.redis.setrange("riotact:ballast", 3_000_000, "x")
        server.store.redis.set(FORMAT_KEY, 1)

    options = "--workers", "0", "--store-mb", "2"
    with (
        Server(tmp_path, *options, RIOTACT_ADMIN_KEY="a new secret") as server,
        server.client(secret) as api,
        server.admin() as admin,
    ):
        assert "The store is full" in server.output
        assert int(server.store.redis.get(FORMAT_KEY)) == FORMAT
        assert api.delete(riot).status_code == 204
        run(tmp_path, "backup", "club.backup")
        made = json.loads(keys("make", "Club", "--json"))["id"]
        keys("quota", made, "--quota-mb", 7)
        assert ok(admin.get(f"/keys/{made}"))["quota_mb"] == 7
        keys("revoke", ok(api.get("/me"))["key"]["id"])
        problem(api.get("/me"), 401)


def test_on_a_full_redis_a_change_runs_again_if_what_it_watched_moves(redis):
    redis.rpush("rival", *range(9))
    seen = []

    def change(pipe):
        pipe.watch("rival")
        seen.append(redis.llen("rival"))
        if len(seen) < 4:
            redis.lpop("rival")
        pipe.multi()
        pipe.rpush("applied", seen[-1])

    with full(redis):
        transact_even_if_full(redis, change)
    assert redis.lrange("applied", 0, -1) == [b"6"]


def test_on_a_full_redis_racing_changes_lose_no_update(redis):
    def add_one(pipe):
        pipe.watch("count")
        count = int(redis.get("count") or 0)
        pipe.multi()
        pipe.eval("redis.call('SET', KEYS[1], ARGV[1])", 1, "count", count + 1)

    with full(redis), ThreadPoolExecutor(4) as pool:
        list(pool.map(lambda _: transact_even_if_full(redis, add_one), range(200)))
    assert redis.get("count") == b"200"


def test_a_change_that_no_script_can_carry_is_not_begun(redis):
    def change(pipe):
        pipe.set("first", 1)
        pipe.sadd("vast", *range(10_000))

    with full(redis), pytest.raises(ResponseError, match="too many results"):
        transact_even_if_full(redis, change)
    assert redis.dbsize() == 0
