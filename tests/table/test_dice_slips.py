"""With one list of dice, trouble comes with a hint of where they fell out of step."""

import re
from pathlib import Path

import pytest

import riotact
from riotact.engine.budget import Budget
from riotact.records.adjudication import adjudicate
from riotact.records.dice_slips.search import WORK
from riotact.scenarios.reader import Document, read
from tests.table.street import SCENARIO, check, end, entry, fire, move, rule, turn

HERE = Path(__file__).parent
SHOT = [fire("m1", "p1"), end("mob")]
GAS = [{"side": "police", "type": "escalate"}, entry("gas", "p1", square="C3"), end("police")]


def hint(ruling):
    return next((it for it in ruling["warnings"] if it["code"] == "dice_out_of_step"), None)


def played(rolls, *orders):
    return riotact.adjudicate({"scenario": SCENARIO, "dice": {"rolls": rolls}, "orders": [*orders]})


def test_a_missing_die_is_found_and_the_mending_that_is_named_works():
    document = read((HERE / "one-die-missing.yaml").read_bytes())
    with Budget(10 * WORK) as budget:
        ruling = adjudicate(document)
    assert budget.left > 8 * WORK
    (refusal,), found = ruling["refusals"], hint(ruling)
    assert (refusal["order"], refusal["line"], found["order"], found["line"]) == (91, 360, 66, 291)
    assert refusal["message"].endswith("may be out of step from die 53, which goes to order 66.")
    face = re.search(r"If a (\d) were put in before it", found["message"])[1]
    document.data["dice"]["rolls"].insert(52, int(face))
    mended = adjudicate(Document(document.data))
    assert (mended["status"], mended["warnings"]) == ("finished", [])


def test_spare_dice_after_two_were_swapped_are_counted_and_traced():
    stray, spare = riotact.adjudicate(HERE / "two-dice-swapped.yaml")["warnings"]
    assert spare["code"] == "spare_dice" and "16 of the 481 dice" in spare["message"]
    assert "out of step from die 425 or earlier" in stray["message"]


def test_dice_that_run_out_are_out_of_step_only_if_play_went_on():
    assert hint(played([1], *SHOT)) is None
    ruling = played([1], *SHOT, end("police"))
    assert ruling["status"] == "needs_dice" and "too few rolls" in hint(ruling)["message"]


def test_a_sheet_with_one_list_of_dice_gets_the_hint_for_its_deviation():
    entries = [turn(1, "mob"), SHOT[0], check("p1", suppressed=True), SHOT[1]]
    found = hint(rule(*entries, dice={"rolls": [6, 1]}))
    assert found["order"] == 1 and "would play through" in found["message"]
    assert hint(rule(*entries, dice={"rolls": [1, 6]})) is None


def test_with_no_change_that_mends_it_the_first_roll_for_the_unit_is_named():
    found = hint(played([1, 6], *SHOT, *GAS, move("m2", "H1")))
    assert "die 1" in found["message"] and "first roll to concern p1" in found["message"]
    assert "or in the order itself" in found["message"]


@pytest.mark.parametrize(
    "order",
    [
        entry("move", "p2", to="A3"),  # no roll has concerned it
        move("p1", "E2", "H2"),  # the gap is further on
        move("m1", "C2"),  # it is not the Mob's turn
    ],
)
def test_there_is_no_hint_where_no_roll_could_have_mattered(order):
    ruling = played([1, 1], *SHOT, order)
    assert ruling["status"] == "refused" and hint(ruling) is None
    assert "dice" not in ruling["refusals"][0]["message"]


def test_a_campaign_that_is_short_of_dice_asks_for_them():
    start = {"scenario": "chicago-1968@1", "dice": {"rolls": [3] * 20}, "finish": "bots"}
    record = riotact.adjudicate(start)["record"]
    assert "turns" not in record["scenario"]
    assert riotact.adjudicate(record)["status"] == "needs_dice"
