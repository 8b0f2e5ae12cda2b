"""Giving a key a new secret, and what a restore says about old ones."""

import http.client
import json
import secrets
import stat
import time
from concurrent.futures import ThreadPoolExecutor
from contextlib import ExitStack, closing

import pytest

from riotact.cli.restore import GROUPS_SHOWN
from riotact.service.api.call import SLOW_BODY_SECONDS
from tests.service.harness import Command, Server, ok, problem, run
from tests.service.tables import END_TURN, SHORT, STREET, Table
from tests.service.test_tournaments import Hosted


def key_id(client):
    return ok(client.get("/me"))["key"]["id"]


def works(server, secret):
    with server.client(secret) as client:
        return client.get("/me").status_code == 200


def unguessable():
    return {"Idempotency-Key": secrets.token_urlsafe()}


def test_a_key_rotates_itself_and_all_that_it_owns_carries_on(server, api, table):
    job, was = api.start("/simulations", SHORT), ok(api.get("/me"))["key"]
    poll = server.send("/changes?wait=30&after=999", dict(api.headers))
    rotated = api.post("/me/rotate")
    assert poll.getresponse().status == 401
    poll.close()
    assert rotated.headers["Cache-Control"] == "no-store"
    assert problem(api.get("/me"), 401)["code"] == "unknown_key"
    with server.client(ok(rotated)["secret"]) as new:
        now = ok(new.get("/me"))["key"]
        assert now["rotated_at"]
        assert now | {"rotated_at": None} == was
        assert new.result(job)
        assert not table.mob.play(END_TURN)["paused"]
        assert [game["id"] for game in new.every("/games")] == [table.id]
    problem(table.mob.client.post("/me/rotate"), 403)


def test_a_lost_reply_can_be_fetched_again_but_not_with_the_old_secret_alone(server, api):
    guessable = api.post("/me/rotate", headers={"Idempotency-Key": "rotate"})
    assert problem(guessable, 400)["code"] == "invalid_idempotency_key"
    headers = unguessable()
    with ThreadPoolExecutor() as pool:  # a double click, and worse
        replies = list(pool.map(lambda _: ok(api.post("/me/rotate", headers=headers)), range(6)))
    [secret] = {reply["secret"] for reply in replies}
    assert ok(api.post("/me/rotate", headers=headers))["secret"] == secret
    for of_a_thief in {}, unguessable():
        problem(api.post("/me/rotate", headers=of_a_thief), 401)
    assert works(server, secret)


def test_of_rotations_that_race_only_one_is_given_a_secret(server, api):
    with ThreadPoolExecutor() as pool:
        replies = list(pool.map(lambda _: api.post("/me/rotate"), range(6)))
    assert sorted(reply.status_code for reply in replies) == [200] + [401] * 5
    assert works(server, next(reply for reply in replies if reply.is_success).json()["secret"])


def test_a_request_that_is_held_open_does_not_outlast_a_rotation(server, api):
    body = json.dumps(STREET).encode()
    with closing(http.client.HTTPConnection(api.base_url.host, api.base_url.port)) as held:
        held.putrequest("POST", "/v1/scenarios")
        held.putheader("Authorization", api.headers["Authorization"])
        held.putheader("Content-Length", len(body))
        held.endheaders(body[:-1])
        time.sleep(2 * SLOW_BODY_SECONDS)
        ok(api.post("/me/rotate"))
        held.send(body[-1:])
        assert held.getresponse().status == 401


def test_the_admin_takes_a_key_back_from_a_thief_who_rotated_it(server, api, stranger, tmp_path):
    club, headers = key_id(api), unguessable()
    stolen = ok(api.post("/me/rotate", headers=headers))["secret"]
    problem(stranger.post(f"/keys/{club}/rotate"), 403)
    with server.admin() as admin:
        problem(admin.post("/keys/key_none/rotate"), 404)
        by_api = ok(admin.post(f"/keys/{club}/rotate"))["secret"]
    assert (works(server, stolen), works(server, by_api)) == (False, True)
    problem(api.post("/me/rotate", headers=headers), 401)

    store = "--data-dir", server.data_dir
    by_command = run(tmp_path, "keys", "rotate", club, *store).split()[-1]
    assert (works(server, by_api), works(server, by_command)) == (False, True)
    assert (server.data_dir / "admin.key").read_text().strip() == server.admin_key
    assert "No key in use has that id" in Command(tmp_path, "keys", "rotate", "x", *store).refusal()


@pytest.mark.parametrize("variables", [{}, {"RIOTACT_ADMIN_KEY": "one that has leaked"}])
def test_a_restart_does_not_bring_back_the_admins_old_secret(tmp_path, variables):
    with Server(tmp_path, "--workers", "0", **variables) as server, server.admin() as admin:
        headers = unguessable()
        secret = ok(admin.post("/keys/admin/rotate", headers=headers))["secret"]
        assert ok(admin.post("/keys/admin/rotate", headers=headers))["secret"] == secret
    with Server(tmp_path, "--workers", "0", **variables) as restarted:
        assert (works(restarted, server.admin_key), works(restarted, secret)) == (False, True)
    assert ("has an old secret" if variables else "It is not the one in") in restarted.output


def test_the_command_puts_the_admins_new_secret_in_the_file_that_held_the_old(tmp_path):
    with Server(tmp_path, "--workers", "0") as server:
        file = server.data_dir / "admin.key"
    said = run(tmp_path, "keys", "rotate", "admin")
    assert "admin.key held the old secret" in said
    assert stat.S_IMODE(file.stat().st_mode) == 0o600
    with Server(tmp_path, "--workers", "0") as restarted:
        assert restarted.admin_key in said
        assert works(restarted, restarted.admin_key)
        assert not works(restarted, server.admin_key)
        file.write_text("of another store\n")
        assert works(restarted, run(tmp_path, "keys", "rotate", "admin").split()[-1])
    assert file.read_text() == "of another store\n"


def test_a_restore_says_which_keys_and_tokens_work_again(tmp_path):
    with Server(tmp_path / "old", "--workers", "0") as server, ExitStack() as stack:
        admin, api, gone = map(
            stack.enter_context, (server.admin(), server.new_client(), server.new_client())
        )
        club = key_id(api)
        cup = Hosted(server, api, stack, [{"name": f"P{n}"} for n in range(1000)])
        for _ in range(GROUPS_SHOWN + 1):
            stack.enter_context(Table(server, api))
        dead = stack.enter_context(Table(server, gone)).id
        admin.delete(f"/keys/{key_id(gone)}").raise_for_status()
        run(tmp_path, "backup", "club.backup", "--data-dir", server.data_dir)
        admin.delete(f"/keys/{club}").raise_for_status()

    said = run(tmp_path, "restore", "club.backup", "--data-dir", "new data", COLUMNS="80")
    listed = json.loads(run(tmp_path, "restore", "club.backup", "--json"))
    assert [key["id"] for key in listed["keys"]] == ["admin", club]
    assert [group["tokens"] for group in listed["tokens"]] == [1000] + [3] * (GROUPS_SHOWN + 1)
    assert dead not in [group["resource"] for group in listed["tokens"]]

    lines = [line.split() for line in said.splitlines()]
    assert len(lines) < GROUPS_SHOWN + 25
    assert [club, "A", "test", *listed["keys"][1]["created_at"][:16].split("T")] in lines
    assert [cup.created["id"], "Cup", "1,000"] in lines
    for words in (
        f"a backup made at {listed['made_at'][:16].replace('T', ' ')} UTC",
        "And 6 tokens of 2 more",
        "1 sign-in link",
        "has its old secret again",
        "riotact keys revoke ID --data-dir 'new data'",
    ):
        assert words in said
