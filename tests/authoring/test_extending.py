"""Rulesets that extend others, or take their units from a table."""

import io
import json
import zipfile
from copy import deepcopy
from pathlib import Path

import pytest

import riotact
from riotact.engine.snapshot import starting_position
from riotact.lab.odds import odds_of
from riotact.scenarios import catalogue
from riotact.scenarios.authoring import starters
from riotact.scenarios.catalogue import LIBRARY, Catalogue, Entry
from riotact.scenarios.reader import Document, read
from riotact.scenarios.resolution import playable, resolve_scenario
from riotact.scenarios.unit_tables import write_unit_types
from riotact.scenarios.validation import validate_ruleset
from tests.scenarios.documents import SCENARIO, data

STANDARD = LIBRARY.find("ruleset", "standard@1").document


def extend(text):
    return validate_ruleset(read(f"extends: standard@1\n{text}"))


def faults(validation):
    return [(fault.code, fault.path, fault.line) for fault in validation.errors]


def test_it_changes_only_what_it_gives_and_lists_the_rest():
    before = deepcopy(STANDARD)
    checked = extend(
        "units: {Police Riot: {shock: '9'}}\nfire: {table: {rolls: {7: [K, K, K, K, K]}}}"
    )
    expected = deepcopy(STANDARD) | {"name": "Standard, amended"}
    del expected["description"]
    expected["units"]["police_riot"]["shock"] = 9
    expected["fire"]["table"]["rolls"]["7"] = ["1K"] * 5
    assert checked.document == expected
    assert before == STANDARD
    inherited = set(checked.to_json()["inherited"])
    assert {"/shock", "/units/tank", "/units/police_riot/fire", "/fire/table/rolls/6"} <= inherited
    assert not {"/units", "/units/police_riot/shock", "/fire/table/rolls/7", "/name"} & inherited


def test_a_whole_table_leaves_no_inherited_row():
    checked = extend(
        "shock: {table: {strengths: [2], rolls: {0: [C], 9: [R]}}}\n"
        "riot: {crowd_stage: {size: {1: 5}}}"
    )
    assert checked.document["shock"]["table"]["rolls"] == {"0": ["C"], "9": ["R"]}
    assert checked.document["riot"]["crowd_stage"]["size"] == {"1": 5}
    assert [each for each in checked.inherited if each.startswith("/shock")] == ["/shock/rounds"]


def test_removing_a_type_takes_its_packages_and_limits_with_it():
    checked = extend("remove: [units/police_swat, /units/police_riot/since, sheets]")
    rules = checked.document
    assert "police_swat" not in json.dumps(rules)
    assert "since" not in rules["units"]["police_riot"]
    assert "sheets" not in rules
    assert STANDARD["packages"].keys() - rules["packages"].keys() == {"medium_elite", "large_elite"}
    assert "medium_elite and large_elite" in checked.warnings[0].message


@pytest.mark.parametrize(
    ("text", "fault", "words"),
    [
        ("units:\n  tank:\n    fyre: 2", ("unknown_field", "/units/tank/fyre", 4), "'fire'?"),
        ("remove: [units/tnak]", ("not_inherited", "/remove/0", 2), "'tank'?"),
        ("remove: [composition/0]", ("invalid_value", "/remove/0", 2), "whole"),
        ("remove: [night]", ("missing_field", "/night", 1), "required"),
        ("night: 3", ("wrong_type", "/night", 2), "mapping"),
        (
            "remove: [weapons/slingshot]",
            ("unknown_weapon", "/units/punk_slingshot/weapon", 1),
            "inherited from standard@1",
        ),
        ("units_csv: /etc/units.csv", ("no_file", "/units_csv", 2), "command line"),
        (
            'units_csv: "id,fire\\ntank,x"',
            ("wrong_type", "/units/tank/fire", 2),
            "units_csv, line 2",
        ),
        ('units_csv: "id,fier\\ntank,1"', ("unknown_field", "/units_csv", 2), "'fire'?"),
        ('units_csv: "id,fire\\ntank,1\\nTank,2"', ("duplicate_id", "/units_csv", 2), "line 3"),
        ('units_csv: "id,fire\\n,1"', ("missing_field", "/units_csv", 2), "no id"),
        ("units: {tank: {vp: 1}, TANK: {vp: 2}}", ("duplicate_key", "/units/TANK ", 2), "twice"),
    ],
)
def test_each_fault_is_traced_to_its_own_text(text, fault, words):
    checked = extend(text)
    assert faults(checked) == [fault]
    assert words in checked.errors[0].message


def test_half_a_surrogate_pair_is_a_fault():
    errors = riotact.validate(data(SCENARIO) | {"name": "Market \ud800"})["errors"]
    assert [(error["code"], error["path"]) for error in errors] == [("invalid_value", "/name")]


def test_in_a_table_a_blank_inherits_and_a_dash_clears():
    table = "Type;Fire;Short range;Since;Traits;Notes\nTank;9;;-;armour + sniper;mine\n"
    tank = extend(f"units_csv: {json.dumps(table)}").document["units"]["tank"]
    expected = STANDARD["units"]["tank"] | {"fire": 9, "traits": ["armour", "sniper"]}
    del expected["since"]
    assert tank == expected


def test_the_unit_types_come_back_from_their_table_unchanged():
    rules = {key: value for key, value in STANDARD.items() if key != "units"}
    table = write_unit_types(STANDARD).decode()
    assert validate_ruleset(Document(rules | {"units_csv": table})).document == STANDARD


def test_files_are_found_beside_the_one_that_names_them_and_the_record_needs_none(run):
    Path("rules").mkdir()
    Path("rules/units.csv").write_text("id,morale\ncrowd_untrained,6\n")
    Path("rules/base.yaml").write_text("extends: standard@1\nunits_csv: units.csv\n")
    Path("rules/House.yaml").write_text("extends: base.yaml\nnight: {sight: 1}\n")
    Path("market.yaml").write_text(SCENARIO + "ruleset: rules/House.yaml\n")
    Path("game.yaml").write_text("scenario: market.yaml\n")
    rules = riotact.adjudicate("game.yaml")["record"]["scenario"]["ruleset"]
    assert (rules["units"]["crowd_untrained"]["morale"], rules["night"]["sight"]) == (6, 1)
    assert not rules.keys() & {"extends", "units_csv"}

    Path("rules/units.csv").write_text("id,morale\n\ncrowd_untrained,high\n")
    said = run("validate market.yaml", status=1).stdout
    assert f"market.yaml:{len(SCENARIO.splitlines()) + 1}: error: In units.csv, line 3:" in said
    Path("rules/base.yaml").write_text("extends: House.yaml\n")
    assert "in a circle" in run("validate market.yaml", status=1).stdout
    Path("rules/base.yaml").unlink()
    assert "In base.yaml: The file cannot be read" in run("validate rules/House.yaml", 1).stdout


def test_a_scenario_is_resolved_afresh_when_what_its_ruleset_extends_has_changed():
    class Shelf(Catalogue):
        def __init__(self, sight):
            self.rules = STANDARD | {"night": {"sight": sight, "fire": 0}}

        def find(self, kind, reference):
            return Entry("mine", 1, self.rules)

    scenario = Document(data(SCENARIO) | {"ruleset": {"extends": {"extends": "mine"}}})
    sights = [resolve_scenario(scenario, Shelf(n))["ruleset"]["night"]["sight"] for n in (1, 2)]
    assert sights == [1, 2]


def test_a_library_ruleset_may_extend_another_and_is_written_out_whole(tmp_path, monkeypatch):
    folder = tmp_path / "library" / "rulesets"
    folder.mkdir(parents=True)
    (folder / "standard@1.yaml").write_text(
        starters.whole_ruleset(LIBRARY.find("ruleset", "standard@1")), "utf-8"
    )
    later = "extends: standard@1\nname: Later\nunits: {tank: {points: 61}}\nremove: [sheets]\n"
    (folder / "later@1.yaml").write_text(later)
    for module in (catalogue, starters):
        monkeypatch.setattr(module, "files", lambda _: tmp_path)
    entry = catalogue._entry.__wrapped__("ruleset", "later", 1)
    assert entry.document["units"]["tank"] == STANDARD["units"]["tank"] | {"points": 61}
    text = starters.whole_ruleset(entry)
    assert validate_ruleset(read(text)).document == entry.document
    assert "# 12.7" in text


DOGS = """\
extends: standard@1
name: Dogs
units:
  dog_team:
    {name: Dog Team, role: police, size: group, art: hound, points: 14, vp: 3,
     fire: 1, shock: 17, morale: 4, movement: 6, stacking: 1, losses: 2, weapon: missiles, range: 2}
"""
DOGS_AND_TABLE = DOGS + "fire: {table: {strengths: [1, 9], rolls: {0: [-, -], 2: [3W, 1K]}}}\n"


def test_other_tables_and_a_new_unit_type_change_rulings_odds_and_counters():
    def side(role, unit_type, at):
        force = {"units": [{"id": role, "type": unit_type, "at": at}]}
        return {"id": role, "role": role, "engagement_level": 1, "force": force}

    sides = [side("police", "dog_team", "A1"), side("mob", "punk_slingshot", "B1")]
    scenario = {"name": "Dogs", "turns": 1, "map": {"rows": ["...."]}, "sides": sides}
    shot = {"side": "police", "type": "fire", "unit": "police", "target": "mob"}
    assert riotact.validate(scenario)["errors"][0]["code"] == "unknown_unit_type"

    def wounded(rules):
        record = {"scenario": scenario, "dice": {"rolls": [2, 1]}, "orders": [shot]}
        return riotact.adjudicate(record, ruleset=data(rules))["state"]["units"][1]["wia"]

    def chance_of_nothing(rules):
        resolved = resolve_scenario(Document(scenario), ruleset=read(rules))
        outcomes = odds_of(starting_position(playable(resolved)), [shot])["outcomes"]
        return [each["fraction"] for each in outcomes if not each["units"]]

    assert (wounded(DOGS), wounded(DOGS_AND_TABLE)) == (0, 3)
    # The target passes its check on 1 to 4. The first table never hits, and the second misses on 1.
    assert (chance_of_nothing(DOGS), chance_of_nothing(DOGS_AND_TABLE)) == (["2/3"], ["1/9"])

    def counters(rules):
        module = zipfile.ZipFile(io.BytesIO(riotact.export(scenario, ruleset=data(rules))))
        assert b"Dog Team" in module.read("buildFile.xml")
        return {name: module.read(name) for name in module.namelist() if "dog" in name}

    strong, weak = counters(DOGS), counters(DOGS.replace("shock: 17", "shock: 2"))
    assert strong.keys() == weak.keys()
    assert strong != weak
