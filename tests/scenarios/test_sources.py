"""Telling what a file holds, and following the names in it."""

import json
from pathlib import Path

import pytest

import riotact
from riotact.scenarios.reader import read
from riotact.scenarios.writer import as_yaml
from tests.scenarios.documents import SCENARIO, data

FILES = {
    "event.yaml": "name: Cup\nsystem: swiss\nrounds: 1\nscenarios: [market.yaml]\n",
    "results.csv": "round,first,second,score\n1,Ann,Bob,1-0\n",
    "results.json": '{"results": [{"first": "Ann", "second": "Bob", "score": [1, 0]}]}',
    "entrants.csv": "name,bot\nAnn,random\n",
    "batch.yaml": "records:\n- {scenario: market.yaml}\n- {cause: persecution, crowd: 600}\n",
    "prose.yaml": "briefing: Note the size, type, and mood of the crowd.\n" + SCENARIO,
    "prose.txt": "briefing: Note the size, type, and mood of the crowd.\n" + SCENARIO,
    "house.txt": "extends: standard\nremove: [sheets]\nunits_csv: |\n  id,fire\n  tank,7\n",
}


@pytest.fixture
def run(run):
    for name, text in {**FILES, "market.yaml": SCENARIO}.items():
        Path(name).write_text(text)
    return run


@pytest.mark.parametrize(
    ("name", "kind"),
    [
        ("event.yaml", "event"),
        ("results.csv", "list of results"),
        ("results.json", "list of results"),
        ("entrants.csv", "list of entrants"),
        ("batch.yaml", "list of records"),
        ("prose.yaml", "scenario"),
        ("prose.txt", "scenario"),
    ],
)
def test_the_command_and_the_function_know_the_same_kinds(run, name, kind):
    assert f"{name}: a valid {kind}" in run(f"validate {name}").stdout
    assert riotact.validate(name)["valid"]


def test_the_data_of_an_event_is_checked_and_left_alone(run):
    Path("mob.csv").write_text("type\ncrowd_trained\n")
    text = FILES["event.yaml"].replace("rounds: 1", "rounds: 0")
    text += "entrants: [{name: Ann, forces: {mob: mob.csv}}]"
    event = data(text)
    assert [error["path"] for error in riotact.validate(event)["errors"]] == ["/rounds"]
    assert event == data(text)


def test_a_ruleset_with_a_table_in_it_is_not_taken_for_that_table(run):
    inherited = riotact.validate("house.txt")["inherited"]
    assert "/units/tank/shock" in inherited and "/sheets" not in inherited


def test_each_record_of_a_batch_may_name_files_and_a_missing_one_spoils_only_its_own(run):
    Path("batch.yaml").write_text("- scenario: absent.yaml\n- scenario: market.yaml\n")
    lines = run("adjudicate batch.yaml --json", status=1).stdout.splitlines()
    assert [json.loads(line)["status"] for line in lines] == ["refused", "in_progress"]
    (error,) = riotact.validate("batch.yaml")["errors"]
    assert (error["code"], error["path"], error["line"]) == ("no_file", "/0/scenario", 1)


def test_what_is_written_as_yaml_reads_back_the_same():
    shared = ["#..", "null"]
    document = {"rows": shared, "also": shared, "units": {"rows": {"a": "b"}}, "text": "a\n b: c\n"}
    text = as_yaml(document)
    assert read(text).data == document
    assert '- "#.."' in text and "&" not in text
