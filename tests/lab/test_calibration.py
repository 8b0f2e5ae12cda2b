"""Calibration, and the points that were published from it."""

import math
import random

import pytest

import riotact
from riotact.lab import calibration
from riotact.lab.pool import conduct
from riotact.lab.proving import drawn, most_of, with_forces
from riotact.lab.worth import fit
from riotact.scenarios.catalogue import LIBRARY
from riotact.scenarios.forces import packages
from riotact.scenarios.reader import Document
from tests.lab.arenas import square

FIRST, SECOND = (LIBRARY.find("ruleset", f"standard@{n}").document for n in (1, 2))


def test_the_fit_recovers_known_worths():
    worths, chance = [10, 20, 15, 45], random.Random(1)
    forces, scores = [], []
    for _ in range(4_000):
        a, b, c, d = (chance.randint(1, most) for most in (12, 6, 8, 3))
        odds = ((10 * a + 20 * b) / (15 * c + 45 * d)) ** 4
        forces.append([[a, b, 0, 0], [0, 0, c, d]])
        scores.append(sum(chance.random() < odds / (1 + odds) for _ in range(12)) / 12)
    roles = ["mob", "mob", "police", "police"]
    found = fit(forces, scores, 12, [10, 10, 30, 30], roles, fair=True)
    scale = 10 / found.worths[0]
    assert [scale * worth for worth in found.worths] == pytest.approx(worths, rel=0.04)

    # On a ground that may be unfair, each role is only shared out afresh.
    unfair = fit(forces, scores, 12, [10, 10, 30, 30], roles, fair=False).worths
    mob = [sum(each[0][n] for each in forces) for n in (0, 1)]
    assert mob[0] * unfair[0] + mob[1] * unfair[1] == pytest.approx(10 * sum(mob))
    assert math.isclose(unfair[3] / unfair[2], 3, rel_tol=0.06)


def test_the_intervals_of_worths_hold_the_truth_about_as_often_as_they_say():
    worths = {"crowd_untrained": 10, "crowd_trained": 20, "police_patrol": 15, "police_swat": 45}
    chance, held = random.Random(2), []
    plan = calibration.plan(Document({"ruleset": "standard@1"}))
    for _ in range(40):
        played = []
        for _ in range(150):
            a, b, c, d = (chance.randint(1, most) for most in (12, 6, 8, 3))
            odds = ((10 * a + 20 * b) / (15 * c + 45 * d)) ** 4
            counts = list(zip(worths, (a, b, c, d), strict=True))
            score = sum(chance.random() < odds / (1 + odds) for _ in range(12)) / 12
            forces = [dict(counts[:2]), dict(counts[2:])]
            played.append({"ground": 0, "forces": forces, "score": score})
        items = {item["type"]: item for item in calibration._items(plan, played)}
        anchor = items.pop("crowd_untrained")
        assert anchor["low"] == anchor["high"] == 10
        held += [item["low"] <= worths[name] <= item["high"] for name, item in items.items()]
    assert 0.88 <= sum(held) / len(held) < 1


def test_calibrating_finds_a_bargain_and_writes_a_ruleset_that_prices_it():
    weak = {"points": 10, "shock": 1, "morale": 1}
    strong = {"points": 10, "shock": 8, "morale": 6}
    rules = {"name": "Odd", "extends": "standard@1"}
    rules["units"] = {"crowd_untrained": weak, "crowd_trained": strong}
    mob = {"allowed": ["crowd_untrained", "crowd_trained"], "setup": ["A1:B2"], "points": 31}
    ground = square(mob, {"allowed": ["police_patrol"], "points": 50})
    request = {"ruleset": rules, "scenarios": [ground], "pairings": 16, "seed": "s"}
    report = conduct(calibration.study(calibration.plan(Document(request))))
    items = {item["type"]: item for item in report["items"]}
    assert items["crowd_untrained"]["suggested"] == 10 < items["crowd_trained"]["worth"] / 1.5
    written = report["calibrated"]
    assert written["units"]["crowd_trained"]["points"] == items["crowd_trained"]["suggested"]
    assert written["units"]["crowd_trained"]["shock"] == 8 and riotact.validate(written)["valid"]


def test_forces_drawn_for_the_proving_grounds_are_legal():
    for number, ground in enumerate(4 * calibration.plan(Document({}))["grounds"]):
        forces = {side["id"]: drawn(ground, side, str(number)) for side in ground["sides"]}
        assert with_forces(ground, forces), forces


def test_the_most_of_a_type_keeps_to_points_counts_and_shares():
    most = [most_of(name, FIRST, 200) for name in ("crowd_untrained", "agitator", "police_swat")]
    assert most == [20, 6, 2]


def test_the_second_revision_changes_only_points_and_packages():
    def unpriced(ruleset):
        parts = {
            part: {name: {**entry, "points": 0} for name, entry in ruleset[part].items()}
            for part in ("units", "equipment")
        }
        return {**ruleset, **parts, "packages": list(ruleset["packages"])}

    assert unpriced(SECOND) == unpriced(FIRST) and SECOND["units"] != FIRST["units"]
    assert SECOND["units"]["crowd_untrained"]["points"] == 10
    for designers in ("small_elite", "large_mob"):
        assert SECOND["packages"][designers] == FIRST["packages"][designers]


@pytest.mark.parametrize("size", ["small", "medium", "large"])
def test_packages_of_one_size_cost_about_the_same(size):
    costs = [each["points"] for each in packages(SECOND) if each["id"].startswith(size)]
    assert len(costs) == 4 and max(costs) <= 1.02 * min(costs)
