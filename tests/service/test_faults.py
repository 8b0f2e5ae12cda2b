"""Processes that die, and a Redis that is full, out of disk or badly set up."""

import resource
import sys

import pytest

from riotact.service.store.connection import connect
from riotact.workers.runtime.outside_redis import warnings
from tests.service.harness import Command, Server, eventually, outside_redis, problem
from tests.service.ordeal import VICTIMS, Ordeal
from tests.service.tables import END_TURN, SHORT, Table


def test_nothing_is_lost_or_doubled_when_each_kind_of_process_is_killed(tmp_path):
    with Ordeal(tmp_path, "CI") as ordeal:
        tally = ordeal.endure(len(VICTIMS))
    assert all(tally[f"kills of {victim}"] == 1 for victim in VICTIMS)
    assert tally["games"] >= 2 and tally["orders"] and tally["tournaments"] > len(VICTIMS)


@pytest.fixture(scope="module")
def outside(tmp_path_factory):
    """Somebody else's Redis, and a server that uses it."""
    folder = tmp_path_factory.mktemp("outside")
    with (
        outside_redis(folder) as (url, pid),
        Server(folder, "--redis-url", url, "--workers", "1") as server,
    ):
        yield server, connect(url), pid


def refused_until_mended(server, spoil, mend):
    with server.new_client() as api, Table(server, api) as table:
        before = table.mob.game()
        spoil()
        try:
            eventually(lambda: api.get("/health/ready").json().get("code") == "unavailable")
            refusals = [api.post("/simulations", json=SHORT), table.mob.send(END_TURN)]
            for answer in refusals:
                assert problem(answer, 503)["code"] == "unavailable"
                assert int(answer.headers["Retry-After"]) > 0
            assert table.mob.game() == before  # reading goes on
        finally:
            mend()
        eventually(lambda: api.get("/health/ready").status_code == 200)
        assert api.every("/jobs") == []
        assert table.mob.play(END_TURN)["awaiting"] == ["police"]
        assert api.run("/simulations", SHORT).json()["games"] == 3
    return refusals[0].json()["detail"]


def test_a_full_redis_gives_503_and_then_service_resumes(outside):
    server, redis, _ = outside
    detail = refused_until_mended(
        server, lambda: redis.config_set("maxmemory", 1), lambda: redis.config_set("maxmemory", 0)
    )
    assert "The store is full" in detail


def test_a_redis_that_is_nearly_full_takes_nothing_new_but_plays_on_and_deletes(outside):
    server, redis, _ = outside
    with server.new_client() as api, Table(server, api) as table:
        redis.setrange("ballast", 100_000_000, "x")  # so that the last tenth is room enough
        redis.config_set("maxmemory", int(redis.info("memory")["used_memory"] * 1.07))
        try:
            assert "is full" in problem(api.post("/simulations", json=SHORT), 503)["detail"]
            table.mob.play(END_TURN)
            assert api.delete(table.owner.route).status_code == 204
            redis.delete("ballast")
            api.run("/simulations", SHORT)
        finally:
            redis.config_set("maxmemory", 0)


def test_a_server_starts_on_a_full_redis_and_can_be_read(outside, tmp_path):
    server, redis, _ = outside
    url = f"unix://{server.data_dir.parent}/socket"
    redis.config_set("maxmemory", 1)
    try:
        with Server(tmp_path, "--redis-url", url, "--workers", "0") as second:
            assert "The store is full" in second.output
            with second.client(server.admin_key) as api:
                assert api.get("/scenarios/demonstration/picture?width=320").status_code == 200
    finally:
        redis.config_set("maxmemory", 0)


@pytest.mark.skipif(sys.platform != "linux", reason="Only Linux can limit another process's files.")
def test_a_redis_out_of_disk_gives_503_and_then_service_resumes(outside):
    server, _, pid = outside

    def allow(size):
        resource.prlimit(pid, resource.RLIMIT_FSIZE, (size, resource.RLIM_INFINITY))

    refused_until_mended(server, lambda: allow(0), lambda: allow(resource.RLIM_INFINITY))


def test_a_redis_that_could_lose_data_gets_warnings(outside, idle_server, tmp_path):
    server, redis, _ = outside
    assert "appendfsync everysec" in server.output
    assert warnings(idle_server.store.redis) == []
    redis.config_set("maxmemory-policy", "allkeys-lru")
    redis.config_set("appendonly", "no")
    try:
        url = f"unix://{server.data_dir.parent}/socket"
        with Command(tmp_path, "worker", "--redis-url", url) as worker:
            worker.wait_until_ready()
    finally:
        redis.config_set("maxmemory-policy", "noeviction")
        redis.config_set("appendonly", "yes")
    assert "maxmemory-policy allkeys-lru" in worker.output
    assert "appendonly off" in worker.output


def test_a_server_with_no_worker_is_alive_but_not_ready(idle_api):
    assert idle_api.get("/health").status_code == 200
    assert problem(idle_api.get("/health/ready"), 503)["code"] == "no_workers"
