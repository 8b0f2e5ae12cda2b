"""Games as frames."""

from io import BytesIO
from zipfile import ZipFile

import riotact
from riotact.service.games.replays import REPLAY_WORK
from riotact.service.store.connection import transact
from tests.service.harness import problem
from tests.service.tables import END_TURN, RESIGN, SNIPER, STREET, ambush, fire, move
from tests.table import street


def last_position(replay):
    units = {}
    markers = {(each["at"], each["type"]): each for each in replay["frames"][0]["state"]["markers"]}
    for frame in replay["frames"]:
        units = {name: unit for name, unit in units.items() if name not in frame["unseen"]}
        units |= {unit["id"]: unit for unit in frame["state"]["units"]}
        for each in frame["markers_removed"]:
            del markers[each["at"], each["type"]]
        markers |= {(each["at"], each["type"]): each for each in frame["markers_placed"]}
    return frame["state"] | {"units": list(units.values()), "markers": list(markers.values())}


def test_the_frames_add_up_to_the_game_and_its_record_gives_the_same(table, api):
    table.mob.play(fire("m2", "p1"), move("m1", "C1"), END_TURN)
    so_far = table.police.get("/replay").json()
    assert last_position(so_far) == table.police.game()["state"]
    told = [event for frame in so_far["frames"] for event in frame["events"]]
    assert told == table.police.events()
    assert [unit["id"] for unit in so_far["frames"][2]["state"]["units"]] == ["m1"]

    ended = table.police.play(RESIGN)
    whole = table.spectator.get("/replay").json()
    assert last_position(whole) == ended["state"]
    record = table.owner.get("/record").json()
    assert api.post("/replays", json=record).json()["frames"] == whole["frames"]


def test_the_end_shows_the_hidden_units_from_the_start(new_table):
    table = new_table(scenario=ambush(SNIPER))
    table.mob.play(RESIGN)
    set_up = table.police.get("/replay").json()["frames"][0]["state"]
    assert "lurker" in [unit["id"] for unit in set_up["units"]]


def test_a_record_is_shown_as_far_as_it_can_be_ruled_on(api):
    def frames(*orders):
        record = {"scenario": STREET, "orders": [{"side": "mob", **order} for order in orders]}
        return len(api.post("/replays", json=record).json()["frames"])

    assert frames() == 1
    assert frames(move("m1", "C1"), END_TURN, move("m2", "A1")) == 3
    assert frames(fire("m2", "p1"), move("m1", "C1")) == 1  # it has no dice
    problem(api.post("/replays", json={"scenario": "nowhere"}), 422)


def test_a_stranger_gets_neither_kit_nor_replay(table, stranger):
    for part in "kit", "replay":
        problem(stranger.get(f"/games/{table.id}/{part}"), 404)


def test_a_live_game_that_is_too_long_to_replay_is_refused(server, table):
    def lengthen(pipe):
        game = server.store.games.watch(pipe, table.id)
        game.moment.events = [REPLAY_WORK] * 3
        pipe.multi()
        server.store.games.write(pipe, game, [], [])

    transact(server.store.redis, lengthen)
    for answer in table.mob.get("/replay"), table.mob.get("/export"):
        assert problem(answer, 413)["code"] == "too_large"
    assert table.mob.get("/export", to="vsav").status_code == 200


def test_a_table_game_replays_and_exports_with_its_warnings(api):
    slips = [street.turn(1, "mob"), street.fire("m1", "p1", 1), street.check("p2", at="G1")]
    game = street.sheet(*slips, street.end("mob"), *street.passes(1, "police"))
    ruling = riotact.adjudicate(game)
    for record in game, ruling["record"]:
        replay = api.post("/replays", json=record).json()
        assert last_position(replay) == ruling["state"]
        assert replay["warnings"] == [each | {"line": 1} for each in ruling["warnings"]] != []
    with ZipFile(BytesIO(riotact.export(ruling["record"], to="vlog"))) as log:
        assert "savedGame" in log.namelist()
