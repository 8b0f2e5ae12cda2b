"""A real server for the tests: `riotact serve`, with its own Redis and rq workers."""

from contextlib import ExitStack

import pytest

from tests.service.harness import Server
from tests.service.tables import Table


@pytest.fixture(scope="session")
def server(tmp_path_factory):
    with Server(tmp_path_factory.mktemp("shared"), "--workers", "2") as running:
        yield running


@pytest.fixture
def api(server):
    """A client with a new key, which owns nothing yet."""
    with server.new_client() as client:
        yield client


@pytest.fixture
def stranger(server):
    with server.new_client() as client:
        yield client


@pytest.fixture
def anonymous(server):
    with server.client(None) as client:
        yield client


@pytest.fixture(scope="session")
def idle_server(tmp_path_factory):
    """A server with no workers, whose jobs stay queued until a test works on them."""
    with Server(tmp_path_factory.mktemp("idle"), "--workers", "0") as running:
        yield running


@pytest.fixture
def idle_api(idle_server):
    with idle_server.new_client() as client:
        yield client
        for job in client.get("/jobs").json()["items"]:
            client.delete(f"/jobs/{job['id']}")


@pytest.fixture
def new_table(server, api):
    """Starts a game of `tables.STREET`, or as the keywords say."""
    with ExitStack() as stack:
        yield lambda **request: stack.enter_context(Table(server, api, **request))


@pytest.fixture
def table(new_table):
    return new_table()
