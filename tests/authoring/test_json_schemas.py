"""The JSON Schemas agree with the reader."""

from functools import cache
from importlib.resources import files

import pytest
from jsonschema import Draft7Validator

import riotact
from riotact.scenarios.authoring.json_schemas import json_schema
from riotact.scenarios.kinds import KINDS
from riotact.scenarios.reader import read
from tests.scenarios.documents import FORCE, RECORD, SCENARIO, data

LIBRARY_FILES = [
    file
    for folder in ("rulesets", "scenarios", "starters")
    for file in (files("riotact.scenarios") / "library" / folder).iterdir()
]
RIOT = "cause: persecution\ncrowd: 600\nthreat_level: III\nagitators: {count: 2}\n"
EXTENDING = "extends: standard\nunits: {tank: {fire: 7}}\nriot: {advance: {nearest: 2}}\n"
TEXTS = {"scenario": SCENARIO, "force": FORCE, "record": RECORD, "riot": RIOT, "ruleset": EXTENDING}


@cache
def validator(kind):
    return Draft7Validator(json_schema(kind))


def complaints(kind, document):
    return [f"{e.json_path}: {e.message[-200:]}" for e in validator(kind).iter_errors(document)]


def test_they_are_valid_and_describe_every_field_of_each_document():
    Draft7Validator.check_schema(json_schema("record"))  # which has nearly all of the others
    for kind in KINDS:
        properties = json_schema(kind)["definitions"][kind.title()]["properties"]
        assert [name for name in properties if "description" not in properties[name]] == ["$schema"]


@pytest.mark.parametrize("file", LIBRARY_FILES, ids=lambda file: file.name)
def test_every_library_file_and_starter_passes(file):
    document = read(file.read_bytes()).data
    assert complaints("scenario" if "sides" in document else "ruleset", document) == []


def test_what_the_referee_writes_passes():
    ruling = riotact.adjudicate(data(RECORD))
    assert complaints("record", ruling["record"]) == []
    assert complaints("position", ruling["state"]) == []
    riot = riotact.adjudicate(data(RIOT) | {"dice": {"seed": "x"}})
    assert complaints("riot", riot["record"]) == []


@pytest.mark.parametrize(
    ("kind", "old", "new", "valid"),
    [
        ("scenario", "format: 1", "$schema: scenario.schema.json", True),
        ("scenario", "turns: 2", "turns: '2'\ndate: 1968\nplace: null\nvictory: null", True),
        ("scenario", "[overreaction]", "Hidden-Setup", True),
        ("scenario", "kind: hold", "kind: Hold, when: each turn", True),
        ("scenario", "format: 1", "ruleset: {extends: standard, night: {sight: 1}}", True),
        ("scenario", "at: E2", "at: e2, hidden: 'no'", True),
        ("scenario", "turns: 2", "turns: 2\nbreifing: x", False),
        ("scenario", "turns: 2", "turns: 1.5", False),
        ("scenario", "turns: 2", "turns: 2.000", False),
        ("scenario", "turns: 2", "turns: many", False),
        ("scenario", "[overreaction]", "[overeaction]", False),
        ("scenario", "count: 2", "cuont: 2", False),
        ("scenario", "zone: market, ", "", False),
        ("scenario", "kind: hold", "kind: hold, percent: 5", False),
        ("scenario", "format: 1", "ruleset: {extends: standard, night: {site: 1}}", False),
        ("force", "points: 500", "points: null", True),
        ("force", "package", "pakage", False),
        ("record", "to: C3", "path: [C3]", True),
        ("record", "to: C3", "to: C3, square: C3", False),
        ("record", "type: gas", "type: gass", False),
        ("riot", "crowd: 600", "crowd: 600\nmounted: yes", True),
        ("riot", "crowd: 600", "crowds: 600", False),
        ("ruleset", "fire: 7", "fire: 8", True),
        ("ruleset", "fire: 7", "fyre: 7", False),
        ("ruleset", "extends: standard", "name: Bare", False),
        ("ruleset", "units:", "composition: [{count: 1}]\nunits:", False),
    ],
)
def test_a_schema_and_the_reader_agree(kind, old, new, valid):
    assert old in TEXTS[kind]
    document = data(TEXTS[kind].replace(old, new, 1))
    assert validator(kind).is_valid(document) == riotact.validate(document)["valid"] == valid
