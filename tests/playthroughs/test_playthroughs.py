"""A committed game of each library scenario, so that a change in the rules shows as a diff."""

import pytest

from riotact.scenarios.catalogue import LIBRARY
from tests.playthroughs.transcript import FOLDER, replayed

MEND = "If that is meant, run: python -m tests.playthroughs"


def test_each_library_scenario_has_one():
    assert sorted(path.stem for path in FOLDER.glob("*.txt")) == LIBRARY.ids("scenario"), MEND


@pytest.mark.parametrize("path", sorted(FOLDER.glob("*.txt")), ids=lambda path: path.stem)
def test_its_orders_still_have_the_same_outcome(path):
    text = path.read_text(encoding="utf-8")
    assert text.startswith(LIBRARY.find("scenario", path.stem).reference + "\n"), MEND
    assert replayed(text).splitlines() == text.splitlines(), MEND
    assert "\nFinished: " in text and "refused" not in text
