"""The commands that need no server."""

import json
import re
import subprocess
import sys
from pathlib import Path

import pytest
import yaml
from typer.testing import CliRunner

import riotact
from riotact.cli.program import app
from riotact.cli.tournament.folder import prepare_folder, write_record
from tests.tournaments.events import CORNER
from tests.tournaments.test_standings import CLEAN


@pytest.fixture
def folder(tmp_path, monkeypatch):
    monkeypatch.chdir(tmp_path)
    (tmp_path / "corner.yaml").write_text(yaml.safe_dump(CORNER))
    (tmp_path / "field.csv").write_text("Name;Bot\nAlpha;scripted\nBeta;random\n=Gamma;random\n")
    event = "name: Cup\nseed: cup\nscenarios: [corner.yaml]\nentrants: field.csv\nrounds: 3\n"
    (tmp_path / "cup.yaml").write_text(event)
    return tmp_path


def run(*arguments, exits=0):
    outcome = CliRunner().invoke(app, arguments, catch_exceptions=False)
    assert outcome.exit_code == exits, outcome.output
    return outcome


def test_run_writes_standings_and_records_that_replay_to_its_results(folder):
    table = json.loads(run("tournament", "run", "cup.yaml", "--jobs", "1", "--json").stdout)
    written = folder / "cup-results"
    assert table["final"]
    assert sum(item["points"] for item in table["items"]) == 6
    assert json.loads((written / "standings.json").read_text()) == table
    assert run("standings", "cup-results/results.csv", "--csv").stdout_bytes == (
        (written / "standings.csv").read_bytes()
    )
    rounds = json.loads((written / "rounds.json").read_text())["items"]
    games = [game for each in rounds for pair in each["pairings"] for game in pair["games"]]
    assert len(games) == len(list((written / "records").iterdir())) == 6
    for game in games:
        path = written / "records" / f"{game['id']}.json"
        ruling = riotact.adjudicate(path)
        assert ruling["record"] == json.loads(path.read_text())
        assert ruling["result"]["winner"] == game["result"]["winner"]


def test_a_seed_gives_the_same_games_however_they_are_shared_out_and_needs_no_server(folder):
    run("tournament", "run", "cup.yaml", "--jobs", "1", "-o", "one")
    script = (
        "import sys; sys.modules.update(flask=None, redis=None, rq=None)\n"
        "from riotact.cli.program import main; main()"
    )
    arguments = ["tournament", "run", "cup.yaml", "--jobs", "2", "-o", "two"]
    subprocess.run([sys.executable, "-c", script, *arguments], check=True, capture_output=True)
    one, two = (
        {p.name: p.read_text() for p in folder.glob(f"{n}/records/*")} for n in ("one", "two")
    )
    assert one == two
    assert len(one) == 6


@pytest.mark.parametrize(
    ("file", "old", "new", "words"),
    [
        ("field.csv", "Beta;random", "Beta;", "Beta has no bot and no doctrine"),
        ("field.csv", "Beta;random", "Beta;rnadom", "field.csv:3: error: It must be"),
        ("corner.yaml", "police_riot", "police_rot", "corner.yaml:"),
        ("cup.yaml", "rounds: 3", "ronds: 3", "cup.yaml:5: error: There is no field 'ronds'"),
        ("cup.yaml", "field.csv", "none.csv", "none.csv: error: The file cannot be read"),
    ],
)
def test_a_fault_names_its_file(folder, file, old, new, words):
    (folder / file).write_text((folder / file).read_text().replace(old, new))
    assert words in run("tournament", "run", "cup.yaml", exits=1).output


def test_standings_show_their_working(folder):
    (folder / "results.csv").write_text(CLEAN, "utf-8")
    output = run("standings", "results.csv", "--working", "--tiebreaks", "wins, Buchholz").output
    assert "3. Di. Level with Ed on points; behind on wins, 0 to 1." in output
    assert "Buchholz: 1 (Bo) + 2 (Ed) + 2 (Di) = 5" in output
    assert (
        "Did you mean 'buchholz'?"
        in run("standings", "results.csv", "--tiebreaks", "bucholz", exits=1).output
    )


def test_validate_knows_events_entrants_and_results(folder):
    (folder / "results.csv").write_text("round,first,second,score\n1,Ana,Bo,1-0\n")
    (folder / "results.yaml").write_text("results: [{first: Ana, second: Bo, score: 1-0}]")
    (folder / "force.csv").write_text("name,type\nThe van,crowd_trained\n")
    kinds = {
        "cup.yaml": "event",
        "field.csv": "list of entrants",
        "results.csv": "list of results",
        "results.yaml": "list of results",
        "corner.yaml": "scenario",
        "force.csv": "force",
    }
    said = run("validate", *kinds).stdout
    assert all(f"{name}: a valid {kind}" in said for name, kind in kinds.items())


def test_the_event_in_the_guide_is_valid(folder):
    guide = (Path(__file__).parents[2] / "docs" / "tournaments.md").read_text("utf-8")
    (folder / "club.yaml").write_text(re.search(r"```yaml\n(.*?)```", guide, re.S)[1])
    assert "a valid event" in run("validate", "club.yaml").stdout


def test_validate_goes_on_past_a_fault_in_a_file_that_an_event_names(folder):
    (folder / "field.csv").write_text("name,bot\nAlpha,clever\n")
    (folder / "results.csv").write_text("first,second,score\nAna,Ana,1-0\n")
    said = run("validate", "cup.yaml", "results.csv", "--json", exits=1).stdout
    [in_event], [in_results] = (json.loads(line)["errors"] for line in said.splitlines())
    assert in_event["message"].startswith("In field.csv, line 2: ")
    assert (in_results["code"], in_results["line"]) == ("same_entrant", 2)


def test_an_event_takes_bare_names_and_a_force_from_a_spreadsheet(folder):
    (folder / "mob.csv").write_text("type,count\npunk_slingshot,1\n")
    entrants = ["Ana", {"name": "Bo", "forces": {"mob": "mob.csv"}}, "ana"]
    event = {"name": "Cup", "scenarios": ["corner.yaml"], "forces": {}, "entrants": entrants}
    (folder / "cup.yaml").write_text(yaml.safe_dump(event))
    [fault] = json.loads(run("validate", "cup.yaml", "--json", exits=1).stdout)["errors"]
    assert (fault["code"], fault["path"]) == ("duplicate_name", "/entrants/2/name")


@pytest.mark.parametrize("command", ["standings", "validate"])
@pytest.mark.parametrize("slip", ["Zoë.", "Zoe", "Z-oë"])
def test_a_name_that_is_nearly_another_gets_a_warning(folder, command, slip):
    rows = f"first,second,score\nZoë,Bo,1-0\nBO,{slip},1-0\n{slip},Cy,1-0\n"
    (folder / "results.csv").write_text(rows, "utf-8")
    [warning] = json.loads(run(command, "results.csv", "--json").stdout)["warnings"]
    assert (warning["code"], warning["line"]) == ("similar_name", 3)


@pytest.mark.parametrize("name", ["results.csv", "records/1-1-1.json"])
def test_the_organisers_own_files_are_not_replaced(folder, name):
    (folder / "records").mkdir()
    (folder / name).write_text("mine")
    assert "another folder" in run("tournament", "run", "cup.yaml", "-o", ".", exits=1).output
    assert (folder / name).read_text() == "mine"


def test_an_events_folder_can_be_used_again_even_if_its_run_was_cut_short(folder):
    prepare_folder(folder)
    write_record(folder, "1-1-1", {})
    prepare_folder(folder)
    assert list((folder / "records").iterdir()) == []


def test_a_score_in_words_is_shown_its_form(folder):
    (folder / "results.csv").write_text("round,first,second,score\n1,Ann,Bob,adjourned\n")
    assert "such as 1-0, 0.5-0.5" in run("standings", "results.csv", exits=1).output


def test_a_named_files_warnings_are_printed_by_the_command_and_returned_by_the_function(
    tmp_path, capsys
):
    (tmp_path / "people.csv").write_text("name,shoe size\nAna,38\nBo,44\n")
    event = tmp_path / "open.yaml"
    event.write_text(yaml.dump({"name": "Open", "scenarios": [CORNER], "entrants": "people.csv"}))
    assert re.search(r"people\.csv.*warning: .*shoe size", run("validate", str(event)).stderr)
    [warning] = riotact.validate(event)["warnings"]
    assert re.search(r"people\.csv.*shoe size", warning["message"])
    assert capsys.readouterr() == ("", "")
