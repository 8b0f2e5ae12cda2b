"""Points, and the twelve packages (rules 2.5 to 2.7)."""

from collections import Counter
from copy import deepcopy

import pytest

import riotact
from riotact.scenarios.catalogue import LIBRARY
from tests.scenarios.documents import FORCE, data

STANDARD = LIBRARY.find("ruleset", "standard").document
SIZES = ["small", "medium", "large"]
KINDS = {"mob": "mob", "gang": "mob", "standard": "police", "elite": "police"}


def _cost(name):
    return {**STANDARD["units"], **STANDARD["equipment"]}[name]["points"]


def _make_up(package):
    items = riotact.validate({"package": package})["points"]["items"]
    return Counter({item["type"]: item["count"] for item in items})


def test_there_are_twelve_packages():
    assert set(STANDARD["packages"]) == {f"{size}_{kind}" for size in SIZES for kind in KINDS}


@pytest.mark.parametrize("kind", KINDS)
def test_each_package_is_legal_at_its_own_price_and_dearer_than_the_last(kind):
    prices = [riotact.validate({"package": f"{size}_{kind}"})["points"]["total"] for size in SIZES]
    assert prices[0] < prices[1] < prices[2]
    for size, price in zip(SIZES, prices, strict=True):
        force = {"role": KINDS[kind], "points": price, "package": f"{size}_{kind}"}
        assert riotact.validate(force)["errors"] == []


def test_the_two_packages_that_the_designer_describes():
    elite, mob = _make_up("small_elite"), _make_up("large_mob")
    squads = [name for name, unit in STANDARD["units"].items() if unit["size"] == "group"]
    assert (elite["police_sniper"], sum(elite[name] for name in squads)) == (1, 5)
    assert (mob["agitator"], mob["crowd_trained"] + mob["crowd_untrained"]) == (5, 20)
    assert mob["crowd_trained"] and mob["crowd_untrained"] and mob.total() == 25


def test_points_are_itemised_with_the_package_and_the_equipment():
    counts = _make_up("small_elite") + Counter(police_patrol=2, gas_gun=2)
    points = riotact.validate(data(FORCE))["points"]
    assert {item["type"]: (item["count"], item["points"]) for item in points["items"]} == {
        name: (count, count * _cost(name)) for name, count in counts.items()
    }
    assert points["total"] == sum(count * _cost(name) for name, count in counts.items())
    assert points["limit"] == 500


def test_changing_the_limit_checks_the_whole_force_again():
    force = {"units": [{"type": "police_swat", "count": 2}]}
    cost, untouched = 2 * _cost("police_swat"), deepcopy(force)
    for limit, codes in [
        (2 * cost, []),
        (cost, ["composition"]),
        (cost - 1, ["over_points", "composition"]),
        (0, ["over_points", "composition"]),
        (2 * cost, []),
    ]:
        errors = riotact.validate({**force, "points": limit})["errors"]
        assert [error["code"] for error in errors] == codes
    assert force == untouched


def test_no_limit_means_no_cap_on_a_share():
    validation = riotact.validate({"points": None, "units": [{"type": "police_swat", "count": 9}]})
    assert (validation["valid"], validation["points"]["limit"]) == (True, None)
