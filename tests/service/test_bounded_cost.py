"""No request takes unbounded work. These count answers; `benchmarks/limits.py` has the times."""

import json
from concurrent.futures import ThreadPoolExecutor

import pytest

from benchmarks import costly_documents as costly
from riotact.lab.odds import FEWEST_TRIALS, TRIALS
from riotact.scenarios.findings import HINTS
from tests.service.harness import eventually, ok, problem
from tests.service.tables import END_TURN, SNIPER, STREET, ambush, move, unit


def assert_too_costly(response, remedy):
    refusal = problem(response, 413)
    assert refusal["code"] == "too_costly"
    assert remedy in refusal["detail"]


def test_misspelt_references_are_all_told_and_the_first_get_the_right_hint(anonymous):
    ids = [f"{'ab' * 29}{n:04}" for n in range(400)]
    start = {"units": [{"id": f"x{name[1:]}"} for name in ids]}
    scenario = costly.scenario([{"id": name, "type": "agitator"} for name in ids], start=start)
    errors = ok(anonymous.post("/scenarios/validate", json=scenario))["errors"]
    messages = [each["message"] for each in errors if each["code"] == "unknown_unit"]
    assert len(messages) == len(ids)
    hints = [message.partition(" Did you mean ")[2] for message in messages]
    assert list(filter(None, hints)) == [f"'{name}'?" for name in ids[:HINTS]]


def test_a_costly_document_needs_a_key_and_a_wrong_one_will_not_do(server, anonymous, api):
    scenario = costly.scenario(markers=costly.markers(10_000))
    assert_too_costly(anonymous.post("/scenarios/validate", json=scenario), "Send a key")
    assert ok(api.post("/scenarios/validate", json=scenario))["valid"]
    with server.client("guess") as guesser:
        assert guesser.post("/scenarios/validate", json=scenario).status_code in (401, 413)
    assert ok(anonymous.post("/scenarios/validate", json=STREET))["valid"]


def test_the_most_units_on_the_largest_map_need_no_key(anonymous):
    assert ok(anonymous.post("/scenarios/validate", json=costly.fights(500)))["valid"]


@pytest.mark.parametrize(
    ("route", "body"),
    [
        ("/scenarios/validate", lambda: json.dumps(costly.many_ways())),
        ("/scenarios/validate", lambda: b"- 1\n" * 500_000),
        ("/scenarios/kit", lambda: json.dumps(costly.scenario(zones=costly.zones()))),
        ("/forces/validate", lambda: b"type\n" + b"x\n" * 500_000),
        ("/rulesets/validate", lambda: json.dumps(costly.lineage())),
        ("/riots/validate", lambda: json.dumps({"dice": {"rolls": [1] * 200_000}})),
    ],
    ids=["walks", "YAML", "zones", "CSV", "inheritance", "rolls"],
)
def test_each_open_route_stops_at_its_budget(anonymous, route, body):
    assert_too_costly(anonymous.post(route, content=body()), "no key")


def test_a_run_of_accents_is_refused_for_its_length(anonymous, api):
    accents = "\u0301\u0316" * 400_000  # sorting these would take many minutes
    checked = ok(anonymous.post("/scenarios/validate", json=STREET | {"id": accents}))
    assert [each["path"] for each in checked["errors"]] == ["/id"]
    refusal = problem(api.post("/standings", json={"results": [{"first": accents}]}), 422)
    assert refusal["errors"][0]["code"] == "too_long"


def test_a_replay_has_each_marker_once(api):
    markers = costly.markers(2_000, ["barricade"])
    record = costly.record(costly.scenario(markers=markers), costly.passes(100))
    first, *later = ok(api.post("/replays", json=record))["frames"]
    assert (first["state"]["markers"], len(later)) == (markers, 200)
    assert len(json.dumps(later)) < 150_000


def test_a_replay_tells_of_markers_as_they_come_and_go(api):
    gas = {"side": "police", "type": "gas", "unit": "p1", "square": "F2"}
    first, *rest = costly.passes(3)
    frames = ok(api.post("/replays", json=costly.record(STREET, [first, gas, *rest])))["frames"]
    changes = [
        (field, marker["at"], marker["age"])
        for frame in frames
        for field in ("markers_placed", "markers_removed")
        for marker in frame[field]
    ]
    assert changes == [
        ("markers_placed", "F2", "fresh"),
        ("markers_placed", "F2", "old"),
        ("markers_removed", "F2", "old"),
    ]


def test_odds_of_25_fights_are_an_estimate_that_is_the_same_each_time(api):
    scenario = costly.on_small_map(costly.fights(25))
    asked = {"scenario": scenario, "orders": costly.charges(scenario)}
    odds = ok(api.post("/odds", json=asked))
    assert not odds["exact"] and FEWEST_TRIALS <= odds["trials"] < TRIALS
    assert len(odds["units"]) == 50
    assert ok(api.post("/odds", json=asked | {"effort": "estimate"})) == odds


def test_the_number_of_trials_betrays_no_hidden_unit(new_table):
    def odds(*hidden):
        scenario = ambush(*hidden) | {"map": costly.scenario()["map"]}
        scenario["markers"] = costly.markers(2_000, ["barricade"])
        table = new_table(scenario=scenario)
        table.mob.play(END_TURN)
        return ok(table.police.post("/odds", {"orders": [move("p1", "C2")], "effort": "estimate"}))

    alone = odds()
    assert alone["trials"] < TRIALS
    others = [unit(f"h{n}", "punk_rifle", f"A{n + 2}", hidden=True) for n in range(3)]
    assert odds(SNIPER, *others) == alone


def test_a_caller_gets_thorough_odds_one_at_a_time(server, api, stranger, anonymous):
    scenario = costly.on_small_map(costly.fights(1))
    slow = {"scenario": scenario, "orders": costly.charges(scenario), "effort": "thorough"}
    quick = slow | {"orders": [{"side": "mob", **move("c0", "B1")}]}
    lock = f"riotact:thorough:{ok(api.get('/me'))['key']['id']}"
    redis = server.store.redis
    with ThreadPoolExecutor(1) as pool:
        first = pool.submit(api.post, "/odds", json=slow)
        eventually(lambda: redis.exists(lock))
        assert ok(first.result())["exact"]
    assert not redis.exists(lock)

    with redis.lock(lock, 60):  # as another of the API's processes would hold it
        refused = api.post("/odds", json=quick)
        assert (problem(refused, 429)["code"], refused.headers["Retry-After"]) == ("busy", "10")
        ok(api.post("/odds", json=quick | {"effort": "usual"}))
        ok(stranger.post("/odds", json=quick))
    problem(api.post("/odds", json=quick | {"orders": [{"side": "mob", **move("x", "B1")}]}), 422)
    ok(api.post("/odds", json=quick))
    problem(anonymous.post("/odds", json=quick), 401)


def test_millions_of_legal_orders_come_a_page_at_a_time(new_table):
    table = new_table(scenario=costly.fights(500))
    page = ok(table.mob.get("/legal", type="place", limit=3, cursor=1))
    assert [order["at"] for order in page["items"]] == ["C1", "D1", "E1"]
    assert (page["next_cursor"], page["reachable"]) == ("4", {})
    own = ok(table.mob.get("/legal", unit="c7", type="move"))
    assert own["reachable"] == {"c7": [order["to"] for order in own["items"]]}


def test_a_submission_that_is_too_much_work_is_refused_before_any_roll(new_table):
    table = new_table(scenario=costly.fights(500, markers=costly.markers(10_000)))
    before = table.mob.game()
    orders = [{"type": "fire", "unit": "c0", "target": "p0"}, *costly.standing(2_999)]
    for path in "/dry-run", "/orders":
        assert_too_costly(table.mob.post(path, {"orders": orders}), "less at once")
    assert table.mob.game() == before
    assert table.mob.play(*orders[:60])["events"]


def test_a_vast_map_is_sketched(api):
    stored = ok(api.post("/scenarios", json=costly.mosaic("t")))["id"]
    picture = api.get(f"/scenarios/{stored}/picture")
    assert picture.content.startswith(b"\x89PNG") and len(picture.content) < 50_000


def test_routes_with_a_key_stop_at_their_budget_too(api, table):
    assert_too_costly(api.post("/standings", content=costly.results(50_000, 500)), "command line")
    asked = {"riot": costly.RIOT | {"stage": "advance"}, "scenario": costly.fights(500)}
    assert_too_costly(api.post("/riots/opening", json=asked), "command line")
    content = costly.saved_game(b"D/" + b"/" * 20_000_000, table.mob.get("/export").content)
    assert_too_costly(api.post("/imports", content=content), "riotact import")
    assert_too_costly(table.mob.client.post(f"{table.mob.route}/orders", content=content), "less")
