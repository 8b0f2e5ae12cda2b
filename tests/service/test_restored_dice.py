"""A restored game does not roll the dice that its players have already seen."""

import copy
import json
from contextlib import ExitStack
from pathlib import Path

import pytest

import riotact
from riotact.engine.model.dice import SeededDice
from riotact.records.verification import verify
from riotact.scenarios.commitment import hash_of
from riotact.scenarios.reader import Document
from riotact.service.api.examples import RIOT
from tests.service.harness import Server, ok, problem, run
from tests.service.tables import END_TURN, RESIGN, Place, Table, fire, scenario, unit

SNIPERS = [unit(f"m{row}", "punk_rifle", f"B{row}") for row in range(1, 5)]
POLICE = [unit(f"p{row}", "police_riot", f"G{row}") for row in range(1, 5)]
RANGE = scenario(SNIPERS, POLICE, turns=12)


def rolls_in(events):
    return [event["roll"] for event in events if "roll" in event]


def skirmish(mob, police, least):
    """Fire until at least so many dice are rolled, and give them."""
    rolls = []
    while len(rolls) < least and not (game := mob.game())["result"]:
        seat = {"mob": mob, "police": police}[game["awaiting"][0]]
        shots = ok(seat.get("/legal", type="fire", limit=1))["items"]
        rolls += rolls_in(seat.play(*shots or [END_TURN])["events"])
    return rolls


def step_riot(api, route, least):
    rolls = []
    while len(rolls) < least and ok(api.get(route))["status"] != "finished":
        rolls += rolls_in(
            ok(api.post(f"{route}/orders", json={"orders": [{"type": "roll"}]}))["events"]
        )
    return rolls


@pytest.fixture(scope="module")
def restored(tmp_path_factory):
    """A game and a riot that went on after a backup, and then went on again from it."""
    old, new = tmp_path_factory.mktemp("old"), tmp_path_factory.mktemp("new")
    seen = {}
    with ExitStack() as stack:
        first = stack.enter_context(Server(old, "--workers", "0"))
        api = stack.enter_context(first.admin())
        table = stack.enter_context(Table(first, api, scenario=RANGE))
        ok(table.mob.put("/dice", {"text": "before"}))
        seen["before"] = rolls_in(table.mob.play(fire("m1", "p1"))["events"])
        made = ok(api.post("/riots", json=RIOT | {"finish": "stop", "dice": {"seed": "May Day"}}))
        riot = f"/riots/{made['id']}"
        seen["riot before"] = step_riot(api, riot, 1)
        run(old, "backup", new / "kept")
        seen["lost"], seen["riot lost"] = (
            skirmish(table.mob, table.police, 16),
            step_riot(api, riot, 99),
        )

        run(new, "restore", "kept")
        second = stack.enter_context(Server(new, "--workers", "0"))
        mob, police = (
            Place(stack.enter_context(second.client(table.created["tokens"][side])), table.id)
            for side in ("mob", "police")
        )
        ok(police.put("/dice", {"text": "after"}))
        seen["dice"] = mob.game()["dice"]
        seen["again"] = skirmish(mob, police, 16)
        problem(mob.put("/dice", {"text": "too late"}), 409)
        if not mob.game()["result"]:
            mob.play(RESIGN)
        seen["events"], seen["record"] = mob.events(), ok(mob.get("/record"))
        api = stack.enter_context(second.client(first.admin_key))
        seen["riot again"] = step_riot(api, riot, 10_000)
        seen["riot"] = ok(api.get(riot))
    return seen | {"commitment": table.created["dice"]["commitment"]}


def rolled(seed, count):
    dice = SeededDice(seed)
    return [dice.roll() for _ in range(count)]


def test_the_rolls_from_the_restore_on_come_of_a_new_secret(restored):
    dice, before, again = restored["record"]["dice"], restored["before"], restored["again"]
    assert before + restored["lost"] == rolled(dice["seed"], len(before + restored["lost"]))
    [restore] = dice["restores"]
    assert restore["commitment"]["secret"] != dice["commitment"]["secret"]
    assert (restore["after_rolls"], again) == (len(before), rolled(restore["seed"], len(again)))
    assert rolls_in(restored["events"]) == before + again


def test_the_game_shows_both_commitments_and_verify_checks_them(restored, run):
    shown, record = restored["dice"], restored["record"]
    [restore] = shown["restores"]
    assert (shown["commitment"], shown["texts"]) == (restored["commitment"], {"mob": "before"})
    assert (restore["texts"], restore["open"], shown["open"]) == ({"police": "after"}, True, False)
    Path("record.json").write_text(json.dumps(record))
    both = f"--commitment {shown['commitment']} --commitment {restore['commitment']}"
    said = " ".join(run(f"verify record.json {both}").output.split())
    assert said.count("which you gave") == 2 and "restored from a backup" in said
    checks = verify(Document(record), shown["commitment"], "0" * 64)["checks"]
    [failed] = [check["text"] for check in checks if check["passed"] is False]
    assert restore["commitment"] in failed and shown["commitment"] not in failed


@pytest.mark.parametrize(
    "forge",
    [
        lambda restore: restore["commitment"].update(secret="chosen"),
        lambda restore: restore["commitment"].update(texts={}),
        lambda restore: restore.pop("commitment"),
        lambda restore: restore.update(seed="chosen"),
    ],
)
def test_a_forged_restore_is_not_verified(restored, forge):
    record = copy.deepcopy(restored["record"])
    assert verify(Document(record))["verified"]
    forge(record["dice"]["restores"][0])
    assert not verify(Document(record))["verified"]


def test_a_restored_riot_has_a_new_seed_and_still_replays(restored):
    riot = restored["riot"]
    [restore] = riot["record"]["dice"]["restores"]
    shown = {"after_rolls": len(restored["riot before"]), "seed_hash": hash_of(restore["seed"])}
    assert (riot["restores"], restore["after_rolls"]) == ([shown], shown["after_rolls"])
    assert rolls_in(riot["events"]) == restored["riot before"] + restored["riot again"]
    ruling = riotact.adjudicate(riot["record"])
    assert (ruling["result"], "divergence" in ruling) == (riot["result"], False)


def test_a_bookmark_finds_its_place_on_either_side_of_a_restore():
    reseeds = {0: "other", 3: "second", 70: "third"}
    dice, bookmarks, rolls = SeededDice("first", reseeds), [], []
    for _ in range(150):
        bookmarks.append(dice.bookmark())
        rolls.append(dice.roll())
    assert rolls == rolled("other", 3) + rolled("second", 67) + rolled("third", 80)
    for count, bookmark in enumerate(bookmarks):
        (resumed := SeededDice("first", reseeds)).return_to(bookmark)
        assert [resumed.roll() for _ in rolls[count:]] == rolls[count:]
