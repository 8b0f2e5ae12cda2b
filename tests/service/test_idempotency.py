"""A POST sent twice with one Idempotency-Key is applied once."""

from concurrent.futures import ThreadPoolExecutor

import pytest

from service.api import examples
from tests.service.harness import problem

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
