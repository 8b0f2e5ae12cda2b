"""Tokens: claiming and reissuing them, and what each can reach."""

import pytest

from tests.service.contract import OPERATIONS
from tests.service.harness import problem
from tests.service.tables import END_TURN, SEAT_ONLY, Place

RANDOM = {"Idempotency-Key": "7b1e0c5a9d3f4e62"}
GAME_ROUTES = [(method, path) for method, path, _ in OPERATIONS if "/games/{id}" in path]
OWNER_ONLY = ["pause", "resume", "extend", "deadline", "amendments"]


def test_a_claim_shuts_out_whoever_knew_the_old_token(server, table):
    old = table.mob.client
    problem(old.post("/me/claim", headers={"Idempotency-Key": "1"}), 400)
    claimed = old.post("/me/claim", headers=RANDOM).json()
    assert old.post("/me/claim", headers=RANDOM).json() == claimed  # had the answer been lost
    problem(old.post("/me/claim"), 401)
    problem(table.mob.get(), 401)
    assert table.owner.game()["seats"][0]["token"]["claimed"]
    with server.client(claimed["secret"]) as new:
        assert Place(new, table.id).play(END_TURN)["awaiting"] == ["police"]


def test_a_waiting_request_ends_when_its_token_is_claimed(server, table):
    poll = server.send(f"{table.police.route}?wait=30", dict(table.police.client.headers))
    table.police.client.post("/me/claim")
    assert poll.getresponse().status == 401
    poll.close()


def test_only_the_owner_reissues_a_token_and_everybody_sees_it(server, table, api, stranger):
    route = f"/tokens/{table.created['seats'][0]['token']['id']}/reissue"
    problem(stranger.post(route), 404)
    problem(table.police.client.post(route), 403)
    with server.client(api.post(route).json()["secret"]) as new:
        assert Place(new, table.id).game()["side"] == "mob"
    problem(table.mob.get(), 401)
    assert table.police.game()["seats"][0]["token"]["reissues"] == 1


def test_spectators_cannot_claim_their_token_from_each_other(table):
    assert problem(table.spectator.client.post("/me/claim"), 409)["code"] == "shared_token"


def test_the_store_holds_no_secret(server, table):
    redis = server.store.redis
    token = table.created["seats"][0]["token"]["id"]
    held = repr([redis.get(f"riotact:token:{token}"), redis.hgetall("riotact:tokens:digests")])
    assert token in held and table.created["tokens"]["mob"] not in held


def test_tokens_die_with_their_key(server, table, api):
    with server.admin() as admin:
        admin.delete(f"/keys/{api.get('/me').json()['key']['id']}")
    problem(table.mob.get(), 401)


def test_no_key_or_token_reaches_another_game(server, new_table, stranger):
    table, other = new_table(), new_table()
    before = table.mob.get().content
    with server.admin() as admin:
        for outsider in stranger, admin, other.mob.client, other.spectator.client:
            for method, path in GAME_ROUTES:
                real, absent = (
                    outsider.request(method, server.url + path.format(id=game_id), json={})
                    for game_id in (table.id, "game_0")
                )
                assert real.status_code in (403, 404)
                assert real.text.replace(table.id, "game_0") == absent.text
            for listing in "/games", "/changes", "/me":
                assert table.id not in outsider.get(listing).text
    assert table.mob.get().content == before


@pytest.mark.parametrize(("name", "barred"), [("owner", SEAT_ONLY), ("mob", OWNER_ONLY)])
def test_within_a_game_each_does_only_its_own_part(table, name, barred):
    for place in getattr(table, name), table.spectator:
        for action in barred:
            method = "PUT" if action in ("force", "dice") else "POST"
            problem(place.client.request(method, f"{place.route}/{action}", json={}), 403)


def test_a_token_cannot_act_as_a_key(table):
    for method, route in ("POST", "/games"), ("GET", "/jobs"), ("DELETE", table.mob.route):
        assert problem(table.mob.client.request(method, route), 403)["code"] == "key_needed"
