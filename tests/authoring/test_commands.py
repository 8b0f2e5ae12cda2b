"""The designer's commands."""

import json
from pathlib import Path

import pytest
from lxml import etree
from PIL import Image

import riotact
from riotact.scenarios.catalogue import LIBRARY
from riotact.scenarios.validation import validate_ruleset
from riotact.sources import open_source
from tests.scenarios.documents import FORCE, SCENARIO

NEWEST = LIBRARY.find("ruleset", "standard").document


@pytest.mark.parametrize("flag", ["", "--campaign"])
def test_a_starter_has_no_fault_and_plays_to_the_end(run, flag):
    run(f"new mine.yaml {flag}")
    found = riotact.validate("mine.yaml")
    assert found["errors"] == found["warnings"] == []
    Path("game.yaml").write_text("{scenario: mine.yaml, dice: {seed: x}, finish: bots}")
    ruling = riotact.adjudicate("game.yaml")
    assert ruling["status"] == "finished"
    assert ("days" in ruling["record"]["scenario"]) == bool(flag)
    first, rest = Path("mine.yaml").read_text().split("\n", 1)
    assert "definitions" in json.loads(Path(first.split("$schema=")[1]).read_text())
    assert run(f"new {flag}").stdout == rest


@pytest.mark.parametrize("flags", ["", "--extend", "--extend --csv"])
def test_a_ruleset_as_written_out_has_the_standard_values(run, flags):
    run(f"ruleset house.yaml {flags}")
    rules = validate_ruleset(open_source("house.yaml")).document
    assert {key for key in NEWEST if rules.get(key) != NEWEST[key]} <= {"name", "description"}
    assert Path("house.yaml").read_text("utf-8").count("\n# ") > 10
    assert Path("house-units.csv").exists() == ("--csv" in flags)


def test_the_examples_in_the_extending_starter_work(run):
    prose = ("# A ", "# Mappings", "# Unit", "# Or", "# An", "# is", "# Play", "#   riotact")
    lines = run("ruleset --extend").stdout.replace("# units_csv", "# An").splitlines()
    code = [line.removeprefix("# ") for line in lines if not line.startswith(prose)]
    Path("house.yaml").write_text("\n".join(code))
    checked = validate_ruleset(open_source("house.yaml"))
    assert checked.errors == []
    assert checked.document["units"]["dog_team"]["shock"] == 4


@pytest.mark.parametrize(
    ("line", "name"),
    [
        ("new a.yaml", "a.yaml"),
        ("ruleset a.csv", "a.csv"),
        ("ruleset a.yaml --extend --csv", "a-units.csv"),
        ("preview market.yaml -o a.svg", "a.svg"),
        ("force --role mob --points 50 -n 2 -o a.json", "a-2.json"),
        ("schema force riot", "riot.schema.json"),
    ],
)
def test_no_file_is_lost_without_leave(run, line, name):
    Path("market.yaml").write_text(SCENARIO)
    Path(name).write_text("mine")
    assert "--overwrite" in run(line, status=1).stderr
    assert {path.name for path in Path().iterdir()} == {"market.yaml", name}
    assert Path(name).read_text() == "mine"
    run(f"{line} --overwrite")
    assert Path(name).read_bytes() != b"mine"


def test_preview_draws_the_set_up_or_gives_the_faults(run):
    Path("market.yaml").write_text(SCENARIO)
    run("preview market.yaml")
    assert Image.open("market.png").format == "PNG"
    run("preview market.yaml -o market.svg")
    run("export market.yaml -o plain.svg")
    drawn, plain = (len(list(etree.parse(name).iter())) for name in ("market.svg", "plain.svg"))
    assert drawn > plain  # the set-up areas

    Path("typo.yaml").write_text(SCENARIO.replace("zone: market", "zone: markt"))
    assert "typo.yaml:33: error: There is no zone" in run("preview typo.yaml", status=1).stderr
    assert not Path("typo.png").exists()
    Path("force.yaml").write_text(FORCE)
    assert "this is a force" in run("preview force.yaml", status=1).stderr
    assert "cannot be written" in run("preview market.yaml -o no/a.svg", status=1).stderr


@pytest.mark.parametrize("suffix", ["yaml", "json", "csv"])
def test_a_suggested_force_is_a_file_that_validates(run, suffix):
    line = "force --role police --points 200 --seed 4"
    (item,) = json.loads(run(f"{line} --json").stdout)["items"]
    run(f"{line} -o mine.{suffix}")
    found = json.loads(run(f"validate mine.{suffix} --points 200 --json").stdout)
    assert found["points"] == item["points"]


def test_a_schema_is_printed_or_written_and_one_that_is_current_is_left(run):
    assert json.loads(run("schema Riot").stdout)["title"] == "A riotact riot"
    run("schema force -o here")
    assert "force.schema.json is up to date" in run("schema -o here").stdout
    assert len(list(Path("here").iterdir())) == 6
    assert "'force'?" in run("schema forse", status=1).stderr


def test_a_file_of_the_wrong_kind_gets_one_error_that_says_so(run):
    run("new square.yaml")
    Path("game.yaml").write_text("scenario: square.yaml\ndice: {seed: x}\norders: []\n")
    for line, words in [
        ("adjudicate square.yaml", "looks like a scenario, and a record is needed"),
        ("simulate game.yaml", "looks like a record, and a scenario is needed"),
    ]:
        said = run(line, status=1).output
        assert words in said and said.count("error") == 1


def test_a_fault_is_traced_to_its_line_however_a_key_is_spelt(run):
    zones = "zones:\n  yard: [A1]\n  Market Square: [ZZ99]\n"
    Path("square.yaml").write_text(zones + "name: Square\nturns: 1\nmap: {rows: ['..']}\n")
    assert "square.yaml:3: error: ZZ99" in run("validate square.yaml", status=1).output


def test_an_option_that_declares_no_variable_has_one_too(run):
    variables = {"RIOTACT_ROLE": "mob", "RIOTACT_POINTS": "50", "RIOTACT_VERSION": "1"}
    assert run("force --seed 1", **variables).stdout == (
        run("force --seed 1 --role mob --points 50").stdout
    )
