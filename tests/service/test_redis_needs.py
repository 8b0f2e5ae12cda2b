"""A Redis that lacks what riotact needs is refused at the start, with the reason."""

import pytest
from redis import Redis

from riotact.service.store.connection import connect
from riotact.workers.runtime.errors import OperatorError
from riotact.workers.runtime.outside_redis import RIGHTS, check
from tests.service.harness import Command, Server, outside_redis
from tests.service.tables import SHORT


@pytest.fixture(scope="module")
def url(tmp_path_factory):
    with outside_redis(tmp_path_factory.mktemp("acl")) as (url, _):
        yield url


def as_user(url, rights):
    connect(url).execute_command("ACL", "SETUSER", "club", "reset", "on", ">pw", *rights.split())
    return url.replace("unix://", "unix://club:pw@")


def test_a_user_with_no_channels_is_refused_by_serve_and_worker_until_it_has_them(url, tmp_path):
    club = as_user(url, "~* +@all resetchannels")
    for command in ("serve", "--port", 0), ("worker",):
        said = Command(tmp_path, *command, "--redis-url", club).refusal()
        assert "pub/sub (SUBSCRIBE" in said and "pub/sub (PUBLISH" in said and RIGHTS in said
    assert connect(url).dbsize() == 0

    club = as_user(url, f"resetchannels {RIGHTS}")
    with Server(tmp_path, "--redis-url", club, "--workers", 1) as server, server.admin() as api:
        assert api.run("/simulations", SHORT).json()["games"] == 3


@pytest.mark.parametrize(
    ("less", "named"),
    [
        ("-@scripting", "Lua"),
        ("-info", "INFO"),
        ("-memory", "MEMORY USAGE"),
        ("-watch", "transactions"),
        ("-@write", "strings"),
        ("-@blocking", "queues"),
        ("resetkeys ~riotact:*", "queues"),
    ],
)
def test_each_missing_right_is_named(url, less, named):
    with pytest.raises(OperatorError, match=f"\n  {named}"):
        check(connect(as_user(url, f"{RIGHTS} {less}")))


def test_an_old_version_is_named(url):
    class Old(Redis):
        def info(self):
            return super().info() | {"redis_version": "6.0.16"}

    with pytest.raises(OperatorError, match=r"version 6\.0\.16\. riotact needs Redis 6\.2"):
        check(Old.from_url(url))


def test_a_full_redis_passes(tmp_path):
    with outside_redis(tmp_path, "--maxmemory", 1) as (url, _):
        check(connect(url))
        assert connect(url).dbsize() == 0
