"""`riotact riot`, and the examples of its guide."""

import json
import re
from pathlib import Path

import pytest

import riotact
from tests.riot.riots import EXAMPLE, tables

GUIDE = (Path(__file__).parents[2] / "docs" / "riot.md").read_text(encoding="utf-8")
RULES = (Path(__file__).parents[2] / "docs" / "riot-rules.md").read_text(encoding="utf-8")
FILES = dict(re.findall(r"```yaml\n# (\S+\.yaml)\n(.*?)```", GUIDE, re.DOTALL))
SESSIONS = re.findall(r"```console\n(.*?)```", GUIDE, re.DOTALL)


@pytest.fixture
def run(run):
    """Gives all that the command said."""
    for name, text in FILES.items():
        Path(name).write_text(text)
    return lambda *command, **more: run(*command, **more).output


@pytest.mark.parametrize("session", SESSIONS, ids=lambda text: text[10:40])
def test_the_guides_commands_say_what_it_shows(run, session):
    for example in session.split("$ riotact ")[1:]:
        command, *shown = example.splitlines()
        said = " ".join(run(command).split())
        for line in shown:
            assert " ".join(line.removesuffix("...").split()) in said


def test_the_rulebook_has_every_rule_and_the_rulesets_cluster_table():
    rules = re.findall(r"^### (\d+\.\d+) .+ \((?:source's|ours)\)$", RULES, re.MULTILINE)
    sections = {20: 3, 21: 2, 22: 2, 23: 2, 24: 5, 25: 2}
    assert rules == [f"{s}.{n + 1}" for s, count in sections.items() for n in range(count)]
    levels = tables()["skirmish_line"]["threat_levels"]
    for result in {result for level in levels for result in level}:
        cells = " | ".join(level.get(result, "") for level in levels)
        assert re.sub(" +", " ", f"| `{result}` | {cells} |") in RULES


def test_json_is_the_apis_own_result(run):
    assert json.loads(run("riot odds square.yaml --json")) == riotact.riot_odds(EXAMPLE)
    ruling = json.loads(run("riot play square.yaml --json"))
    assert riotact.adjudicate(ruling["record"]) == ruling
    assert ruling["status"] == "finished"


def test_a_riot_is_stepped_saved_and_carried_on(run):
    typed = "guards 120\nhorses\natack\nguards\nguards -1\npass\nhelp\n\nquit\n"
    said = run("riot play square.yaml -i --seed 1 --save night.yaml --overwrite", typed=typed)
    for phrase in [
        "The authorities now have 120 guards.",
        "There is no order 'atack'. Did you mean 'attack'?",
        "It must be from 0 to 10,000,000, not -1.",
        "only just after those have rolled. (Rule 24.5.)",
        "= 45, and the roll is 49: the crowd keeps the peace.",
        "in progress. At 10:00, in the crowd stage, awaiting the authorities.",
    ]:
        assert phrase in said
    assert "finished." in run("riot play night.yaml -i --save night.json", typed="attack\nplay\n")
    ruling = riotact.adjudicate("night.json")
    assert [order["type"] for order in ruling["record"]["orders"]] == [
        *("respond", "respond", "roll", "respond", "roll")
    ]
    assert (ruling["status"], ruling.get("divergence")) == ("finished", None)


def test_a_table_throws_its_own_dice_and_may_mistype_them(run):
    Path("line.json").write_text(json.dumps(EXAMPLE | {"stage": "skirmish_line", "clusters": 1}))
    typed = "\n42\nx\n5\n50 77\ndirect 1 challenge\ndirect 1 challenge\n4\n\n0 00\n"
    said = run("riot play line.json --table", typed=typed)
    for phrase in [
        "Roll d10 (0 to 9) for the period. >",
        "a die of 0 to 9, which cannot show 42.",
        "Expected a whole number, but found 'x'.",
        "An agitator may direct 1 to shout, challenge or melee.",
        "Set aside, unused: 77.",
        "is heeded: cluster 1 now advances to taunt the troops.",
        "The crowd dispersed at 0:40.",
    ]:
        assert phrase in said


def test_a_riot_that_does_not_come_opens_nothing(run):
    said = run("riot open square.yaml demonstration --rolls 99,99,99,99,99,99 -o street.yaml", 3)
    assert "there is no street game" in said
    assert not Path("street.yaml").exists()


@pytest.mark.parametrize(
    ("line", "status", "phrase"),
    [
        ("riot odds missing.yaml", 1, "missing.yaml: error: The file cannot be read"),
        ("riot play bad.yaml", 1, "bad.yaml:2: error: It must be from 1 to"),
        ("riot compare bad.yaml", 1, "(/crowd)"),
        ("simulate bad.yaml", 1, "bad.yaml:2: error"),
        ("validate bad.yaml", 1, "an invalid riot"),
        ("adjudicate bad.yaml", 1, "bad.yaml:2: error"),
        ("verify night.yaml", 1, "This takes the record of a street game."),
        ("riot play square.yaml --rolls 5,x", 1, "--rolls: error: Expected a whole number"),
        ("riot play square.yaml --rolls 5 --seed 1", 2, "not both"),
        ("riot play square.yaml --table --seed 1", 2, "from a seed"),
        ("riot play square.yaml --save nowhere/night.yaml", 1, "cannot be written"),
        ("riot open square.yaml demonstration -o night.yaml", 1, "Add --overwrite"),
        ("riot play square.yaml --save night.yaml", 1, "Add --overwrite"),
        ("riot play night.yaml --save night.yaml", 0, "Wrote night.yaml"),
        ("riot play square.yaml --save night.yaml --overwrite", 0, "Wrote night.yaml"),
        ("riot compare square.yaml --chart night.yaml", 1, "a file of another kind"),
        ("riot compare square.yaml --chart nowhere/chart.svg", 1, "cannot be written"),
        ("riot open square.yaml nowhere -o street.yaml", 1, "There is no scenario 'nowhere'"),
    ],
)
def test_bad_input_is_named(run, line, status, phrase):
    Path("bad.yaml").write_text("cause: persecution\ncrowd: 0\n")
    assert phrase in run(line, status)
