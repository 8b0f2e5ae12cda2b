"""The geomorphic sheets (rules 1.1 and 1.2)."""

from itertools import product

import pytest

from riotact.engine.model.squares import coordinates, square_name
from riotact.scenarios.checks.maps import check_map
from riotact.scenarios.findings import Findings
from riotact.scenarios.reader import Document, read
from riotact.scenarios.resolution import playable, resolve_scenario
from tests.scenarios.documents import SCENARIO

RULESET = playable(resolve_scenario(read(SCENARIO))).ruleset
LAID = [
    {"sheet": sheet, "rotate": degrees}
    for sheet, degrees in product(RULESET.document["sheets"], [0, 90, 180, 270])
]


def _joined(sheets, join="across"):
    given, findings = {"sheets": sheets, "join": join}, Findings()
    board = check_map(given, findings.at(Document(given)), RULESET)
    return board.rows if board else [fault.code for fault in findings.errors]


def _streets(line):
    return [place for place, symbol in enumerate(line) if symbol == "."]


def test_a_sheet_is_12_by_16_and_turns_clockwise():
    for sheet in RULESET.document["sheets"]:
        upright, turned = _joined([{"sheet": sheet}]), _joined([{"sheet": sheet, "rotate": 90}])
        assert [len(row) for row in upright] == [12] * 16
        assert "".join(row[-1] for row in turned) == upright[0]
        assert turned[0] == "".join(row[0] for row in reversed(upright))


@pytest.mark.parametrize("join", ["across", "down"])
def test_the_streets_meet_in_every_arrangement_and_rotation(join):
    for first, second in product(LAID, LAID):
        rows = _joined([first, second], join)
        if (first["rotate"] - second["rotate"]) % 180:
            assert rows == ["sheets_do_not_meet"]
            continue
        lines = rows if join == "down" else list(zip(*rows, strict=True))
        seam = len(lines) // 2
        assert _streets(lines[seam - 1]) == _streets(lines[seam]) != [], (first, second)


def test_every_square_has_one_name():
    assert [square_name(column, 0) for column in (0, 25, 26, 27, 52)] == [
        *("A1", "Z1", "AA1", "BB1", "AAA1")
    ]
    for place in product(range(104), (0, 9, 99)):
        assert coordinates(square_name(*place).lower()) == place
