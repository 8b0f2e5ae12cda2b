"""Quotas, expiry, limits on requests, jobs and bodies, and the other options of a shared server."""

import json

import pytest

from riotact.data.limits import BATCH_BYTES, DOCUMENT_BYTES
from riotact.service.api.allowances import RateLimiter
from riotact.service.api.examples import RIOT
from riotact.service.api.intake import WeightedSemaphore
from riotact.service.api.problems import Problem
from riotact.service.store.documents import BLOBS
from riotact.service.store.jobs import EXPIRING
from tests.service.harness import Command, Server, eventually, ok, problem, run
from tests.service.stock import BOTS
from tests.service.tables import END_TURN, SHORT, STREET, Table

SITE = "https://club.example"
RATE = 30


@pytest.fixture(scope="module")
def strict(tmp_path_factory):
    options = "--workers", 0, "--unfinished-jobs", 2, "--cors-origin", SITE, "--proxies", 1
    folder = tmp_path_factory.mktemp("strict")
    with Server(
        folder, *options, "--store-mb", 500, RIOTACT_REQUESTS_PER_MINUTE=str(RATE)
    ) as server:
        yield server


def stored(api):
    return ok(api.get("/me/usage"))["stored_bytes"]


def test_what_is_stored_counts_until_it_is_deleted(server, api):
    event = {"name": "Cup", "scenarios": [STREET], "entrants": BOTS}
    for route, body in ("/games", {"scenario": STREET}), ("/riots", RIOT), ("/tournaments", event):
        made = ok(api.post(route, json=body))["id"]
        assert stored(api) > 2000, route
        api.delete(f"{route}/{made}")
        assert stored(api) == 0, route
    job = api.start("/exports", {"to": "svg", "scenarios": [STREET]})
    assert len(api.result(job).content) // 10 < stored(api)
    assert api.delete(f"/jobs/{job}/result").status_code == 204
    assert (stored(api), api.every("/jobs")) == (0, [])
    ok(api.post("/scenarios", json=STREET))
    assert stored(api) > 2000


def test_a_scenario_leaves_the_shelf_with_the_last_game_that_needs_it(server, api, new_table):
    tables = [new_table(scenario=STREET | {"name": "Only here"}) for _ in range(2)]
    store = server.store
    name = store.games.get(tables[0].id).scenario
    api.delete(f"/games/{tables[0].id}")
    assert store.documents.get_blob(name)["ruleset"]["name"]
    api.delete(f"/games/{tables[1].id}")
    assert not store.redis.hexists(BLOBS, name)


def test_over_its_quota_a_key_adds_nothing_and_its_games_go_on(server, api, stranger, table):
    once = {"json": STREET, "headers": {"Idempotency-Key": "once"}}
    scenario = ok(api.post("/scenarios", **once))
    with server.admin() as admin:
        key = f"/keys/{ok(api.get('/me'))['key']['id']}"
        assert ok(admin.put(key, json={"name": "Full", "quota_mb": 0}))["quota_mb"] == 0
        for answer in [
            api.post("/games", json={"scenario": STREET}),
            api.post("/simulations", json=SHORT),
            api.put(f"/scenarios/{scenario['id']}", json=STREET | {"turns": 4}),
        ]:
            assert problem(answer, 413)["code"] == "over_quota"
        assert ok(api.post("/scenarios", **once)) == scenario
        table.mob.play(END_TURN)
        ok(stranger.post("/riots", json=RIOT))
        ok(admin.put(key, json={"name": "Roomy"}))
    ok(api.post("/games", json={"scenario": STREET}))


def test_an_expired_job_leaves_no_trace(server, api):
    job = api.start("/exports", {"to": "svg", "scenarios": [STREET]})
    api.result(job)
    redis, owner = server.store.redis, ok(api.get("/me"))["key"]["id"]
    assert redis.zadd(EXPIRING, {f"{owner} {job}": 1}, xx=True, ch=True)  # as a week later
    eventually(lambda: stored(api) == 0)
    assert "expired" in problem(api.get(f"/jobs/{job}/result"), 404)["detail"]
    assert redis.keys(f"*{job}*") == redis.keys(f"riotact:owner:{owner}:jobs") == []


def test_a_key_may_have_only_so_many_unfinished_jobs(strict):
    with strict.new_client() as api, strict.new_client() as other:
        jobs = [api.start("/simulations", SHORT) for _ in range(2)]
        refused = api.post("/simulations", json=SHORT)
        assert problem(refused, 429)["code"] == "too_many_jobs"
        assert int(refused.headers["Retry-After"]) > 0
        other.start("/simulations", SHORT)
        assert problem(api.delete(f"/jobs/{jobs[0]}/result"), 409)["code"] == "job_unfinished"
        api.delete(f"/jobs/{jobs[0]}")
        api.start("/simulations", SHORT)
    assert strict.store.redis.config_get("maxmemory") == {"maxmemory": "500000000"}


def test_one_caller_meets_the_rate_limit_and_others_do_not(strict):
    def until_refused(ask):
        answers = map(ask, range(20 * RATE))
        return next((n, answer) for n, answer in enumerate(answers) if answer.status_code == 429)

    with strict.new_client() as api, strict.new_client() as other, strict.client(None) as nobody:
        allowed, refused = until_refused(lambda _: api.get("/me"))
        assert allowed >= RATE
        assert problem(refused, 429)["code"] == "rate_limited"
        assert int(refused.headers["Retry-After"]) > 0
        assert other.get("/me").status_code == 200

        sender = {"X-Forwarded-For": "192.0.2.1"}  # as the proxy reports it
        until_refused(
            lambda n: nobody.get("/me", headers=sender | {"Authorization": f"Bearer {n}"})
        )
        assert nobody.get("/health").status_code == 200


def test_the_allowance_comes_back_with_time():
    rate_limiter = RateLimiter(per_minute=6)
    assert [rate_limiter.delay("a", 100) for _ in range(8)] == [0] * 6 + [10, 10]
    assert [rate_limiter.delay("a", at) for at in (109, 110, 110, 1000)] == [1, 0, 10, 0]


def test_only_the_named_site_may_call_from_a_browser(strict, anonymous):
    asking = {"Access-Control-Request-Method": "POST"}
    asking["Access-Control-Request-Headers"] = "authorization,idempotency-key"
    with strict.new_client() as api:
        allowed = api.options("/games", headers=asking | {"Origin": SITE}).headers
        assert allowed["Access-Control-Allow-Origin"] == SITE
        assert "idempotency-key" in allowed["Access-Control-Allow-Headers"]
        failed = api.get("/games/none", headers={"Origin": SITE}).headers
        assert {"ETag", "Location"} <= set(failed["Access-Control-Expose-Headers"].split(", "))
        for client, origin in (api, f"{SITE}.other.example"), (anonymous, SITE):
            headers = client.get("/health", headers={"Origin": origin}).headers
            assert "Access-Control-Allow-Origin" not in headers


@pytest.mark.parametrize(
    ("route", "unit", "size", "cause"),
    [
        ("/scenarios/validate", b"[],", DOCUMENT_BYTES, "at most 838,860 values"),
        ("/scenarios/validate", b"- 1\n", DOCUMENT_BYTES, "must be JSON"),
        ("/adjudications", b"{},", BATCH_BYTES // 3, "at most 13,421,772 values"),
    ],
)
def test_a_body_built_to_swell_is_refused_unread(idle_api, route, unit, size, cause):
    body = unit * (size // len(unit))
    assert cause in problem(idle_api.post(route, content=body), 413)["detail"]


def test_a_large_body_waits_for_room_and_is_then_turned_away():
    room = WeightedSemaphore(10)
    with room.taken(6), room.taken(4), pytest.raises(Problem) as caught, room.taken(1, seconds=0):
        pass
    assert (caught.value.status, caught.value.code) == (429, "busy")
    with room.taken(10, seconds=0):
        pass


def test_keys_are_made_listed_and_revoked_by_command(idle_server, tmp_path):
    def keys(*arguments):
        return run(tmp_path, "keys", *arguments, RIOTACT_DATA_DIR=str(idle_server.data_dir))

    made = json.loads(keys("make", "Tuesday club" + " and friends" * 7, "--json"))
    with idle_server.client(made["secret"]) as api, Table(idle_server, api) as table:
        keys("quota", made["id"], "--quota-mb", 7)
        assert ok(api.get("/me/usage"))["quota_bytes"] == 7_000_000
        [row] = [line for line in keys("list").splitlines() if made["id"] in line]
        assert "Tuesday club" in row and made["secret"] not in row
        keys("revoke", made["id"])
        problem(api.get("/me"), 401)
        problem(table.mob.get(), 401)
    assert "holds no store" in Command(tmp_path, "keys", "list").refusal()
