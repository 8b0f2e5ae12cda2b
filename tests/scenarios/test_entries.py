"""What a record may say, and leave out, when people write it."""

import json
from typing import Any

import pytest

from riotact.data.rulings import Ruling
from riotact.records.adjudication import adjudicate
from riotact.scenarios.faults import Fault, InvalidDocument
from riotact.scenarios.reader import Document, read
from riotact.scenarios.validation import validate_record

END = {"type": "end_turn"}
HEADING = {"type": "turn", "side": "mob"}


def record(*orders: object, **fields: object) -> Document:
    return Document({"scenario": "demonstration", "orders": list(orders), **fields})


def ruled(*orders: object, **fields: object) -> Ruling:
    return adjudicate(record(*orders, **fields))


def fault(*orders: object, **fields: object) -> Fault:
    with pytest.raises(InvalidDocument) as caught:
        ruled(*orders, **fields)
    (only,) = caught.value.faults
    return only


def move(unit: object, to: str, **more: object) -> dict[str, object]:
    return {"type": "move", "unit": unit, "to": to, **more}


def test_sides_and_ids_are_filled_in_and_the_next_side_ends_a_turn() -> None:
    ruling = ruled(move(9, "F6"), move("police-9", "H9"), END, move("09", "F7"))
    assert [(o["side"], o["type"], o.get("unit")) for o in ruling["record"]["orders"]] == [
        ("mob", "move", "mob-9"),
        ("mob", "end_turn", None),
        ("police", "move", "police-9"),
        ("police", "end_turn", None),
        ("mob", "move", "mob-9"),
    ]


def test_a_program_s_order_out_of_turn_is_still_refused() -> None:
    ruling = ruled(move("mob-9", "F6", side="mob"), move("police-9", "H9", side="police"))
    assert [(r["order"], r["code"]) for r in ruling["refusals"]] == [(1, "not_your_turn")]


def test_an_order_that_was_ruled_on_with_a_short_number_replays_as_it_was() -> None:
    ruling = ruled(move("9", "F6", side="mob"), on_illegal="skip", trail="0000")
    assert [r["code"] for r in ruling["refusals"]] == ["unknown_unit"]


def test_the_complete_record_keeps_the_default_for_illegal_orders_and_own_fields() -> None:
    own: dict[str, Any] = {"x-table": {"hall": "B", "seats": [1, 2]}}
    first = ruled(HEADING, move(9, "F16"), {"type": "turn"}, **own)
    assert first["record"]["on_illegal"] == "as_played"
    assert dict(first["record"])["x-table"] == own["x-table"]
    assert len(first["deviations"]) == 1
    assert adjudicate(Document(json.loads(json.dumps(first["record"])))) == first
    assert ruled(HEADING, dice={"seed": "a"})["record"]["on_illegal"] == "stop"
    assert ruled(END)["record"]["on_illegal"] == "stop"


@pytest.mark.parametrize("value", ["a" * 20_000, float("nan"), "\ud800"], ids=range(3))
def test_own_fields_are_small_and_plain(value: object) -> None:
    assert fault(**{"x-note": value}).path == "/x-note"


@pytest.mark.parametrize("dice", ["4 2 6", "4, 2, 6", [4, 2, 6], {"rolls": "4 2 6"}])
def test_dice_may_be_listed_simply(dice: object) -> None:
    assert ruled(dice=dice)["record"]["dice"]["rolls"] == [4, 2, 6]


@pytest.mark.parametrize("dice", [4, "42", "lucky seven"])
def test_a_lone_number_is_neither_a_seed_nor_a_roll(dice: object) -> None:
    assert "{seed: ...}" in fault(dice=dice).message


def test_dice_are_in_one_place() -> None:
    assert ruled({**END, "roll": 4})["record"]["orders"][0]["rolls"] == [4]
    assert ruled({**END, "rolls": "4 2"})["record"]["orders"][0]["rolls"] == [4, 2]
    assert "spaces" in fault({**END, "rolls": 42}).message
    assert fault({**END, "roll": 4}, dice=[1, 2]).code == "dice_twice"
    assert fault({**END, "roll": 4}, dice={"seed": "a"}).code == "dice_twice"


@pytest.mark.parametrize(
    ("written", "meant"),
    [
        ("police marginal", {"winner": "police", "grade": "marginal"}),
        ("ann LEE wins (Decisive)", {"winner": "mob", "grade": "decisive"}),
        ("Draw", {"winner": None, "grade": "draw"}),
        ("tie", {"winner": None}),
        ({"winner": None}, {"winner": None}),
        ({"winner": "Bo"}, {"winner": "police"}),
    ],
)
def test_a_claimed_result_names_a_side(written: object, meant: object) -> None:
    ruling = ruled(result=written, players={"Mob": "Ann Lee", "police": "Bo"})
    assert ruling["record"]["result"] == meant


def test_players_and_results_are_checked() -> None:
    assert fault(players={"army": "Ann"}).code == "unknown_side"
    assert fault(players={"mob": "A" * 201}).code == "too_long"
    assert fault(result="1-0").code == "unknown_side"
    assert fault(result="police draw").code == "invalid_value"
    assert "more than one" in fault(result="Al", players={"mob": "Al", "police": "Al"}).message


@pytest.mark.parametrize("before", [[], [HEADING]])
@pytest.mark.parametrize(
    ("order", "code"),
    [
        (move("mob-99", "F6"), "unknown_unit"),
        (move(9, "Z99"), "unknown_square"),
        (move(9, "F6", side="army"), "unknown_side"),
        ({"type": "move", "unit": 9, "path": ["X16", "X17"]}, "unknown_square"),
        ({"type": "fire", "unit": 9, "target": 99}, "unknown_unit"),
        ({"type": "gas", "unit": 9, "square": "Z99"}, "unknown_square"),
    ],
)
def test_an_order_s_unknown_name_is_invalid_and_a_refusal(
    before: list[object], order: object, code: str
) -> None:
    document = record(*before, order, END, END)
    assert code in [each.code for each in validate_record(document).errors]
    refusals = adjudicate(document)["refusals"]
    assert [(r["order"], r["code"], r["voided"]) for r in refusals] == [(len(before), code, False)]


@pytest.mark.parametrize(
    ("entry", "code"),
    [
        ("{type: turn, side: army}", "unknown_side"),
        ("{type: check, unit: mob-99, at: F6}", "unknown_unit"),
        ("{type: check, unit: mob-9, at: Z99}", "unknown_square"),
        ("{type: check, square: Z99, markers: []}", "unknown_square"),
        ("{type: check, unit: mob-9, eliminated: true, by: army}", "unknown_side"),
        ("{type: move, unit: 9, path: [F6, Z99]}", "unknown_square"),
        ("{type: check, unit: 9, at: F6}", "ambiguous_unit"),
        ("{type: check, unit: mob-9}", "missing_field"),
        ("{type: check, unit: mob-9, level: 2}", "invalid_value"),
    ],
)
def test_what_the_referee_cannot_look_up_is_a_fault_with_its_line(entry: str, code: str) -> None:
    with pytest.raises(InvalidDocument) as caught:
        adjudicate(read(f"scenario: demonstration\norders:\n- {{type: turn}}\n- {entry}\n"))
    assert [(each.code, each.line) for each in caught.value.faults] == [(code, 4)]


def test_a_checkpoint_with_no_square_is_off_the_map() -> None:
    check = ruled({"type": "check", "unit": "mob-9", "at": None})["record"]["orders"][0]
    assert check == {"side": "mob", "type": "check", "unit": "mob-9", "off_map": True}
