"""Balancing a scenario."""

import riotact
from riotact.lab import balance
from riotact.lab.pool import conduct
from riotact.scenarios.reader import Document
from tests.lab.arenas import force, square


def balanced(scenario, **request):
    request = {"scenario": scenario, "seed": "s", "games": 40, "tolerance": 0.25, **request}
    return conduct(balance.study(balance.plan(Document(request))))


def test_a_handicap_undoes_an_unfair_one_and_is_confirmed_on_fresh_seeds():
    report = balanced(square({"handicap": 30}))
    (change,) = report["changes"]
    assert report["before"]["wins"] == {"mob": 40, "police": 0}
    assert change["side"] == "police" and 26 <= change["after"] <= 36
    assert report["even"] and report["after"]["games"] == 160
    again = riotact.simulate(report["balanced"], games=160, seed="s/confirm")
    assert again["wins"] == report["after"]["wins"]
    assert report["balanced"]["ruleset"] == "standard@1"


def test_points_resize_the_named_sides_force():
    crowds = force({"type": "crowd_untrained", "count": 6})
    scenario = square({**crowds, "points": 60, "setup": ["A1:B2"]})
    report = balanced(scenario, by="points", side="mob", tolerance=0.4)
    (change,) = report["changes"]
    mob, police = report["balanced"]["sides"]
    assert change["before"] == 60 and change["after"] <= 30
    assert mob["points"] == change["after"] and "points" not in police
    assert riotact.validate(report["balanced"])["points"]["mob"]["total"] == change["after"]
    assert report["gap"] < abs(report["before"]["wins"]["mob"] * 2 / 40 - 1)


def test_what_no_force_can_even_is_left_alone_and_said_not_to_be_even():
    report = balanced(square({"handicap": 500}, turns=1), by="points", games=5)
    assert (report["even"], report["gap"], report["changes"]) == (False, 1, [])


def test_three_sides_are_all_brought_level():
    scenario = square({"handicap": 9}, {"handicap": 4}, turns=1)
    third = {"id": "gang", "role": "mob", "setup": ["B1"], **force({"type": "punk_pistol"})}
    scenario |= {"sides": [third, *scenario["sides"]], "objectives": []}
    report = balanced(scenario, games=12)
    assert report["before"]["wins"]["gang"] == 0
    assert report["changes"] and report["gap"] < 0.5
