"""Every cell and boundary of the tables, as the referee plays it and as the odds reckon it.
The expected values are typed from the rulebook, and not read from the ruleset."""

import pytest

from riotact.engine.riot.tables import RESULTS, ClusterTable
from riotact.lab import riot_checks
from riotact.scenarios.catalogue import LIBRARY
from riotact.scenarios.checks.riot import resolve_riot
from riotact.scenarios.reader import Document
from tests.riot.riots import LINE, PLAIN, events, first, play, tables

TABLE_24_2 = {
    1: {"disperse": 2, "leave": 7, "shout": 55, "challenge": 85, "melee": 99, "escalate": 999},
    2: {
        "calm": 1,
        "rout": 11,
        "shout": 24,
        "melee": 45,
        "missiles": 85,
        "charge": 95,
        "escalate": 999,
    },
    3: {
        "calm": 2,
        "rout": 20,
        "shout": 27,
        "melee": 52,
        "missiles": 75,
        "charge": 92,
        "escalate": 999,
    },
    4: {"rout": 9, "shout": 14, "melee": 40, "missiles": 75, "charge": 99, "firearms": 999},
}


def _resolved(riot):
    return resolve_riot(Document(riot), LIBRARY)


def _cell(level, total):
    return next(result for result, highest in TABLE_24_2[level].items() if total <= highest)


@pytest.mark.parametrize(
    ("changes", "chance"),
    [
        ({"cause": "shortages"}, 30),
        ({"cause": "shortages_and_taxes"}, 50),
        ({"cause": "starvation"}, 70),
        ({"cause": "repressed_dissent"}, 50),
        ({"cause": "repressed_liberties"}, 60),
        ({"cause": "violent_repression"}, 60),
        ({"cause": "persecution"}, 80),
        ({"crowd": 1, "guards": 0}, 30),
        ({"crowd": 99, "guards": 5}, 10),
        ({"crowd": 100, "guards": 5}, 30),
        ({"crowd": 499, "guards": 25}, 30),
        ({"crowd": 500, "guards": 25}, 50),
        ({"crowd": 1000, "guards": 50}, 50),
        ({"crowd": 1001, "guards": 51}, 60),
        ({"crowd": 1001, "guards": 50}, 80),
        ({"guards": 0}, 50),
        ({"guards": 9}, 50),
        ({"guards": 19}, 30),
        ({"guards": 20}, 10),
        ({"guards": 39}, 10),
        ({"guards": 40}, -20),
        ({"guards": 4000}, -20),
        ({"mounted": True}, 10),
        ({"agitators": {"count": 3, "skill": 7}}, 44),
        ({"agitators": {"count": 0, "skill": 7}}, 30),
        ({"agitators": {"skill": 7, "inciting": False}}, 30),
        ({"ordered_to_disperse": True}, 35),
        ({"attacked": True}, 50),
        ({"ordered_to_disperse": True, "attacked": True}, 55),
        ({"crowd": 99, "guards": 5, "mounted": True, "agitators": {"skill": 5}}, 0),
        ({"crowd": 99, "guards": 10, "agitators": {"skill": 2}, "ordered_to_disperse": True}, -1),
        ({"cause": "persecution", "guards": 0}, 100),
    ],
)
def test_the_crowd_riots_on_a_roll_at_or_under_its_chance(changes, chance):
    riot = PLAIN | changes
    for roll in {0, 99, chance, chance + 1} & set(range(100)):
        event = first(play(riot, roll))
        assert event["chance"] == chance == sum(each["value"] for each in event["modifiers"])
        assert event["outcome"] == ("riot" if roll <= chance else "crowd")
        assert event["text"].endswith("the crowd riots.") == (roll <= chance)
    assert riot_checks.crowd_check(_resolved(riot)) == min(max(chance + 1, 0), 100) / 100


@pytest.mark.parametrize(
    ("changes", "modifier"),
    [
        ({}, -10),
        ({"ordered_to_disperse": True}, 15),
        ({"attacked": True}, 30),
        ({"ordered_to_disperse": True, "attacked": True}, 30),
        ({"guards": 0}, -10),
        ({"guards": 9}, -10),
        ({"guards": 19}, -10),
        ({"guards": 20}, -30),
        ({"guards": 39}, -30),
        ({"guards": 40}, -60),
        ({"mounted": True}, -30),
        ({"agitators": {"skill": 5}}, 0),
        ({"guards": 40, "mounted": True}, -80),
    ],
)
def test_the_riot_stage_reads_its_three_rows(changes, modifier):
    def stage(total):
        return "crowd" if total <= 19 else "riot" if total <= 34 else "advance"

    riot = PLAIN | {"stage": "riot"} | changes
    for roll in {0, 99, *(total - modifier for total in (19, 20, 34, 35))} & set(range(100)):
        event = first(play(riot, roll))
        assert (event["total"], event["outcome"]) == (roll + modifier, stage(roll + modifier))
    stages = [stage(roll + modifier) for roll in range(100)]
    expected = {name: stages.count(name) / 100 for name in ("crowd", "riot", "advance")}
    assert riot_checks.riot_check(_resolved(riot)) == expected


@pytest.mark.parametrize("level", TABLE_24_2)
def test_every_roll_on_the_bare_cluster_table(level):
    riot = LINE | {"threat_level": level, "clusters": 100, "crowd": 500, "modifiers": "none"}
    rolled = events(play(riot, 9, *range(100), attacked=True), "cluster")
    assert [each["outcome"] for each in rolled] == [_cell(level, roll) for roll in range(100)]


@pytest.mark.parametrize("level", TABLE_24_2)
@pytest.mark.parametrize("modifier", [-120, -11, -10, -1, 0, 1, 30])
def test_totals_below_0_and_above_99_and_dice_that_are_never_modified(level, modifier):
    expected = [_cell(level, roll if roll <= 9 else roll + modifier) for roll in range(100)]
    table = ClusterTable(tables()["skirmish_line"])
    assert [RESULTS[table.result(level, roll, modifier)] for roll in range(100)] == expected
    odds = riot_checks.cluster_check(_resolved(LINE), level, modifier)
    assert odds == {result: expected.count(result) / 100 for result in TABLE_24_2[level]}


@pytest.mark.parametrize(
    ("changes", "fixed", "times"),
    [
        ({}, 0, 0),
        ({"agitators": {"skill": 0}}, -3, 1),
        ({"attacked": True}, -3, 1),
        ({"guards": 50}, 0, 0),
        ({"guards": 51}, -2, 0),
        ({"guards": 51, "attacked": True, "agitators": {"skill": 1}}, -8, 2),
        ({"guards": 51, "attacked": True, "modifiers": "none"}, 0, 0),
    ],
)
def test_the_house_modifiers(changes, fixed, times):
    expected = tuple(fixed + times * roll for roll in range(10))
    totals = [events(play(LINE | changes, roll, 50), "cluster")[0]["total"] for roll in range(10)]
    assert tuple(total - 50 for total in totals) == expected
    assert riot_checks.period_modifiers(_resolved(LINE | changes), 10) == expected


@pytest.mark.parametrize(("gone", "modifier"), [(4, 0), (5, -2)])
def test_losses_count_from_half_the_clusters(gone, modifier):
    ruling = play(LINE, 0, *[3] * gone, *[50] * (10 - gone), 0, 50)
    assert events(ruling, "cluster")[-1]["total"] == 50 + modifier
    assert set(riot_checks.period_modifiers(_resolved(LINE), 10 - gone)) == {modifier}


@pytest.mark.parametrize(
    ("crowd", "clusters"), [(1, 1), (9, 1), (10, 2), (49, 9), (50, 10), (5000, 10)]
)
def test_the_default_clusters_are_a_fifth_of_the_crowd_from_1_to_10(crowd, clusters):
    assert len(play(LINE, crowd=crowd)["state"]["clusters"]) == clusters
