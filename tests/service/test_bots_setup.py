"""Setting up in a live game, so that nobody can tell where an opponent hides."""

import pytest

from riotact.scenarios.catalogue import LIBRARY
from tests.service.harness import ok
from tests.service.tables import RESIGN, Table, scenario, unit


def hideout(*hidden):
    """The Mob's area is all trees. The Police have a hidden unit of their own."""
    mob = [unit("m", "crowd_trained", "C2"), *hidden]
    police = [unit("p", "police_riot", "E2"), unit("spy", "police_patrol", "H4", hidden=True)]
    return scenario(mob, police, ["ttt....t"] * 4, options=["hidden_setup"])


LURKER = unit("lurker", "mob_sniper", "A1", hidden=True)


def squares_at_the_start(table):
    table.police.play(RESIGN)
    sides = ok(table.police.get("/record"))["scenario"]["sides"]
    return {each["id"]: each["at"] for side in sides for each in side["force"]["units"]}


def test_a_bot_hides_afresh_in_each_game_and_a_designers_squares_are_kept(idle_server, idle_api):
    starts = []
    for _ in range(12):
        with Table(idle_server, idle_api, scenario=hideout(LURKER), bots={"mob": "easy"}) as table:
            starts.append(squares_at_the_start(table))
    assert len({start["lurker"] for start in starts}) > 1
    assert {(start["m"], start["spy"]) for start in starts} == {("C2", "H4")}


def hidden_squares(client, game, side):
    shown = ok(client.get(f"/games/{game['id']}", headers={"Riotact-Seat": side}))
    ok(client.post(f"/games/{game['id']}/orders", json={"orders": [RESIGN]}))
    return tuple(each["at"] for each in shown["state"]["units"] if each.get("hidden"))


@pytest.mark.parametrize("setup", [False, True])
@pytest.mark.parametrize(
    "published",
    ["warsaw-1944@1", {**LIBRARY.find("scenario", "warsaw-1944").document, "name": "A copy"}],
    ids=["named", "copied"],
)
def test_people_do_not_hide_where_the_library_says(idle_server, idle_api, published, setup):
    games = [
        ok(idle_api.post("/games", json={"scenario": published, "setup": setup})) for _ in "ab"
    ]
    starts = {hidden_squares(idle_server.client(it["tokens"]["mob"]), it, "mob") for it in games}
    assert [len(squares) for squares in starts] == [10, 10]


def test_a_brought_force_keeps_its_squares_unless_they_are_the_librarys(idle_server, idle_api):
    published = LIBRARY.find("scenario", "warsaw-1944").document["sides"][0]["force"]
    chosen = {"units": [{"type": "punk_rifle", "hidden": True, "at": at} for at in ("K9", "J5")]}
    starts = []
    for force in chosen, published:
        with Table(idle_server, idle_api, scenario="warsaw-1944", own_forces=True) as table:
            ok(table.mob.client.put(f"/games/{table.id}/force", json=force))
            for seat in table.mob, table.police:
                ok(seat.post("/ready"))
            starts.append(hidden_squares(table.mob.client, {"id": table.id}, "mob"))
    assert starts[0] == ("K9", "J5") and len(starts[1]) == 10
    assert starts[1] != tuple(each["at"] for each in published["units"] if each.get("hidden"))


@pytest.mark.parametrize("brings", [True, False])
def test_the_librarys_outpost_is_legal_and_then_redrawn(idle_server, idle_api, brings):
    force = LIBRARY.find("scenario", "colors").document["sides"][0]["force"]
    starts = set()
    for _ in range(12):
        bots = {"eastside": "easy", "police": "easy"}
        game = ok(
            idle_api.post("/games", json={"scenario": "colors", "own_forces": True, "bots": bots})
        )
        seat, path = idle_server.client(game["tokens"]["westside"]), f"/games/{game['id']}"
        if brings:
            ok(seat.put(f"{path}/force", json=force))
        ok(seat.post(f"{path}/ready"))
        starts.add(hidden_squares(seat, game, "westside"))
        if len(starts) > 1:
            break
    assert len(starts) > 1


def test_an_owner_who_plays_knows_only_their_own_squares(idle_server, idle_api):
    starts = []
    for _ in range(12):
        game = ok(idle_api.post("/games", json={"scenario": hideout(LURKER), "mine": ["police"]}))
        starts += hidden_squares(idle_server.client(game["tokens"]["mob"]), game, "mob")
        police = ok(idle_api.get(f"/games/{game['id']}/record"))["scenario"]["sides"][1]
        assert police["force"]["units"][1]["at"] == "H4"
    assert len(set(starts)) > 1


def test_nothing_shows_that_a_bot_has_hidden_anything(idle_server, idle_api):
    shown = []
    for hidden in [], [LURKER]:
        request = {"scenario": hideout(*hidden), "bots": {"mob": "normal"}, "setup": True}
        with Table(idle_server, idle_api, **request) as table:
            game = table.police.game()
            seen = [game[key] for key in ("stage", "awaiting", "state")]
            shown.append([*seen, table.police.events(), ok(table.police.get("/scenario"))])
    assert shown[0] == shown[1]


def test_a_game_with_a_seed_keeps_the_published_squares(idle_server, idle_api):
    request = {"scenario": hideout(LURKER), "bots": {"mob": "easy", "police": "easy"}, "seed": "s"}
    with Table(idle_server, idle_api, **request) as table:
        played = idle_server.store.games.scenario(idle_server.store.games.get(table.id))
    assert played.board.name(played.counter_named["lurker"].start) == "A1"


def test_a_bot_that_plays_second_is_prepared_once_before_a_person_can_begin(idle_server, idle_api):
    with Table(idle_server, idle_api, bots={"police": "hard"}) as table:
        games = idle_server.store.games
        police = games.get(table.id).seats[1]
        assert police.set_up_on == 1 and police.logged > 0
        assert not table.mob.game()["state"]["begun"]
        table.mob.play({"type": "place", "unit": "m1", "at": "A1"})
        assert games.get(table.id).seats[1].logged == police.logged
