"""Forces checked against a scenario, and suggested ones."""

import json
from pathlib import Path

import pytest

import riotact
from riotact.scenarios.authoring.recruiting import random_force
from riotact.scenarios.authoring.suggestions import suggest
from riotact.scenarios.catalogue import LIBRARY
from riotact.scenarios.faults import InvalidDocument
from riotact.scenarios.reader import Document
from riotact.scenarios.resolution import resolve_scenario
from tests.scenarios.documents import data

STANDARD = LIBRARY.find("ruleset", "standard@1").document
ESCORT = """\
name: Escort
ruleset: standard@1
period: 1930
turns: 6
options: [vehicles]
map: {rows: ["........", "........", "........"]}
exits: [{squares: [H1]}]
sides:
  - {id: gang, role: mob, points: 60, setup: ["G1:H3"], allowed: [punk_pistol],
     force: {units: [{type: punk_pistol}]}}
  - id: escort
    role: police
    points: 100
    setup: ["A1:A3"]
    force:
      units:
        - {id: van, type: truck, at: C2}
        - {id: chief, type: police_reserve, aboard: van}
        - {type: parked_vehicle, at: D3, keep: true}
        - {type: police_riot}
objectives:
  - {side: escort, kind: protect, unit: chief, vp: 5}
  - {side: escort, kind: exit, units: [police_riot], vp: 1}
"""
RIOT = {"type": "police_riot"}


def checked(*units, **more):
    return riotact.validate({"scenario": data(ESCORT), "units": list(units), **more})


def test_a_brought_force_joins_the_units_that_the_scenario_keeps():
    assert checked(RIOT)["points"]["total"] == 6 + 12 + 2 + 24
    record = {"scenario": data(ESCORT), "forces": {"escort": {"units": [RIOT | {"count": 2}]}}}
    for _ in range(2):  # and again in the resolved scenario, as a live game has it
        ruling = riotact.adjudicate(record | {"dice": {"seed": "x"}, "finish": "bots"})
        units = ruling["record"]["scenario"]["sides"][1]["force"]["units"]
        assert ruling["status"] == "finished"
        assert [(unit["type"], unit.get("at") or unit["aboard"]) for unit in units] == [
            ("truck", "C2"),
            ("police_reserve", "van"),
            ("parked_vehicle", "D3"),
            ("police_riot", "A1"),
            ("police_riot", "A2"),
        ]
        record["scenario"] = resolve_scenario(Document(data(ESCORT)))


@pytest.mark.parametrize(
    ("units", "more", "code", "path", "words"),
    [
        ([RIOT | {"count": 4}], {}, "over_points", "", "includes 20 for the units"),
        ([RIOT, {"type": "police_swat"}], {}, "out_of_period", "/units/1/type", "1940"),
        ([RIOT, {"type": "police_mounted"}], {}, "option_needed", "/units/1/type", "mounted"),
        ([{"type": "punk_rifle"}], {}, "not_allowed", "/units/0/type", "punk_pistol"),
        ([RIOT, {"type": "marchers"}], {}, "not_allowed", "/units/1/type", "special situations"),
        ([RIOT, {"type": "parked_vehicle"}], {}, "not_allowed", "/units/1/type", "does not offer"),
        ([RIOT | {"id": "chief"}], {}, "kept_unit", "/units/0/id", "keeps its own chief"),
        ([RIOT | {"at": "E1", "keep": True}], {}, "outside_setup", "/units/0/at", "set-up"),
        ([{"type": "police_patrol"}], {}, "missing_unit", "", "for police_riot"),
        ([RIOT], {"side": "escrot"}, "unknown_side", "/side", "'escort'?"),
        ([RIOT], {"scenario": "nowhere"}, "unknown_scenario", "/scenario", "nowhere"),
        ([RIOT], {"scenario": None, "side": "escort"}, "missing_field", "/scenario", "needs"),
        ([{"type": "dragon"}], {}, "missing_field", "/side", "'gang' or 'escort'"),
    ],
)
def test_a_force_is_checked_as_its_side(units, more, code, path, words):
    error = checked(*units, **more)["errors"][0]
    assert (error["code"], error["path"]) == (code, path)
    assert words in error["message"]


@pytest.mark.parametrize(
    ("scenario", "kind", "offered"),
    [
        ("warsaw-1944@1", "field_gun", True),  # its own force has one
        ("warsaw-1944@1", "marchers", False),
        ("bloody-week@1", "machine_gun", True),  # by `allowed`
        ("ephraim-2011@1", "parked_vehicle", False),  # all of its own are kept
        ("demonstration@1", "machine_gun", False),
    ],
)
def test_a_situational_type_is_bought_only_where_it_is_offered(scenario, kind, offered):
    units = [{"type": "police_patrol"}, {"type": kind}]
    errors = riotact.validate({"scenario": scenario, "units": units})["errors"]
    assert [error["code"] for error in errors] == ([] if offered else ["not_allowed"])
    assert riotact.validate({"units": units})["valid"]


def test_a_record_may_name_the_files_of_its_forces(run):
    Path("escort.yaml").write_text(ESCORT)
    Path("game.yaml").write_text("scenario: escort.yaml\nforces:\n  Escort: list.csv\n")
    Path("list.csv").write_text("type,count,painted\npolice_riot,3,yes\n")
    units = riotact.adjudicate("game.yaml")["state"]["units"]
    assert [unit["type"] for unit in units].count("police_riot") == 3
    assert "game.yaml:3: warning: In list.csv, line 1" in run("validate game.yaml").stdout
    Path("list.csv").write_text("type,count\npolice_riot,1\npolice_swat,1\n")
    said = run("adjudicate game.yaml", status=1).stdout
    assert "game.yaml:3: error: In list.csv, line 3: police_swat dates from 1940" in said


def test_the_python_functions_read_spreadsheets_too(run):
    Path("list.csv").write_text("type;count;painted\npolice_riot;2;yes\n")
    Path("units.csv").write_text("id,points,fire\npolice_riot,30,\n")
    found = riotact.validate("list.csv", ruleset="units.csv")
    assert (found["points"]["total"], found["warnings"][0]["code"]) == (60, "unused_column")
    Path("list.csv").write_text("kind,count\npolice_riot,2\n")
    assert "headings that has 'type'" in riotact.validate("list.csv")["errors"][0]["message"]
    Path("list.csv").write_text("type" + ",x" * 200 + "\npolice_riot\n")
    assert "more than 200 columns" in riotact.validate("list.csv")["errors"][0]["message"]


def test_a_force_list_may_be_a_spreadsheet(run):
    Path("escort.yaml").write_text(ESCORT)
    Path("list.csv").write_text("My list\nUnit;Qty;Equipment;Painted\nPolice Riot;2;gas gun;yes\n")
    found = json.loads(run("validate list.csv --scenario escort.yaml --json").stdout)
    assert (found["points"]["total"], found["points"]["limit"]) == (76, 100)
    assert [warning["code"] for warning in found["warnings"]] == ["unused_column"]
    said = run("validate list.csv --scenario escort.yaml --side gang", status=1).stdout
    assert "list.csv:3: error: police_riot is a police unit" in said


@pytest.mark.parametrize("role", ["mob", "police"])
def test_random_forces_are_legal_nearly_spent_varied_and_repeatable(role):
    forces = [random_force(STANDARD, role, 100 + 13 * seed, seed) for seed in range(40)]
    for force in forces:
        found = riotact.validate(force | {"ruleset": "standard@1"})
        assert found["errors"] == []
        assert found["points"]["total"] >= 0.95 * force["points"]
    drawn = {entry["type"] for force in forces for entry in force["units"]}
    units = {name: unit for name, unit in STANDARD["units"].items() if unit["role"] == role}
    assert drawn == {name for name in units if not units[name].keys() & {"needs", "situational"}}
    assert forces[7] == random_force(STANDARD, role, 191, 7) != random_force(STANDARD, role, 191, 8)


@pytest.mark.parametrize("name", LIBRARY.ids("scenario"))
def test_every_side_in_the_library_gets_a_force_that_it_may_bring(name):
    forces = {}
    for side in LIBRARY.find("scenario", name).document["sides"]:
        request = {"scenario": name, "side": side["id"], "seed": 1, "count": 1}
        (item,) = suggest(Document(request))["items"]
        assert item["points"]["total"] >= 0.9 * side["points"]
        forces[side["id"]] = item["force"]
    assert riotact.validate({"scenario": name, "forces": forces})["errors"] == []


def test_suggestions_differ_and_leave_out_what_nobody_would_field():
    items = suggest(Document({"role": "police", "points": 300, "seed": 1, "count": 10}))["items"]
    assert len({json.dumps(item["force"]["units"]) for item in items}) == 10
    types = {entry["type"] for item in items for entry in item["force"]["units"]}
    assert types.isdisjoint({"field_gun", "parked_vehicle", "marchers"})


@pytest.mark.parametrize(
    ("asked", "words"),
    [
        ({"role": "police", "points": 1}, "They buy no unit"),
        ({"role": "police"}, "Give the 'points'"),
        ({"scenario": data(ESCORT)}, "Say which 'side'"),
        ({"scenario": data(ESCORT), "side": "gang", "role": "police"}, "gang is a mob side"),
        ({"scenario": data(ESCORT), "side": "escort", "points": 40}, "for police_riot"),
    ],
)
def test_when_nothing_can_be_suggested_it_says_why(asked, words):
    with pytest.raises(InvalidDocument, match=words):
        suggest(Document(asked))
