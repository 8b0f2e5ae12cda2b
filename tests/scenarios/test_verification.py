"""Checking a record, and the methods that docs/records.md gives for doing so elsewhere."""

import json
import re
from copy import deepcopy
from itertools import islice
from pathlib import Path

import pytest

from riotact.engine.model.dice import SeededDice
from riotact.records.adjudication import adjudicate
from riotact.records.verification import chance_of_spread, verify
from riotact.scenarios.commitment import METHOD, hash_of, seed_of
from riotact.scenarios.reader import Document, read
from riotact.scenarios.schemas.orders import ORDER_SCHEMAS

PAGE = (Path(__file__).parents[2] / "docs/records.md").read_text("utf-8")
STANDOFF = read(re.search(r"```yaml\n(.*?)```", PAGE, re.S)[1]).data
SECRET, TEXTS = "5e" * 32, {"police": "Move along", "mob": "pavé"}


def test_the_documented_methods_are_the_ones_in_use():
    documented = {}
    for block in re.findall(r"```python\n(.*?)```", PAGE, re.S):
        exec(block, documented)
    dice = SeededDice("May Day")
    assert [dice.roll() for _ in range(1000)] == list(islice(documented["rolls"]("May Day"), 1000))
    assert seed_of(SECRET, TEXTS) == documented["seed_of"](SECRET, TEXTS)
    record = adjudicate(Document(STANDOFF))["record"]
    assert (record["trail"], record["digest"]) == (documented["trail"], documented["digest"])


def test_the_page_shows_what_the_command_says_and_has_every_order(run):
    Path("standoff.yaml").write_text(json.dumps(STANDOFF))
    line, shown = re.search(r"```console\n\$ riotact (.*)\n(.*\n)", PAGE).groups()
    assert run(line).stdout == shown
    for kind, schema in ORDER_SCHEMAS.items():
        row = re.search(rf"^\| [^|]*`{kind}`.*", PAGE, re.M)[0]
        fields = schema().fields.keys() - {"side", "type", "bot"}
        assert [name for name in fields if f"`{name}`" not in row] == [], kind


def committed(secret):
    commitment = {"method": METHOD, "hash": hash_of(secret), "secret": secret, "texts": TEXTS}
    return {"seed": seed_of(secret, TEXTS), "commitment": commitment}


@pytest.fixture(scope="module")
def honest():
    record = {**STANDOFF, "dice": committed(SECRET), "finish": "bots"}
    return adjudicate(Document(record))["record"]


def failures(record, announced=None):
    report = verify(Document(record), *filter(None, [announced]))
    failed = [check["name"] for check in report["checks"] if check["passed"] is False]
    assert report["verified"] == (not failed)
    return failed


@pytest.mark.parametrize(
    ("tamper", "failed"),
    [
        (lambda record: None, []),
        (lambda record: record["dice"]["commitment"].update(hash="0" * 64), ["commitment"]),
        (lambda record: record["dice"]["commitment"].update(secret="1"), ["commitment", "seed"]),
        (lambda record: record["dice"]["commitment"]["texts"].pop("mob"), ["seed"]),
        (lambda record: record["dice"]["commitment"].update(method="md5-1"), ["commitment"]),
        (lambda record: record["orders"][1].update(to="A2", path=["A2"]), ["rulings"]),
        (lambda record: record["orders"].pop(), ["rulings"]),
        (lambda record: record.pop("digest"), ["rulings"]),
        (lambda record: record.update(digest="sha256:0"), ["rulings"]),
    ],
)
def test_each_kind_of_tampering_fails_its_own_check(honest, tamper, failed):
    record = deepcopy(honest)
    tamper(record)
    assert failures(record) == failed


def test_only_the_announced_hash_catches_a_game_replayed_from_another_secret():
    forged = adjudicate(Document({**STANDOFF, "dice": committed("other")}))["record"]
    assert failures(forged) == []
    assert failures(forged, hash_of(SECRET)) == ["commitment"]
    del forged["dice"]["commitment"]
    assert failures(forged, hash_of(SECRET)) == ["commitment"]


def test_rolls_are_counted_for_the_side_that_they_were_for():
    record = adjudicate(Document({**STANDOFF, "dice": {"rolls": [2, 5]}}))["record"]
    luck = {each["side"]: each["counts"] for each in verify(Document(record))["luck"]}
    assert luck == {
        "mob": [0, 1, 0, 0, 0, 0],
        "police": [0, 0, 0, 0, 1, 0],
        None: [0, 1, 0, 0, 1, 0],
    }


@pytest.mark.parametrize(
    ("spread", "chance"), [(0, 1), (4.351, 0.5), (11.07, 0.05), (15.086, 0.01)]
)
def test_unevenness_follows_the_chi_squared_table(spread, chance):
    assert chance_of_spread(spread) == pytest.approx(chance, abs=1e-4)


def test_the_command_exits_1_and_says_why(honest, run):
    Path("game.json").write_text(json.dumps(honest))
    said = run(f"verify game.json --commitment {hash_of(SECRET).upper()} --rolls").output
    assert "m1 fires at p1" in said and "mob's text 'pavé'" in said
    assert "you gave abc" in run("verify game.json --commitment abc", status=1).output
    assert json.loads(run("verify game.json --json").output)["verified"]
    Path("game.json").write_text("orders: 7")
    assert "'scenario' is required" in run("verify game.json", status=1).output
