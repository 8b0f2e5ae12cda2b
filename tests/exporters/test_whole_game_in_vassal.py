"""Two people play a game to its end in real VASSAL, with its die, and their log is ruled on."""

import json
from itertools import product
from pathlib import Path

import pytest
import yaml

from riotact.exporters.formats import FORMATS
from riotact.exporters.replay import final_position
from riotact.exporters.vassal.whole.recording import record_of_logs
from riotact.records.adjudication import adjudicate
from riotact.scenarios.reader import Document
from tests.exporters.documents import played, side
from tests.exporters.players import Players, reverse_the_check
from tests.exporters.tables import PASSWORD, PaperTable, VassalTable

CORNER = {
    "name": "Corner",
    "turns": 2,
    "map": {"rows": ["......", "......", "......", "......"]},
    "sides": [
        {**entry, "engagement_level": 1}
        for entry in (
            side("mob", "mob", ("m1", "crowd_untrained", "B2"), ("m2", "crowd_trained", "A4")),
            side("police", "police", ("p1", "police_patrol", "C2"), ("p2", "police_riot", "F4")),
        )
    ],
}
RECORD = played(CORNER)["record"]


def play(table):
    """The Mob stones a patrol, and they misread its morale check. A move is undone. The Police
    charge, and the rest is as the dice and the bots will have it."""
    players = Players(table, final_position(RECORD))
    players.give("fire", reverse_the_check("p1", "C2"), unit="m1", target="p1")
    table.drag("m2", "A1")
    table.undo()
    players.give("move", unit="m2", to="D4")
    players.give("end_turn")
    players.give("move", unit="p2", to="D4")
    players.give("end_turn")
    players.play_out()
    return players


def check(ruling, players):
    (deviation,) = ruling["deviations"]
    assert ruling["result"] == players.result
    assert (deviation["turn"], deviation["side"], deviation["code"]) == (1, "mob", "checkpoint")
    assert "The players had p1 " in deviation["players"]
    assert [it["code"] for it in ruling["warnings"]] == ["deviation"]
    assert ruling["record"]["players"] == {"mob": "Ann", "police": "Bo"}
    orders = ruling["record"]["orders"]
    assert [roll for it in orders for roll in it.get("rolls", [])] == players.rolls
    assert next(it["to"] for it in orders if it["type"] == "move") == "D4"


@pytest.mark.parametrize("dice", list(product(range(1, 7), repeat=2)), ids=str)
def test_the_game_is_ruled_rightly_whatever_the_misread_dice_show(dice):
    table = PaperTable(final_position(RECORD), dice, seed=str(dice))
    players = play(table)

    check(adjudicate(record_of_logs([("", table.log())], Document(CORNER))), players)


def test_the_game_in_real_vassal(vassal, run, tmp_path):
    Path("corner.yaml").write_text(yaml.safe_dump(CORNER))
    Path("corner.vmod").write_bytes(FORMATS["vassal"].write([RECORD["scenario"]]))
    table = VassalTable(Path("corner.vmod").resolve())
    try:
        table.do("setup=Corner")
        table.sit("Mob", "Ann")
        table.do(f"beginlog={tmp_path / 'game.vlog'}")
        players = play(table)
        table.do("endlog")
        # The same again from the start, with a die and an End turn that are taken back.
        table.do("setup=Corner")
        table.do(f"beginlog={tmp_path / 'undone.vlog'}")
        table.do("button=End turn")
        table.undo()
        table.drag("m2", "B4")
        rolled = table.roll()
        table.undo()
        table.do("button=End turn")
        table.drag(table.chit("p1", "gas"), "C3")
        cloud = table.marker("gas", "C3")
        table.do("button=Clear orders")
        table.end_turn()
        table.add_one(cloud, "Age")
        table.end_turn()
        table.do("endlog")
    finally:
        found = table.close()

    ruled = run(f"adjudicate {tmp_path / 'game.vlog'} --scenario corner.yaml --json").stdout
    undone = run(f"adjudicate {tmp_path / 'undone.vlog'} --scenario corner.yaml --json").stdout

    assert (found["problems"], found["dialogs"]) == ([], [])
    check(json.loads(ruled), players)
    assert PASSWORD not in ruled
    (warning,) = json.loads(undone)["warnings"]
    assert warning["message"].startswith(f"A {rolled}, rolled at step 4 of the log, was taken back")
    state = json.loads(undone)["state"]
    assert (state["turn"], state["awaiting"], state["markers"][0]["at"]) == (2, ["police"], "C3")
