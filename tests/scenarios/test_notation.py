"""Reading score sheets."""

import json
import re
from pathlib import Path

import pytest

import riotact
from riotact.exporters.printing.score_sheet import CHECKPOINTS, KEY
from riotact.records.adjudication import adjudicate
from riotact.scenarios.faults import InvalidDocument
from riotact.scenarios.reader import Document, read
from riotact.scenarios.sheets.vocabulary import FIELDS, form_of
from riotact.scenarios.validation import resolve_record

GUIDE = (Path(__file__).parents[2] / "docs" / "score-sheets.md").read_text("utf-8")
SHEET = """\
scenario: demonstration
round: 2
players: {mob: Ann, police: Bo}
orders: |
  turn 1 mob
  mob-9 F6 F7 F8
  turn 1 police
  police-1 gas F8: 3 5
  check mob-9 F8 suppressed
  end: 4 2 6 1
"""


def entries(orders, scenario="demonstration", lines=False):
    found = resolve_record(Document({"scenario": scenario, "orders": orders}))["orders"]
    return found if lines else [{k: v for k, v in it.items() if k != "line"} for it in found]


def faults(text):
    with pytest.raises(InvalidDocument) as caught:
        adjudicate(read(text))
    return caught.value.faults


def sheet(*lines):
    return "scenario: demonstration\norders: |\n" + "".join(f"  {line}\n" for line in lines)


def mob(kind, **fields):
    return {"side": "mob", "type": kind, **fields}


def test_each_entry_has_its_line_in_the_file():
    ruling = adjudicate(read(SHEET))

    assert ruling["refusals"] == []
    assert [(it["line"], it["type"], it.get("rolls")) for it in ruling["record"]["orders"]] == [
        (5, "turn", None),
        (6, "move", None),
        (7, "turn", None),
        (8, "gas", [3, 5]),
        (9, "check", None),
        (10, "end_turn", [4, 2, 6, 1]),
    ]
    assert adjudicate(Document(json.loads(json.dumps(ruling["record"])))) == ruling


@pytest.mark.parametrize(
    "text",
    [
        SHEET.replace("\n", "\r\n"),
        SHEET.replace("orders: |", "orders:").replace(": 3 5", ":3 5").replace(": 4 2", ":4 2"),
        SHEET.replace("orders: |", "orders:"),
        SHEET.replace("orders: |", "orders: >"),
        SHEET.replace("orders: |", "orders: |-  # as we played"),
        SHEET.replace("\n  ", "\n\t"),
        SHEET.replace("orders: |", "orders:").replace("\n  ", "\n- "),
        SHEET.replace("\n  ", "\n  - "),
        SHEET.replace("orders: |", "").replace("\n  ", "\n"),
        SHEET.replace("orders: |", "").replace("scenario", "Scenario"),
        SHEET.replace("orders: |", "orders:")
        .replace("\n  ", "\n- ")
        .replace("mob-9 F6 F7 F8", "{type: move, unit: 9, path: [F6, F7, F8], to: F8}"),
    ],
    ids=range(11),
)
def test_a_sheet_reads_the_same_however_it_is_laid_out(text):
    assert resolve_record(read(text.encode())) == resolve_record(read(SHEET))


def test_text_in_json_counts_its_own_lines():
    document = read(
        json.dumps({"scenario": "demonstration", "orders": "# A\r\n9 F6\rend"}, indent=1)
    )
    assert [it["line"] for it in resolve_record(document)["orders"]] == [2, 3]


def test_a_plain_sheet_may_end_with_its_result():
    record = resolve_record(
        read("scenario: demonstration\nplayers:\n  mob: Ann\n9 F6\nresult: Ann")
    )
    assert (record["result"], record["orders"][0]["line"]) == ({"winner": "mob"}, 4)


MOVE = mob("move", unit="mob-9", to="F7", path=["F5", "F6", "F7"])
FIRE = mob("fire", unit="mob-3", target="police-10", rolls=[4, 2])
HURT = mob("check", unit="mob-9", at="F8", suppressed=True, wia=2, kia=1)
SPELLINGS = [
    (MOVE, "9 F5 F6 F7|MOB-9 f5-f6-f7|mob\u20139 F5\u2014F6\u2212F7|9: F5, F6, F7.|mob 9 F5>F6>F7"),
    (MOVE, "mob9\tF5 -> F6 \u2192 F7|move 9 F5 F6 F7 # a: 3|09 moves from F 5 via F6 to F7"),
    (MOVE, "mob - 9 - F5 - F6 - F7|mob-9-F5-F6-F7|9\xa0F5 F6 F7:|\uff19 F5 F6 F7"),
    (FIRE, "3 fire 10: 4 2|3 fires at police-10:4,2|Fire 3 police 10 : 4-2|Mob: 3 fire 10: [4, 2]"),
    (HURT, "check mob-9 F8 suppressed 2w 1k|CHECK mob 9: 1K 2W, suppressed in f8"),
    (HURT, "check mob-9 F8 suppressed 2 WIA 1 KIA|check mob-9 suppressed F8 2w1k"),
    (mob("check", unit="mob-9", suppressed=False, wia=0, kia=1), "check mob-9 steady 1k"),
    (mob("check", unit="mob-15", eliminated=True, by="nobody"), "check 15 eliminated by nobody"),
    (mob("check", unit="mob-15", off_map=True), "check 15 off map|check 15 off-map"),
    (mob("check", square="F8", markers=["gas", "fire"]), "check F8 gas and fire"),
    (mob("check", square="F8", markers=[]), "check F8 clear"),
    (mob("check", vp=-12), "check mob -12 vp|check mob vp \u221212|check mob -12VP"),
    (mob("check", level=2), "check mob level 2"),
    (mob("end_turn"), "end|End turn|END_TURN|end-turn|mob end|pass"),
    (mob("turn", turn=1, rolls=[3, 4]), "turn 1 mob: 3 4|Mob, turn 1: 3 4|turn1: 3 4"),
    (mob("turn", turn=1, rolls=[]), "turn 1 mob: -|turn 1: none"),
    (mob("turn", turn=1), "Turn 1: Mob|turn 1 mob:|--- turn 1 (mob) ---"),
    (mob("move", unit="mob-9", to="F8", void=True), "void 9 F8"),
    (mob("move", unit="mob-9", to="F8", bot="scripted"), "9 F8 by scripted"),
    (mob("escalate", level=2), "escalate 2|mob escalates to level 2"),
    (
        mob("standing", unit="mob-9", on_gas="retreat"),
        "9 standing on gas retreat|standing 9 retreat",
    ),
    (mob("standing", withdraw_below=0.5, drive="north_east"), "standing 0.5 drive north-east"),
    ({"side": "police", "type": "resign"}, "police resign|Police resigns|resign police"),
    (
        mob("amend", vp=3, reason="Table #2: 3 4"),
        'amend +3 vp "Table #2: 3 4" # note|amend 3 vp because Table #2: 3 4'
        "|mob amend vp 3 \u201cTable #2: 3 4\u201d",
    ),
]


@pytest.mark.parametrize(
    ("meant", "line"), [(meant, line) for meant, ways in SPELLINGS for line in ways.split("|")]
)
def test_a_line_is_read_as_it_was_meant(meant, line):
    assert entries(line) == [meant]


@pytest.mark.parametrize("kind", FIELDS)
def test_every_order_is_read_in_the_form_that_the_guide_gives(kind):
    examples = {"SIDE or UNIT": "9", "SIDE": "mob", "SQUARE": "F8", " N": " 1", "stay|": ""}
    line = re.sub(r"[\[\]]|\|forfeit|\|? ?\.\.\.", "", form_of(kind).replace("[eliminated]", ""))
    for blank, example in (examples | dict.fromkeys(["UNIT", "TARGET", "VEHICLE"], "9")).items():
        line = line.replace(blank, example)

    (entry,) = entries(line)

    assert entry["type"] == kind
    assert FIELDS[kind].keys() - entry.keys() <= {"path", "unit", "eliminated"}
    assert f"`{form_of(kind)}`".replace("|", "\\|") in GUIDE


def test_the_printed_key_can_be_read():
    lines = [line for line, _ in KEY + CHECKPOINTS]
    assert len(entries([line.replace("fire 12", "fire 10") for line in lines])) == len(lines)


def test_a_heading_s_bot_gives_the_orders_of_its_turn():
    found = entries("turn 1 mob by scripted\n9 F6\ncheck 9 F6\nend\n9 H9")
    assert [it.get("bot") for it in found] == [None, "scripted", None, "scripted", None]


def test_a_game_turn_s_number_alone_begins_with_the_first_side():
    found = entries("turn 1\n9 F6\npolice-9 K9\nturn 2\n9 F7\nturn 2\n9 J9\nturn 3\n9 F8\nturn 4")
    assert [it["side"][0] + it["type"][0] for it in found] == (
        ["mt", "mm", "me", "pm", "mt", "mm", "pt", "pm", "mt", "mm", "mt"]
    )


@pytest.mark.parametrize(
    ("before", "meant"),
    [
        ("9 F6", "mob-9"),
        ("3 fire 9: 4 2", "police-9"),
        ("9 F8\nend\n1 gas F8: 3 5", "mob-9"),
        ("9 fire 3: 4 2", None),
        ("3 F3", None),
        ("9 F6\nend: 3 3", None),
        ("9 F8\nend\n9 F8\n1 gas F8: 3 5", None),
    ],
)
def test_a_number_that_both_sides_have_is_settled_by_the_order_or_asked_about(before, meant):
    lines = [*before.split("\n"), "check 9 suppressed"]
    if meant:
        assert entries(lines)[-1]["unit"] == meant
    else:
        (fault,) = faults(sheet(*lines))
        assert (fault.line, "mob-9 or police-9" in fault.message) == (len(lines) + 2, True)


def test_a_target_among_two_enemies_needs_its_id():
    with pytest.raises(InvalidDocument, match="eastside-2 or police-2"):
        entries("1 fire 2", "colors")


def test_a_unit_may_be_named_as_on_its_counter():
    assert entries("turn 1 police\nc1 C2", "cable-street")[1]["unit"] == "column-1"


def test_every_unreadable_line_is_told_at_once_with_what_to_write():
    told = {
        "9 fier 10": "Did you mean 'fire'?",
        "3 fire: 4 2": "Write 'UNIT fire TARGET'",
        "3 fire 10 4 2": "any dice after a colon",
        "3 fire 10: 42": "with spaces between",
        "3 fire 10: 4 7": "from 1 to 6",
        "F5 F6": "must begin with a unit",
        "9 F6 10 G6": "'10' is not a square",
        ": 4 2": "at the end of the line that caused them",
        "turn 2 army": "is not 'mob' or 'police'",
        "check mob-9": "nothing to compare",
        "check mob-9 F8: 4": "has no dice",
        "check mob-9 steady suppressed": "twice",
        "check mob-99 F8": "There is no unit 'mob-99'",
        "check mob-9 Z99": "not on the map",
        'amend 3 vp "late': "not closed",
        "amend 3 vp": "reason is missing",
        "```": "Markdown fence",
        "2w 12": "not a square or an order",
        "9 resign": "not the order of a unit",
        "{type: move, unit: 9": "not valid YAML",
        "x" * 10_001: "10,000 characters",
    }
    found = faults(sheet(*told))

    assert [fault.line for fault in found] == list(range(3, 3 + len(told)))
    for fault, advice in zip(found, told.values(), strict=True):
        assert advice in fault.message


def test_an_order_for_an_unknown_unit_is_refused_with_its_line():
    (refusal,) = adjudicate(read(sheet("turn 1 mob", "", "99 F6", "end")))["refusals"]
    assert (refusal["code"], refusal["order"], refusal["line"]) == ("unknown_unit", 1, 5)


def test_first_attempts_are_read_or_told_what_to_write():
    listed = (
        "scenario: demonstration\ndice: 4 2 6 1 5\norders:\n  - mob-9 F8\n  - mob-10 G5-G8\n  - end"
    )
    ruling = adjudicate(read(listed))
    squares = {unit["id"]: unit["at"] for unit in ruling["state"]["units"]}
    assert (squares["mob-9"], squares["mob-10"]) == ("F8", "G8")
    assert (ruling["state"]["awaiting"], ruling["unused_rolls"]) == (["police"], [4, 2, 6, 1, 5])

    (fault,) = faults(listed + "\n  - {type: fire, unit: 9, target: mob-9, roll: 4}")
    assert (fault.line, fault.code) == (2, "dice_twice")
    assert "first at line 7" in fault.message


def test_other_broken_documents_are_not_taken_for_sheets():
    for text in ("scenario: a\norders:\n  - {type: move\n  - 9 F6", "scenario: a\nunits\n- b"):
        assert [fault.code for fault in faults(text)] == ["unreadable"]


def test_the_guide_s_examples_run(run):
    for name, text in re.findall(r"`(\S+\.yaml)`:\n\n```yaml\n(.*?)```", GUIDE, re.DOTALL):
        Path(name).write_text(text)
    Path("table-1.txt").write_text(SHEET.replace("orders: |", "").replace("\n  ", "\n"))
    sessions = "".join(re.findall(r"```console\n(.*?)```", GUIDE, re.DOTALL))
    commands = re.findall(r"^\$ riotact (.*)\n((?:[^$].*\n)*)", sessions, re.MULTILINE)

    assert len(commands) >= 3
    for command, output in commands:
        assert run(command).output.split() == output.split()
    assert riotact.validate("table-1.txt")["valid"]
