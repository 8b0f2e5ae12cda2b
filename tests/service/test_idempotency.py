"""A POST sent twice with one Idempotency-Key is applied once."""

import time
from concurrent.futures import ThreadPoolExecutor

import pytest

from riotact.service.api import allowances, examples
from riotact.service.store import receipts
from tests.service.harness import ok, problem
from tests.service.tables import END_TURN, move

ONCE = {"Idempotency-Key": "once"}


@pytest.mark.parametrize(
    ("route", "body", "listing"),
    [
        ("/scenarios", examples.SCENARIO, "/scenarios"),
        ("/adjudications", examples.ADJUDICATION, "/jobs"),
        ("/simulations", examples.SIMULATION, "/jobs"),
        ("/exports", examples.EXPORT, "/jobs"),
    ],
)
def test_racing_repeats_are_applied_once(idle_api, route, body, listing):
    before = len(idle_api.every(listing))
    with ThreadPoolExecutor(4) as pool:
        answers = list(pool.map(lambda _: idle_api.post(route, json=body, headers=ONCE), range(4)))
    assert len({(a.status_code, a.text, a.headers["Location"]) for a in answers}) == 1
    assert sum("Idempotent-Replayed" in answer.headers for answer in answers) == 3
    assert len(idle_api.every(listing)) == before + 1


def test_a_key_cannot_be_used_for_another_request(api):
    api.post("/scenarios", json=examples.SCENARIO, headers=ONCE)
    other = api.post("/scenarios", json=examples.SCENARIO | {"turns": 7}, headers=ONCE)
    queried = api.post("/scenarios?a=1", json=examples.SCENARIO, headers=ONCE)
    for answer in other, queried:
        assert problem(answer, 422)["code"] == "idempotency_key_reused"


def test_a_refused_request_does_not_spend_its_key(api):
    problem(api.post("/scenarios", json={}, headers=ONCE), 422)
    assert api.post("/scenarios", json=examples.SCENARIO, headers=ONCE).status_code == 201


def test_callers_do_not_share_keys(api, stranger):
    mine = api.post("/scenarios", json=examples.SCENARIO, headers=ONCE)
    theirs = stranger.post("/scenarios", json=examples.SCENARIO, headers=ONCE)
    assert mine.json()["id"] != theirs.json()["id"]


def numbered(number):
    return {"Idempotency-Key": f"request {number}"}


def test_a_tokens_old_replies_make_way_and_no_repeat_is_applied(server, table):
    def step(number):
        if number % 2:
            return table.mob.post("/undo", **numbered(number))
        return table.mob.send(move("m1", "B2"), **numbered(number))

    redis = server.store.redis
    theirs = ok(table.owner.post("/resume", **ONCE))
    before = set(redis.keys("riotact:receipt:*"))
    answers = [ok(step(number)) for number in range(200)]
    kept = set(redis.keys("riotact:receipt:*")) - before
    assert 50 < len(kept) < 200
    assert sum(map(redis.strlen, kept)) < allowances.TOKEN_REPLY_BYTES

    game = table.mob.game()
    assert problem(step(0), 409)["code"] == "already_applied"
    assert [ok(step(number)) for number in range(150, 200)] == answers[150:]
    assert table.mob.game() == game
    assert ok(table.owner.post("/resume", **ONCE)) == theirs  # nobody else's has gone


def test_a_keys_replies_are_held_to_a_share_of_its_quota(server, api):
    key = ok(api.get("/me"))["key"]["id"]
    with server.admin() as admin:
        ok(admin.put(f"/keys/{key}", json={"name": "Small", "quota_mb": 5}))
    entrants = [{"name": f"Entrant {number}"} for number in range(500)]
    event = {"name": "Cup", "scenarios": ["demonstration"], "entrants": entrants}
    links = f"/tournaments/{ok(api.post('/tournaments', json=event))['id']}/links"
    redis = server.store.redis
    before = set(redis.keys("riotact:receipt:*"))

    for number in range(3):
        last = ok(api.post(links, json={}, headers=numbered(number)))
    assert len(kept := set(redis.keys("riotact:receipt:*")) - before) == 3
    # Stand in for many more, which would take a minute.
    redis.incrby(f"riotact:receipts:{key}:bytes", allowances.LEAST_SHARE)
    for number in range(3, 3 + receipts.NEWEST_KEPT):
        last = ok(api.post(links, json={}, headers=numbered(number)))

    assert not redis.exists(*kept)
    assert ok(api.post(links, json={}, headers=numbered(number))) == last
    assert problem(api.post(links, json={}, headers=numbered(0)), 409)["code"] == "already_applied"


def test_with_no_room_for_its_mark_a_request_is_refused_first(server, table):
    redis, mob = server.store.redis, table.mob
    marks = f"riotact:receipts:{ok(mob.client.get('/me'))['token']['id']}:marks"
    used = range(allowances.TOKEN_MARKS - 1)
    redis.zadd(marks, dict.fromkeys(used, time.time() + 600))
    first = ok(mob.send(move("m1", "B2"), **numbered(1)))

    refused = mob.send(END_TURN, **numbered(2))
    assert problem(refused, 429)["code"] == "too_many_idempotency_keys"
    assert 0 < int(refused.headers["Retry-After"]) <= 600
    assert ok(mob.send(move("m1", "B2"), **numbered(1))) == first
    ok(mob.post("/undo"))

    redis.zadd(marks, dict.fromkeys(used, 1))  # as a day later
    ok(mob.send(END_TURN, **numbered(2)))
    assert redis.zcard(marks) == 2


def test_replies_go_with_the_secret_that_could_fetch_them(server, api, table):
    redis, unguessable = server.store.redis, {"Idempotency-Key": "a long and random text"}
    before = set(redis.keys("riotact:receipt*"))
    marks = f"riotact:receipts:{ok(api.get('/me'))['key']['id']}:marks"
    ok(table.owner.post("/resume", **ONCE))
    ok(table.mob.send(END_TURN, **ONCE))
    ok(table.police.send(END_TURN, **ONCE))
    claimed = ok(table.police.client.post("/me/claim", headers=unguessable))
    assert ok(table.police.client.post("/me/claim", headers=unguessable)) == claimed
    assert redis.zcard(f"riotact:receipts:{claimed['id']}:marks") == 1
    api.delete(table.owner.route)

    with server.admin() as admin:
        key = ok(api.get("/me"))["key"]["id"]
        ok(admin.put(f"/keys/{key}", json={"name": "Leaked", "quota_mb": 0}))
        used = range(allowances.LEAST_SHARE // receipts.MARK_BYTES)
        redis.zadd(marks, dict.fromkeys(used, time.time() + 600))
        problem(api.post("/riots", json=examples.RIOT, headers=numbered(1)), 429)
        ok(api.post("/me/rotate", headers=unguessable))
        assert redis.zcard(marks) == 1
        admin.delete(f"/keys/{key}")
    assert set(redis.keys("riotact:receipt*")) <= before
