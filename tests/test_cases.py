"""The rule cases in tests/cases/, and the rulebook that they illustrate."""

import re
from pathlib import Path

import pytest

from riotact.scenarios.faults import InvalidDocument
from tests.cases import rulebook
from tests.cases.runner import CASES, load, run

# How a counter looks is tested with the art.
NOT_OF_PLAY = {"2.4"}


@pytest.mark.parametrize(
    "case",
    [pytest.param(case, id=f"{name}: {case['case']}") for name in CASES for case in CASES[name]],
)
def test_case(case):
    run(case)


def test_every_rule_of_play_has_a_case():
    covered = {rule for cases in CASES.values() for case in cases for rule in case["rules"]}
    assert covered == set(rulebook.RULES) - NOT_OF_PLAY


def test_every_rule_says_whose_it_is():
    assert re.findall(r"^### (\d+\.\d+)", rulebook.TEXT, re.MULTILINE) == rulebook.RULES


def test_the_rulebook_prints_the_standard_tables():
    for table in [rulebook.unit_table(), *map(rulebook.combat_table, ["fire", "shock"])]:
        assert table in rulebook.TEXT, f"docs/rules.md should have:\n{table}"


SOUND = """
- case: A stone frightens a patrol
  rules: [5.3]
  units: {m1: crowd_untrained A1, p1: police_patrol B1}
  orders:
    - m1 fire p1: 1 5
    - m1 move A2
  expect:
    units: {p1: B1 suppressed, m1: A2}
    says: [no casualties, is suppressed]
  allowed: [mob end_turn]
  refused: {m1 move A3: already_moved 3.4}
"""


def _run_text(text, folder):
    (folder / "case.yaml").write_text(text)
    run(*load(folder / "case.yaml"))


def test_the_example_in_the_readme(tmp_path):
    readme = (Path(__file__).parent / "cases" / "README.md").read_text()
    _run_text(re.search(r"```yaml\n(.*?)```", readme, re.DOTALL)[1], tmp_path)


def test_the_runner_passes_a_sound_case(tmp_path):
    _run_text(SOUND, tmp_path)


@pytest.mark.parametrize(
    ("right", "wrong"),
    [
        ("expect:", "expects:"),
        ("says:", "say:"),
        ("1 5", "1"),
        ("1 5", "1 5 2"),
        ("1 5\n    - m1 move A2", "1\n    - m1 move A2: 5"),
        ("B1 suppressed", "B1"),
        ("B1 suppressed", "B1 suppressed wia=1"),
        ("B1 suppressed", "B1 suppressed shaken"),
        (", m1: A2", ""),
        ("no casualties, is suppressed", "is suppressed, no casualties"),
        ("[mob end_turn]", "[police end_turn]"),
        ("already_moved 3.4", "already_moved 7.1"),
        ("m1 move A3:", "mob end_turn:"),
    ],
)
def test_the_runner_fails_a_case_that_is_wrong_in_one_way(right, wrong, tmp_path):
    with pytest.raises((AssertionError, InvalidDocument)):
        _run_text(SOUND.replace(right, wrong), tmp_path)
