"""The odds of an attack, against sums done by hand and against trying every roll."""

from collections import Counter
from fractions import Fraction
from functools import partial

import pytest

from riotact.engine.model.dice import OutOfDice, TableDice
from riotact.engine.model.game import Game
from riotact.engine.referee import apply_order, read_order
from riotact.engine.rules.shock import shock_phase
from riotact.engine.snapshot import starting_position
from riotact.lab import odds
from riotact.lab.branching import Explorer, state_of
from riotact.records.trial import OrdersRefused
from riotact.scenarios.catalogue import LIBRARY
from riotact.scenarios.reader import Document
from riotact.scenarios.resolution import playable, resolve_scenario

STANDARD = LIBRARY.find("ruleset", "standard@1").document


def position(first, second, rounds=20, roles=("police", "mob"), **more):
    """The first side is to play, from B2. The second is in C2."""
    sides = [
        {"id": role, "role": role, "engagement_level": 1, "force": {"units": units}}
        for role, at, kinds in zip(roles, ["B2", "C2"], [first, second], strict=True)
        for units in [[{"id": f"{role[0]}{n}", "at": at, **it} for n, it in enumerate(kinds, 1)]]
    ]
    ruleset = {**STANDARD, "shock": {**STANDARD["shock"], "rounds": rounds}}
    document = {"name": "Odds", "type": "riot", "turns": 2, "map": {"rows": ["....."] * 3}}
    document |= {"sides": sides, "ruleset": ruleset, **more}
    return starting_position(playable(resolve_scenario(Document(document))))


def order(kind, unit="p1", side="police", **fields):
    return {"side": side, "type": kind, "unit": unit, **fields}


RIOT, CROWD = {"type": "police_riot"}, {"type": "crowd_trained"}
CHARGE = order("move", to="C2")


def test_gas_suppresses_a_crowd_of_morale_4_on_two_faces():
    report = odds.odds_of(position([RIOT], [CROWD]), [order("gas", square="C2")])
    assert [(each["fraction"], each["markers_placed"]) for each in report["outcomes"]] == [
        ("2/3", [{"type": "gas", "at": "C2"}]),
        ("1/3", [{"type": "gas", "at": "C2"}]),
    ]
    [crowd] = report["units"]
    assert (crowd["id"], crowd["suppressed"], crowd["at"]) == ("m1", 1 / 3, {"C2": 1})


def test_a_slingshot_wounds_on_a_6_and_the_wound_weighs_on_the_morale_check():
    seen = position([{"type": "punk_slingshot"}], [RIOT], roles=("mob", "police"))
    report = odds.odds_of(seen, [order("fire", "m1", "mob", target="p1")])
    [squad] = report["units"]
    # Morale 5. Unhurt, a 6 suppresses. Hurt, it is +1: a 5 suppresses and a 6 eliminates.
    assert (squad["wia"], squad["suppressed"], squad["eliminated"]) == (1 / 6, 1 / 6, 1 / 36)
    prize = STANDARD["units"]["police_riot"]["vp"]
    assert report["sides"][0] == {"id": "mob", "vp": pytest.approx(prize / 36 - 1 / 6)}


def give(document, game):
    apply_order(game, read_order(game.position, 0, document))


def every_roll(start, steps):
    """With no merging, and nothing remembered."""
    ends, pending = Counter(), [[]]
    while pending:
        rolls = pending.pop()
        game = Game(start.clone(), TableDice(rolls), narrating=False)
        try:
            for step in steps:
                step(game)
        except OutOfDice:
            pending += [[*rolls, face] for face in range(1, 7)]
        else:
            ends[state_of(start, game.position)] += Fraction(1, 6 ** len(rolls))
    return ends


SHAKEN = {"units": [{"id": "m1", "suppressed": True}]}
ARMED = {"type": "crowd_trained", "equipment": ["molotovs"]}


@pytest.mark.parametrize(
    ("start", "orders"),
    [
        (position([RIOT], [CROWD], rounds=1), [CHARGE]),
        (position([{"type": "police_patrol"}], [CROWD], rounds=3, start=SHAKEN), [CHARGE]),
        (
            position(
                [{"type": "police_mounted"}], [CROWD], 3, start=SHAKEN, options=["mounted_police"]
            ),
            [CHARGE],
        ),
        (position([RIOT], [CROWD] * 2, options=["overreaction"]), [order("gas", square="C2")]),
        (
            position([ARMED], [RIOT], roles=("mob", "police")),
            [order("molotov", "m1", "mob", target="p1")],
        ),
    ],
    ids=["one round", "three rounds", "a charge", "gas on a stack", "a Molotov"],
)
def test_merging_branches_changes_no_probability(start, orders):
    steps = [*(partial(give, each) for each in orders), shock_phase]
    found = {end.state: end.chance for end in Explorer(start, odds.RUNS["usual"]).follow(steps)}
    assert found == every_roll(start, steps)
    assert len(found) > 2


def test_a_long_fight_agrees_with_trials():
    seen = position([{"type": "police_patrol"}], [{"type": "punk_slingshot"}])
    exact, rough = (odds.odds_of(seen, [CHARGE], effort) for effort in ("usual", "estimate"))
    assert (exact["exact"], rough["exact"], rough["trials"]) == (True, False, odds.TRIALS)
    assert sum(Fraction(each["fraction"]) for each in exact["outcomes"]) == 1
    for sure, tried in zip(exact["units"], rough["units"], strict=True):
        assert tried["at"] == pytest.approx(sure["at"], abs=0.025)
        assert tried["suppressed"] == pytest.approx(sure["suppressed"], abs=0.025)


def test_too_many_branches_give_an_estimate_that_says_so(monkeypatch):
    monkeypatch.setitem(odds.RUNS, "usual", 100)
    monkeypatch.setattr(odds, "TRIALS", 50)
    report = odds.odds_of(position([RIOT], [CROWD] * 2), [CHARGE])
    assert (report["exact"], report["trials"], report["outcomes"][0]["fraction"]) == (
        False,
        50,
        None,
    )


def test_an_illegal_order_has_no_odds():
    with pytest.raises(OrdersRefused, match="needs Engagement Level 4"):
        odds.odds_of(position([RIOT], [CROWD]), [order("fire", target="m1")])
