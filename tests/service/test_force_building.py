"""What a force builder is told: a side's terms, the verdict on a draft, and no secret."""

from base64 import b64encode
from copy import deepcopy

import pytest

from riotact.scenarios.catalogue import LIBRARY
from tests.service import test_tournaments
from tests.service.harness import ok, problem
from tests.service.tables import scenario, unit

host = test_tournaments.host

WAVE = {"turn": 2, "edge": "north"}
CONVOY = scenario(
    [
        unit("m1", "crowd_trained", "C2"),
        unit("lurker", "punk_rifle", "A1", hidden=True),
        {"type": "crowd_untrained", "count": 2, "arrives": WAVE},
    ],
    [{"type": "police_patrol", "at": "G3"}, {"type": "truck", "at": "H1"}],
    ["##......"] * 4,
    name="The Convoy",
    ruleset="standard@2",
    options=["hidden_setup", "vehicles"],
    objectives=[{"side": "mob", "kind": "destroy", "unit": "police-2", "vp": 5}],
)
CONVOY["sides"][0] |= {
    "points": 100,
    "least_points": 50,
    "allowed": ["crowd_trained", "crowd_untrained", "punk_rifle", "molotovs"],
    "prices": {"crowd_trained": 21, "crowd_untrained": 11, "punk_rifle": 13, "molotovs": 3},
    "composition": [{"of": ["punk_rifle"], "count": 2}],
    "waves": [{**WAVE, "points": 30}],
    "hiding": {"count": 1},
}


def checked(client, side="mob", scenario=CONVOY, **body):
    return client.post("/forces/check", json={"scenario": scenario, "side": side, **body})


def codes(report):
    return [error["code"] for error in report["errors"]]


def test_the_terms_have_the_sides_own_prices_and_each_limit_its_figure(anonymous):
    terms = ok(anonymous.post("/forces/terms/mob", json=CONVOY))
    offered = {name: it["points"] for name, it in terms["types"].items() if it["offered"]}
    assert offered == {"crowd_untrained": 11, "crowd_trained": 21, "punk_rifle": 13}
    assert (terms["waves"], terms["equipment"]["molotovs"]["points"]) == ([WAVE], 3)

    late = {"type": "Crowd", "count": 3, "arrives": {"turn": 2}}
    hidden = {"type": "punk_rifle", "hidden": True}
    report = ok(checked(anonymous, force={"units": [late, hidden]}))
    assert sorted(codes(report)) == ["over_wave", "under_points"]
    assert report["force"]["units"] == [{"type": "crowd_untrained", "arrives": WAVE}] * 3 + [hidden]
    figures = {(it["name"], it["used"], it["bound"], it["met"]) for it in report["limits"]}
    assert figures >= {
        ("The whole force", 46, 50, False),
        (terms["types"]["punk_rifle"]["name"], 1, 2, True),
        ("Hidden", 1, 1, True),
        ("At the start", 13, 70, True),
        ("Wave 1", 33, 30, False),
    }
    roster = [(it["arrives"], [line["points"] for line in it["lines"]]) for it in report["roster"]]
    assert roster == [({}, [13]), (WAVE, [33])]


def test_a_cap_that_a_tighter_one_covers_is_not_listed(anonymous):
    asked = {"scenario": "pretoria-1991@2", "side": "mob", "force": {"package": "small_mob"}}
    limits = ok(anonymous.post("/forces/check", json=asked))["limits"]
    assert [it["bound"] for it in limits if "Agitator" in it["name"] and not it["least"]] == [3]


@pytest.mark.parametrize(
    ("content", "status", "words"),
    [
        (b"PK\x03\x04 a workbook", 400, "Save its sheet as CSV"),
        (b"name: A\nturns: 3\nmap: {rows: ['..']}\nsides: []\n", 422, "looks like a scenario"),
        (b"name: Nobody\n", 422, "lists no units"),
        (b"type,count\npunk_rifle,two\n", 422, "whole number"),
        (b"type\npunk_rifle\npunk_rifel\n", 200, "Did you mean 'punk_rifle'"),
        (b"units: [{type: police_riot}]", 200, "is a police unit"),
    ],
)
def test_a_wrong_file_is_told_why_and_gives_no_force(anonymous, content, status, words):
    answer = checked(anonymous, file=b64encode(content).decode())
    assert (answer.status_code, answer.json().get("force", {})) == (status, {})
    assert words in answer.json()["errors"][0]["message"]


def test_a_sides_own_force_can_be_written_whatever_else_is_wrong(anonymous):
    faulty = deepcopy(CONVOY)
    del faulty["sides"][0]["force"]
    faulty["sides"][1]["force"]["units"] += [{"type": "nobody"}, {"count": "x"}, None]
    terms = ok(anonymous.post("/forces/terms/police?own=true", json=faulty))
    assert (terms["source"], terms["needed"]) == (faulty, ["police-2"])
    assert [each.get("id") for each in terms["default"]["units"]] == [None, "police-2", None]

    first = {"units": [{"type": "crowd_trained", "count": 3}]}
    assert ok(checked(anonymous, scenario=faulty, own=True, force=first))["valid"]
    patrol = {"units": [{"type": "police_patrol"}]}
    assert codes(ok(checked(anonymous, "police", own=True, force=patrol))) == ["unknown_unit"]
    assert checked(anonymous, "nobody", own=True).status_code == 422
    assert checked(anonymous, scenario="demonstration@1", own=True).status_code == 422


def test_a_seat_learns_of_its_own_hidden_units_and_of_no_others(api, server):
    game = ok(api.post("/games", json={"scenario": CONVOY, "own_forces": True}))
    path = f"/games/{game['id']}"
    with (
        server.client(game["tokens"]["mob"]) as mob,
        server.client(game["tokens"]["police"]) as cop,
    ):
        default = ok(mob.get(f"{path}/force/terms"))["default"]
        assert unit("lurker", "punk_rifle", "A1", hidden=True) in default["units"]
        assert "lurker" not in cop.get(f"{path}/force/terms").text
        assert api.get(f"{path}/force/terms").status_code == 403

        foreign = {"units": [*default["units"], {"id": "police-9", "type": "punk_rifle"}]}
        report = ok(mob.post(f"{path}/force/check", json={"force": foreign}))
        assert (
            codes(report) == codes(mob.put(f"{path}/force", json=foreign).json()) == ["foreign_id"]
        )
        ok(mob.put(f"{path}/force", json=default))

        def feel(square):
            force = {"units": [{"type": "police_patrol", "at": square}]}
            report = ok(cop.post(f"{path}/force/check", json={"force": force}))
            return codes(report), codes(cop.put(f"{path}/force", json=force).json())

        assert feel("A1") == feel("A2") == (["outside_setup"], ["outside_setup"])
        for seat in (mob, cop):
            ok(seat.post(f"{path}/ready"))
        assert problem(mob.get(f"{path}/force/terms"), 409)["code"] == "wrong_stage"


def test_hidden_units_go_only_to_the_entrant_who_is_paired_to_play_them(host, anonymous):
    pretender = {**CONVOY, "id": "warsaw-1944@1"}
    settings = {"forces": {}, "games_per_match": 1, "review_pairings": True, "published": True}
    cup = host("Ana Bo", scenarios=[pretender], rounds=2, **settings)

    def statuses(side, number=1):
        path = f"{cup.path}/rounds/{number}/sides/{side}"
        clients = [cup.client("Ana"), cup.client("Bo")]
        found = [each.get(f"{path}/terms").status_code for each in clients]
        assert found == [each.post(f"{path}/check", json={}).status_code for each in clients]
        return found

    assert (statuses("mob"), statuses("police")) == ([409, 409], [200, 200])
    cup.start()
    assert statuses("mob") == [409, 409]  # the pairings are under review
    ok(cup.post("/advance"))
    mob = cup.get("/rounds/1")["pairings"][0]["games"][0]["seats"]["mob"]
    assert statuses("mob") == [200 if name == mob else 409 for name in ("Ana", "Bo")]
    assert statuses("mob", 2) == [409, 409]
    terms = cup.get("/rounds/1/sides/mob/terms", mob)
    assert "lurker" in [each.get("id") for each in terms["default"]["units"]]
    assert anonymous.get(f"{cup.path}/rounds/1/sides/mob/terms").status_code == 401


def test_the_librarys_hidden_units_are_no_secret(host):
    cup = host("Ana Bo", scenarios=["warsaw-1944@1"], forces={})
    own = LIBRARY.find("scenario", "warsaw-1944@1").document["sides"][0]["force"]["units"]
    assert len(cup.get("/rounds/1/sides/mob/terms", "Ana")["default"]["units"]) == len(own) == 11


def test_a_game_refuses_own_forces_where_a_unit_begins_hidden_in_a_rivals_area(api):
    begun = {**CONVOY, "start": {"units": [{"id": "lurker", "at": "E1", "hidden": True}]}}
    refusal = problem(api.post("/games", json={"scenario": begun, "own_forces": True}), 422)
    assert codes(refusal) == ["shared_setup"]


def test_a_game_holds_a_side_with_no_limit_to_what_its_own_force_costs(api, server):
    open_ended = deepcopy(CONVOY)
    del open_ended["sides"][1]["points"]
    game = ok(api.post("/games", json={"scenario": open_ended, "own_forces": True}))
    with server.client(game["tokens"]["police"]) as cop:
        pair = {"units": [{"type": "police_patrol", "count": 2}]}
        assert codes(cop.put(f"/games/{game['id']}/force", json=pair).json()) == ["over_points"]
