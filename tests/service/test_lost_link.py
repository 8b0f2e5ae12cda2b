"""A worker on another machine loses its link to the store in mid-job, and comes back."""

import select
import socket
import socketserver
import threading
import time
from contextlib import contextmanager, suppress

import pytest

from riotact.service.api.examples import SIMULATION
from riotact.service.store import Store
from riotact.service.store.connection import connect
from tests.service.harness import Command, Server, eventually, outside_redis


class Link(socketserver.ThreadingTCPServer):
    """A port on loopback that leads to Redis's socket."""

    def __init__(self, path):
        self.path, self.up, self.silent = path, True, False
        super().__init__(("127.0.0.1", 0), None)

    def finish_request(self, worker, _):
        with suppress(OSError), socket.socket(socket.AF_UNIX) as redis:
            redis.connect(self.path)
            while self.up:
                for end in select.select([worker, redis], [], [], 0.05)[0]:
                    if not (data := end.recv(65536)):
                        return
                    if not self.silent:
                        (redis if end is worker else worker).sendall(data)

    @contextmanager
    def cut(self):
        """Connections are closed, and so is each new one."""
        self.up = False
        yield
        self.up = True

    @contextmanager
    def dropping(self):
        """What is sent is lost, and nobody is told until the link is back."""
        self.silent = True
        yield
        with self.cut():
            time.sleep(0.3)
            self.silent = False


@pytest.fixture(scope="module")
def remote(tmp_path_factory):
    """A server with no workers of its own, and the link by which one has joined it."""
    folder = tmp_path_factory.mktemp("link")
    with (
        outside_redis(folder) as (url, _),
        Server(folder, "--redis-url", url, "--workers", "0") as server,
        Link(url.removeprefix("unix://")) as link,
    ):
        threading.Thread(target=link.serve_forever).start()
        address = f"redis://127.0.0.1:{link.server_address[1]}"
        try:
            with Command(folder, "worker", "--redis-url", address, "--workers", "1") as worker:
                worker.wait_until_ready()
                yield server, Store(connect(url)), link, worker
        finally:
            link.up = False
            link.shutdown()


@pytest.fixture(scope="module")
def undisturbed(remote):
    """A job of a few seconds however quick the engine is, and its result."""
    with remote[0].admin() as api:
        for power in range(2, 20):
            request = SIMULATION | {"games": 2**power * 10, "seed": "link"}
            if (result := api.run("/simulations", request).json())["seconds"] > 1.5:
                return request, result
    pytest.fail("No job was slow enough to interrupt.")


@pytest.mark.parametrize("outage", [Link.cut, Link.dropping])
def test_the_result_is_unchanged(remote, undisturbed, outage):
    (server, store, link, worker), (request, expected) = remote, undisturbed
    joined = worker.children("riotact.workers.runtime.worker")
    with server.admin() as api:
        job = api.start("/simulations", request)
        eventually(lambda: (it := store.jobs.get(job)).done and any(c.attempts for c in it.chunks))
        with outage(link):
            eventually(lambda: api.get("/health/ready").status_code == 503)
            assert api.job(job)["status"] == "running"
            store.jobs.sweep()  # as any other worker would
        assert api.result(job).json() | {"seconds": 0} == expected | {"seconds": 0}
        assert api.get("/health/ready").json()["workers"] == 1
    assert worker.children("riotact.workers.runtime.worker") == joined
    assert "Traceback" not in worker.output
