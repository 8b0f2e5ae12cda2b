"""`riotact serve` and `riotact worker`, as an operator meets them."""

import os
import signal
import socket
import stat
from pathlib import Path
from urllib.parse import unquote

import pytest

from riotact.service.api.examples import SCENARIO
from riotact.service.store.connection import FORMAT, FORMAT_KEY, connect
from tests.service.harness import Command, Server, eventually, problem, processes
from tests.service.tables import SHORT

ENDLESS = {"scenario": "demonstration", "games": 1_000_000}


@pytest.mark.parametrize("how", [signal.SIGINT, signal.SIGTERM])
def test_stopping_in_the_middle_of_a_job_leaves_no_process(tmp_path, how):
    with Server(tmp_path, "--workers", "1") as server, server.admin() as api:
        job = api.start("/simulations", ENDLESS)
        eventually(lambda: api.job(job)["status"] == "running")
        started = server.descendants()
        assert len(started) >= 5  # Redis, a worker, gunicorn and its two
        assert server.stop(how) == 0
    assert not processes().keys() & started
    assert "Traceback" not in server.output


def test_everything_acknowledged_survives_being_killed(tmp_path):
    once = {"Idempotency-Key": "once"}
    with Server(tmp_path, "--workers", "0") as first, first.admin() as api:
        stored = api.post("/scenarios", json=SCENARIO, headers=once).json()
        job = api.start("/simulations", SHORT)
        for pid in [first.process.pid, *first.descendants()]:
            if pid in processes():
                os.kill(pid, signal.SIGKILL)
    with Server(tmp_path, "--workers", "1") as second, second.admin() as api:
        assert second.admin_key == first.admin_key
        assert api.get(f"/scenarios/{stored['id']}").json()["name"] == SCENARIO["name"]
        assert api.post("/scenarios", json=SCENARIO, headers=once).json() == stored
        assert api.result(job).json()["games"] == 3


def test_the_first_start_makes_a_private_key_and_a_private_durable_store(server):
    key_file = server.data_dir / "admin.key"
    assert str(key_file) in server.output
    assert server.admin_key not in server.output
    assert stat.S_IMODE(key_file.stat().st_mode) == 0o600
    redis = server.store.redis
    assert redis.config_get("port", "appendonly", "appendfsync", "unixsocketperm") == {
        "port": "0",
        "appendonly": "yes",
        "appendfsync": "always",
        "unixsocketperm": "600",
    }


def test_sigusr1_restarts_the_api_and_the_workers_and_no_caller_is_refused(tmp_path):
    with Server(tmp_path, "--workers", "1") as server, server.admin() as api:
        [redis], old = server.children("-server"), set(server.children("riotact.workers"))
        server.process.send_signal(signal.SIGUSR1)
        eventually(lambda: old.isdisjoint(server.children()))
        assert api.run("/simulations", SHORT).json()["games"] == 3
        assert (server.children("-server"), len(server.children("riotact.workers"))) == ([redis], 2)
    assert "Starting it again" not in server.output


def test_options_come_from_variables_and_a_long_odd_path_works(tmp_path):
    data_dir = tmp_path / ("a long name, 100% ü? " * 6).strip()
    variables = {"RIOTACT_DATA_DIR": str(data_dir), "RIOTACT_WORKERS": "1"}
    # A source tree in the current directory must not be taken for the installed one.
    (tmp_path / "riotact").mkdir()
    (tmp_path / "riotact" / "__init__.py").write_text("raise ImportError")
    with Server(tmp_path, RIOTACT_ADMIN_KEY="open sesame", **variables) as server:
        with server.admin() as api:
            assert api.run("/simulations", SHORT).json()["games"] == 3
            assert api.get("/health").json()["workers"] == 1
        assert (data_dir / "redis").is_dir()
        assert not (data_dir / "admin.key").exists()
    assert not Path(unquote(server.redis_url.removeprefix("unix://"))).parent.exists()


def test_a_busy_port_and_a_folder_in_use_are_named(server, tmp_path):
    with socket.create_server(("127.0.0.1", 0)) as taken:
        port = taken.getsockname()[1]
        on_port = Command(tmp_path, "serve", "--port", port)
        in_folder = Command(tmp_path, "serve", "--port", 0, "--data-dir", server.data_dir)
        assert f"Port {port} on 127.0.0.1 is in use" in on_port.refusal()
        assert f"{server.data_dir} is in use by another riotact server" in in_folder.refusal()


@pytest.mark.parametrize("url", ["unix://{folder}/absent.sock", "not a url"])
def test_a_redis_that_cannot_be_used_is_named(tmp_path, url):
    worker = Command(tmp_path, "worker", "--redis-url", url.format(folder=tmp_path))
    assert "Cannot use the Redis at --redis-url" in worker.refusal()


def test_a_newer_store_is_refused_untouched(idle_server, tmp_path):
    url = f"{idle_server.redis_url}?db=1"
    redis = connect(url)
    redis.set(FORMAT_KEY, FORMAT + 1)
    refusal = Command(tmp_path, "serve", "--port", 0, "--redis-url", url).refusal()
    assert f"The store has format {FORMAT + 1}" in refusal
    assert {key: redis.get(key) for key in redis.scan_iter()} == {
        FORMAT_KEY.encode(): b"%d" % (FORMAT + 1)
    }


def test_a_worker_joins_a_server_on_a_given_redis(idle_server, tmp_path):
    url = f"{idle_server.redis_url}?db=2"
    with Server(tmp_path, "--redis-url", url, "--workers", "0") as server, server.admin() as api:
        job = api.start("/simulations", SHORT)
        with Command(tmp_path, "worker", RIOTACT_REDIS_URL=url) as worker:
            assert api.result(job).json()["games"] == 3
            assert worker.stop() == 0
    assert connect(url).ping()  # it was not theirs to stop


def test_without_redis_the_answer_is_503_and_then_service_resumes(tmp_path):
    with Server(tmp_path, "--workers", "1") as server, server.admin() as api:
        [redis] = server.children("-server")
        server.process.send_signal(signal.SIGSTOP)  # or it would restart Redis at once
        try:
            os.kill(redis, signal.SIGKILL)
            eventually(lambda: redis not in processes())
            for answer in api.get("/health"), api.post("/simulations", json=SHORT):
                assert problem(answer, 503)["code"] == "unavailable"
                assert int(answer.headers["Retry-After"]) > 0
        finally:
            server.process.send_signal(signal.SIGCONT)
        eventually(lambda: api.get("/health").status_code == 200)
        assert api.get("/jobs").json()["items"] == []
        assert api.run("/simulations", SHORT).json()["games"] == 3


def test_a_killed_worker_is_replaced_and_its_chunk_is_done_again(tmp_path):
    with Server(tmp_path, "--workers", "1") as server, server.admin() as api:
        job = api.start("/simulations", ENDLESS)
        jobs = server.store.jobs
        [worker] = server.children("riotact.workers.runtime.worker")

        def frozen_in_a_chunk():
            os.killpg(worker, signal.SIGSTOP)
            if begun := [chunk for chunk in jobs.get(job).chunks if chunk.attempts]:
                return begun[0]
            os.killpg(worker, signal.SIGCONT)
            return None

        lost = eventually(frozen_in_a_chunk)
        [horse] = server.children(of=worker)
        os.kill(worker, signal.SIGKILL)
        eventually(lambda: horse not in processes())
        eventually(lambda: all(chunk.start != lost.start for chunk in jobs.get(job).chunks))
        assert api.job(job)["status"] == "running"
