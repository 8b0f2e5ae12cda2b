"""A ruling's warnings, their lines, and what the commands make of them."""

import json
from pathlib import Path

import pytest
from typer.testing import CliRunner

import riotact
from riotact.cli.program import app
from riotact.records.warnings import MOST_OF_A_KIND, needing_official
from riotact.scenarios.faults import InvalidDocument
from riotact.scenarios.reader import read
from riotact.scenarios.syntax import json_text
from tests.table.street import SCENARIO, check, end, entry, fire, move, passes, rule, sheet, turn

IDLE = [end("mob"), end("police")] * 3  # the Police win
AMEND = {"side": "mob", "type": "amend", "vp": 99, "reason": "Why not."}
TOO_FAR = entry("move", "m2", to="H1")
SLIP = sheet(turn(1, "mob"), fire("m1", "p1", 1), end("mob"), *passes(1, "police"))


def record(*orders, **fields):
    return {"scenario": SCENARIO, "orders": list(orders), **fields}


def found(ruling):
    return [(each["code"], each.get("order")) for each in ruling["warnings"]]


@pytest.mark.parametrize(
    ("game", "warnings", "words"),
    [
        (record(*IDLE, dice={"rolls": [1, 2]}), [("spare_dice", 5)], "2 of the 2 dice"),
        (record(AMEND, *IDLE), [("amendment", 0)], "gives mob +99 VP"),
        (record(TOO_FAR, *IDLE, on_illegal="skip"), [("skipped", 0)], "voided by rule 7"),
        (record(*IDLE[:5], dice={"seed": "a"}, finish="bots"), [("bot_orders", 5)], "for police"),
        (
            record(*IDLE[:1], {"side": "police", "type": "timeout", "outcome": "forfeit"}),
            [("timeout", 1)],
            "cost it the game",
        ),
        (record(*IDLE, result={"winner": "mob"}), [("wrong_result", None)], "a victory for mob"),
        (record(*IDLE, result={"winner": None}), [("wrong_result", None)], "claims a draw"),
        (
            record(*IDLE, result={"winner": "police", "grade": "decisive"}),
            [("wrong_result", None)],
            "a Decisive victory for police",
        ),
        (record(*IDLE[:2], result={"winner": "police"}), [("wrong_result", None)], "the end"),
        (record(*IDLE, trail="0000"), [("divergence", 0)], "not the game that was recorded"),
    ],
)
def test_what_is_doubtful_is_a_warning_that_needs_an_official(game, warnings, words):
    ruling = riotact.adjudicate(game)
    assert found(ruling) == warnings and words in ruling["warnings"][0]["message"]
    assert needing_official(ruling["warnings"]) == ruling["warnings"]


def test_a_true_claim_dice_to_come_and_orders_never_reached_are_no_warning():
    assert found(riotact.adjudicate(record(*IDLE, result={"winner": "police"}))) == []
    assert found(riotact.adjudicate(record(*IDLE[:2], dice={"rolls": [3]}))) == []
    assert found(riotact.adjudicate(record(TOO_FAR, *IDLE, AMEND))) == []


def test_warnings_of_one_kind_are_bounded():
    warnings = riotact.adjudicate(record(*[AMEND] * 50))["warnings"]
    assert len(warnings) == MOST_OF_A_KIND + 1 and "40 more amendments" in warnings[-1]["message"]


def test_an_order_that_a_roll_overtook_is_no_doubt_by_post_but_is_at_a_table():
    # Of two shots at m1, the first may eliminate it.
    shots = [fire("p1", "m1"), fire("p2", "m1")]
    opening = [end("mob"), {"side": "police", "type": "escalate", "level": 4}, *shots]
    sides = json.loads(json.dumps(SCENARIO["sides"]))
    sides[1]["force"]["units"] = [
        {"id": name, "type": "police_tactical", "at": "C2"} for name in ("p1", "p2")
    ]
    game = record(*opening, end("police")) | {"scenario": SCENARIO | {"sides": sides}}
    rulings = (riotact.adjudicate(game | {"dice": {"seed": str(n)}}) for n in range(200))
    by_post = next(ruling for ruling in rulings if ruling["refusals"])
    assert found(by_post) == [("voided", 3)] and not needing_official(by_post["warnings"])

    rolls = [event["roll"] for event in by_post["events"] if "roll" in event]
    at_a_table = riotact.adjudicate(game | {"dice": {"rolls": rolls}})
    assert found(at_a_table) == [("dice_out_of_step", 2), ("skipped", 3)]

    struck_out = [*opening[:2], {**shots[0], "rolls": rolls}, {**shots[1], "void": True}]
    assert found(riotact.adjudicate(game | {"orders": struck_out})) == [("voided", 3)]
    assert found(rule(turn(1, "mob"), {**TOO_FAR, "void": True})) == [("skipped", 1)]


def test_lines_come_from_the_entry_or_else_from_the_file(tmp_path):
    game = record(AMEND, end("mob"), {**move("p2", "A3")}, result={"winner": "mob"})
    for name, text in {
        "game.json": json.dumps(game, indent=1),
        "game.yaml": f"scenario: {json.dumps(SCENARIO)}\nresult: {{winner: mob}}\norders:\n"
        + "".join(f"  - {json.dumps(order)}\n" for order in game["orders"]),
    }.items():
        (tmp_path / name).write_text(text)
        ruling, lines = riotact.adjudicate(tmp_path / name), ["", *text.splitlines()]
        (refusal,), (amendment, claim) = ruling["refusals"], ruling["warnings"]
        assert "p2" in "".join(lines[refusal["line"] :][: 4 if "json" in name else 1])
        assert "amend" in "".join(lines[amendment["line"] :][: 3 if "json" in name else 1])
        assert "result" in lines[claim["line"]]
    ruling = rule(
        turn(1, "mob"), {**fire("m1", "p1", 1), "line": 41}, end("mob"), check("p1", wia=0)
    )
    assert ruling["deviations"][0]["line"] == ruling["warnings"][0]["line"] == 41


def test_a_json_values_line_is_found_without_reading_the_rest():
    data = {"a": [[], {}, {"b,": "}\n", "": [1.5, None, [True]]}], 'é"': -1}
    for text in ("\n\n" + json.dumps(data, indent=2).replace(": [", ":\n["), json.dumps(data)):
        every, lines = dict(json_text._places(text)), json_text.Lines(text)
        assert dict(lines) == every
        assert not any(path in lines for path in [("a", 3), ("z",), ('é"', 0), ("a", "0")])


def test_json_that_is_cut_off_anywhere_is_called_so():
    text = json.dumps([{"name": "Zoë", "a": [True, False, None, -1.5e-7], "b": {}}], indent=1)
    for size in range(1, len(text)):
        for ending in "", "\n":
            with pytest.raises(InvalidDocument, match="not valid JSON: it is cut off"):
                read(text[:size] + ending)
    with pytest.raises(InvalidDocument, match="not valid JSON"):
        read("{name: [x", called_json=True)


@pytest.fixture
def run(tmp_path, monkeypatch):
    monkeypatch.chdir(tmp_path)

    def invoke(line, status=0):
        result = CliRunner().invoke(app, line.split(), catch_exceptions=False)
        assert result.exit_code == status, result.output
        return result

    return invoke


def write(name, data):
    Path(name).parent.mkdir(exist_ok=True)
    Path(name).write_text(json.dumps(data))


def test_a_folder_means_its_games_and_strict_fails_the_doubtful(run):
    write("games/table-10.json", SLIP)
    write("games/table-2.json", record(*IDLE) | {"scenario": "street.json"})
    write("games/street.json", SCENARIO)
    write("games/notes.txt", "")
    write("games/.hidden.json", [])
    result = run("adjudicate games --brief")
    clean, deviation, doubtful, tally = result.stdout.splitlines()
    assert clean.startswith(f"{Path('games/table-2.json')}: finished.") and "doubt" not in clean
    assert "table-10.json:1: deviation: The rules call for 2 dice." in deviation
    assert doubtful.endswith("In doubt, with 1 warning.")
    assert tally == "Of 2 records: 0 refused, 1 in doubt."
    assert result.stderr.count("passed over") == 2
    run("adjudicate games --strict", status=1)
    run("adjudicate games/table-2.json --strict")
    Path("empty").mkdir()
    assert "holds no record" in run("adjudicate empty", status=1).stdout


def test_a_faulty_item_keeps_its_name_and_says_which_order_and_line(run):
    faulty = record(end("mob"), {"side": "police", "type": "fly"}, name="Table 7")
    items = ",\n".join(map(json.dumps, [record(*IDLE), faulty, {"name": 8, "scenario": "x.yaml"}]))
    Path("batch.json").write_text(f"[{items}]")
    _, second, third = map(json.loads, run("adjudicate batch.json --json", 1).stdout.splitlines())
    (error,) = second["errors"]
    assert (second["name"], error["order"], error["line"], third["name"]) == ("Table 7", 1, 2, "8")
    assert "batch.json, record 2 (Table 7): refused." in run("adjudicate batch.json", 1).stdout


def test_verify_fails_a_game_that_left_the_rules_and_tells_of_an_amendment(run):
    write("slip.json", riotact.adjudicate(SLIP)["record"])
    said = run("verify slip.json", status=1).stdout
    assert "The players left the rules 1 time" in said and "slip.json:1: deviation:" in said
    write("amended.json", riotact.adjudicate(record(AMEND, *IDLE))["record"])
    assert "warning: An amendment gives mob +99 VP" in run("verify amended.json").stdout


@pytest.mark.parametrize(
    "line",
    [
        "compare street.yaml street.yaml --games 2 --jobs 1",
        "sweep demonstration scenario street.yaml street.yaml --games 2 --jobs 1",
        "balance street.yaml --games 2 --jobs 1",
        "export game.yaml -o game.svg",
        "verify game.yaml",
        "adjudicate plain.json --ruleset rules.yaml",
        "validate plain.json --ruleset rules.yaml",
    ],
)
def test_every_command_tells_of_a_guessed_code_page_once(run, line):
    comment = "# Le marché de Sainte-Hélène, à côté de l'église\n"
    game = riotact.adjudicate(record(*IDLE))["record"]
    files = {"street.yaml": SCENARIO, "game.yaml": game, "rules.yaml": {"extends": "standard"}}
    for name, data in files.items():
        Path(name).write_text(comment + json.dumps(data), encoding="cp1252")
    write("plain.json", record(*IDLE))
    assert CliRunner().invoke(app, line.split()).stderr.count("code page was guessed") == 1
