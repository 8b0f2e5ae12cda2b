"""docs/organising.md."""

import re
import shlex
from pathlib import Path

import pytest

from riotact.scenarios.reader import read
from riotact.tournaments.collection.request import standings_of_request
from tests.tournaments.test_commands import run

ROOT = Path(__file__).parents[2]
GUIDE = (ROOT / "docs" / "organising.md").read_text("utf-8")


def blocks(language):
    found = re.findall(rf"```{language}\n(.*?)```", GUIDE, re.DOTALL)
    assert found
    return found


@pytest.mark.parametrize("block", blocks("console"), ids=lambda block: block.split("\n")[0])
def test_a_command_prints_what_the_guide_shows(block, monkeypatch):
    monkeypatch.chdir(ROOT)
    command, *shown = block.splitlines()
    printed = run(*shlex.split(command)[2:], exits=int("Provisional" in block)).stdout
    lines = iter([line.split() for line in printed.splitlines()])
    for line in shown:
        assert line == "..." or line.split() in lines, line


def test_the_files_in_the_guide_are_the_examples():
    games = ROOT / "examples" / "games"
    assert (games / "west-south.yaml").read_text().startswith(blocks("yaml")[0])
    assert (games / "byes.csv").read_text() == blocks("csv")[0]


def test_the_request_in_the_guide_counts_its_game():
    table = standings_of_request(read(blocks("json")[0]), {})
    assert [item["name"] for item in table["items"]] == ["North", "South", "East"]
    assert "accepted" in table["games"][0]
