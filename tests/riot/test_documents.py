"""Riots as people write them, and riots that make no sense."""

import pytest

import riotact
from riotact.scenarios.catalogue import LIBRARY
from tests.riot.riots import EXAMPLE, LINE, PLAIN, first, play, tables

STANDARD = LIBRARY.find("ruleset", "standard").document


def _faults(document):
    return [(error["path"], error["code"]) for error in riotact.validate(document)["errors"]]


def _with(path, value):
    changed = part = tables()
    *parents, last = [int(key) if key.isdecimal() else key for key in path.split("/")]
    for key in parents:
        part = part[key]
    part[last] = value
    return changed


@pytest.mark.parametrize(
    ("changes", "path", "code"),
    [
        ({"crowd": None}, "/crowd", "missing_field"),
        ({"crowd": 0}, "/crowd", "out_of_range"),
        ({"crowd": 1.5}, "/crowd", "wrong_type"),
        ({"guards": -1}, "/guards", "out_of_range"),
        ({"cause": "persecutoin"}, "/cause", "unknown_cause"),
        ({"distance": 0}, "/distance", "out_of_range"),
        ({"threat_level": "V"}, "/threat_level", "wrong_type"),
        ({"clusters": 0}, "/clusters", "out_of_range"),
        ({"stage": "over"}, "/stage", "unknown_choice"),
        ({"agitators": {"skill": -1}}, "/agitators/skill", "out_of_range"),
        ({"gaurds": 5}, "/gaurds", "unknown_field"),
        ({"ruleset": "none"}, "/ruleset", "unknown_ruleset"),
        ({"dice": {"rolls": [100]}}, "/dice/rolls/0", "out_of_range"),
        ({"orders": [{"type": "respond"}]}, "/orders/0", "missing_field"),
        ({"minutes": None, "guards": 40}, "/minutes", "never_ends"),
        ({"minutes": None, "guards": 40, "stage": "riot"}, "/minutes", "never_ends"),
        (
            {"minutes": None, "cause": "persecution", "guards": 40, "mounted": True},
            "/minutes",
            "never_ends",
        ),
    ],
)
def test_a_nonsensical_riot_names_its_field(changes, path, code):
    assert _faults(PLAIN | changes) == [(path, code)]


def test_a_line_needs_no_minutes():
    assert _faults(LINE | {"minutes": None, "guards": 40}) == []


@pytest.mark.parametrize(
    ("path", "value", "blamed", "code"),
    [
        ("riot_stage/table/riot", "21-34", "", "table_gap"),
        ("riot_stage/table/riot", "19-34", "", "table_overlap"),
        ("riot_stage/table/crowd", "1-19", "", "table_gap"),
        ("riot_stage/table/riot", "34-20", "", "bad_table"),
        ("riot_stage/table", {}, "", "bad_table"),
        ("riot_stage/table", {"crowd": "0+", "advance": "35+"}, "/advance", "table_overlap"),
        ("skirmish_line/threat_levels/1/melee", "26-45", "", "table_gap"),
        ("skirmish_line/threat_levels/3/firearms", "99+", "", "table_overlap"),
        ("skirmish_line/threat_levels/3", {"shout": "0+"}, "", "never_ends"),
        ("skirmish_line/threat_levels", [], "", "too_few"),
        ("crowd_stage/size", {"100": 30}, "", "table_gap"),
        ("crowd_stage/minutes", 0, "", "out_of_range"),
    ],
)
def test_a_faulty_table_names_its_row_in_a_riot_or_a_ruleset(path, value, blamed, code):
    faulty = _with(path, value)
    assert _faults(PLAIN | {"tables": faulty}) == [(f"/tables/{path}{blamed}", code)]
    assert _faults(STANDARD | {"riot": faulty}) == [(f"/riot/{path}{blamed}", code)]


def test_tables_that_end_other_riots_may_never_end_this_one():
    endless = _with("riot_stage/table", {"riot": "0-99", "advance": "100+"})
    assert _faults(PLAIN | {"tables": endless}) == [("/tables", "never_ends")]
    assert _faults(PLAIN | {"ruleset": STANDARD | {"riot": endless}}) == [
        ("/ruleset", "never_ends")
    ]
    assert _faults(PLAIN | {"tables": endless, "attacked": True}) == []
    endless = _with("skirmish_line/threat_levels/3", {"shout": "0-99", "rout": "100+"})
    assert _faults(LINE | {"tables": endless}) == [("/tables", "never_ends")]
    assert _faults(LINE | {"tables": endless, "attacked": True}) == []


def test_a_riot_that_as_good_as_never_ends_is_stopped():
    changed = _with("skirmish_line/threat_levels/3", {"calm": "0", "escalate": "1+"})
    riot = LINE | {"tables": changed, "threat_level": 4, "crowd": 1000, "clusters": 200}
    assert riotact.simulate(riot, games=1, seed=1)["unfinished"] == 1
    with pytest.raises(riotact.InvalidDocument, match="unlikely to end"):
        riotact.riot_odds(riot)


def test_more_clusters_than_the_crowd_makes_is_a_warning():
    [warning] = riotact.validate(LINE | {"crowd": 12, "clusters": 3})["warnings"]
    assert warning["message"] == "A crowd of 12 makes only 2 clusters of 5."


def test_words_and_numbers_may_be_written_loosely():
    loose = {"cause": "Persecution", "crowd": "600", "ordered_to_disperse": "Yes"}
    dashed = _with("riot_stage/table/riot", "20 \u2013 34")
    assert riotact.riot_odds(EXAMPLE | loose | {"tables": dashed}) == riotact.riot_odds(EXAMPLE)
    assert first(play(EXAMPLE, "07"))["roll"] == 7


def test_a_swapped_ruleset_takes_the_place_of_the_riots_tables():
    ruleset = STANDARD | {"riot": _with("crowd_stage/causes/persecution", 5)}
    assert riotact.riot_odds(EXAMPLE | {"tables": tables()}, ruleset=ruleset)["crowd_check"] == 0.51


def test_a_simulation_is_its_records_played_one_by_one():
    riot = EXAMPLE | {"orders": [{"type": "roll"}, {"type": "respond", "attacked": True}]}
    records = [riot | {"dice": {"seed": f"s/{n}"}, "on_illegal": "skip"} for n in range(20)]
    times = [str(riotact.adjudicate(record)["result"]["seconds"]) for record in records]
    report = riotact.simulate(riot, games=20, seed="s")
    assert report["distributions"]["seconds"]["counts"] == {at: times.count(at) for at in times}
