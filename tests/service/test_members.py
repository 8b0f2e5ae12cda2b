"""Joining, devices, and the seats and entries that a member's key holds."""

import json
from concurrent.futures import ThreadPoolExecutor
from dataclasses import replace

import pytest

from riotact.service.store import sign_in
from riotact.service.store.connection import transact
from riotact.service.store.keys import KEYS, MOST_DEVICES
from tests.service.club import join
from tests.service.harness import eventually, ok, problem
from tests.service.tables import END_TURN, RESIGN, STREET


@pytest.fixture
def ann(server):
    return join(server, "Ann")


@pytest.fixture
def bo(server):
    return join(server, "Bo")


def order(client, game, given, **options):
    return client.post(f"/games/{game['id']}/orders", json={"orders": [given]}, **options)


def awaited(client):
    return [(each["id"], each["role"]) for each in ok(client.get("/me"))["awaited"]]


def test_a_clubs_link_admits_as_many_as_it_says_and_each_name_once(server, anonymous):
    host = server.admin()
    invited = ok(host.post("/invitations", json={"uses": 3, "quota_mb": 5}))
    assert invited["link"] == f"{server.url}/#/join?code={invited['code']}"

    def joining(name):
        return anonymous.post("/members", json={"code": invited["code"], "name": name})

    first = ok(joining("Zoë  Club"))
    assert ok(server.client(first["secret"]).get("/me/usage"))["quota_bytes"] == 5_000_000
    assert problem(joining("zoë\u200b club"), 409)["code"] == "duplicate_name"
    problem(joining("\u200b"), 422)
    with ThreadPoolExecutor(5) as pool:
        answers = pool.map(joining, [f"Racer {n}" for n in range(5)])
    assert sorted(each.status_code for each in answers) == [201, 201, 410, 410, 410]
    assert invited["id"] not in [each["id"] for each in host.every("/invitations")]
    assert "Zoë Club" in [each["name"] for each in host.every("/members")]


def test_an_invitation_ends_when_withdrawn_or_old(server, anonymous):
    host, store = server.admin(), server.store
    withdrawn, old = (ok(host.post("/invitations")) for _ in range(2))
    assert host.delete(f"/invitations/{withdrawn['id']}").status_code == 204
    [stored] = [each for each in store.invitations.all() if each.id == old["id"]]
    assert old["code"] not in str(stored)
    transact(store.redis, lambda pipe: store.invitations.put(pipe, replace(stored, expires_at=1)))
    for each in withdrawn, old:
        problem(anonymous.post("/members", json={"code": each["code"], "name": "Late"}), 410)


def test_a_member_adds_devices_and_recovers_from_losing_them(server, ann, anonymous):
    def redeem(link):
        return anonymous.post("/sign-in", json={"code": link["code"]})

    replaced, link = (ok(ann.post("/me/device-link")) for _ in range(2))
    problem(redeem(replaced), 410)
    phone = server.client(ok(redeem(link))["secret"])
    problem(redeem(link), 410)
    assert ok(phone.get("/me"))["key"] == ok(ann.get("/me"))["key"]
    assert ok(phone.get("/me"))["key"]["devices"] == 2

    thiefs = ok(phone.post("/me/device-link"))
    recovered = ok(redeem(ok(server.admin().post(f"/members/{ann.id}/recovery-link"))))
    assert (recovered["id"], recovered["devices"]) == (ann.id, 1)
    for lost in ann, phone:
        problem(lost.get("/me"), 401)
    problem(redeem(thiefs), 410)

    ann = server.client(recovered["secret"])
    added = [ok(redeem(ok(ann.post("/me/device-link"))))["secret"] for _ in range(MOST_DEVICES)]
    problem(server.client(added[0]).get("/me"), 401)
    assert server.admin().delete(f"/members/{recovered['id']}").status_code == 204
    for secret in recovered["secret"], added[-1]:
        problem(server.client(secret).get("/me"), 401)


def test_every_printed_link_leads_to_the_hosts_one_key(idle_server):
    server = idle_server

    def signed_in(secret=None):
        code = sign_in.issue(server.store.redis)
        return ok(server.client(secret).post("/sign-in", json={"code": code}))

    # As release 0.1.0 stored the key of a sign-in link.
    old = ok(server.admin().post("/keys", json={"name": sign_in.KEY_NAME}))
    stored = json.loads(server.store.redis.hget(KEYS, old["id"]))
    released = {name: stored[name] for name in ("id", "name", "digest", "created_at", "quota_mb")}
    server.store.redis.hset(KEYS, old["id"], json.dumps(released))
    scenario = ok(server.client(old["secret"]).post("/scenarios", json=STREET))

    for secret in signed_in()["secret"], signed_in()["secret"], old["secret"]:
        host = server.client(secret)
        ok(host.get(f"/scenarios/{scenario['id']}"))
        ok(host.post("/invitations"))
        problem(host.get("/keys"), 403)
    other = ok(server.admin().post("/keys", json={"name": "Laptop"}))
    problem(server.client(other["secret"]).post("/invitations"), 403)
    assert signed_in(other["secret"]).items() >= {"id": other["id"], "host": True}.items()
    assert ok(host.put("/me/name", json={"name": "The host"}))["member"]
    problem(server.client(other["secret"]).post(f"/members/{old['id']}/recovery-link"), 409)


def test_a_seat_belongs_to_the_member_who_takes_it(server, ann, bo):
    game = ok(ann.post("/games", json={"scenario": STREET, "mine": ["mob"]}))
    path, link = f"/games/{game['id']}", game["tokens"]["police"]
    assert list(game["tokens"]) == ["police"]
    problem(bo.get(path), 404)
    problem(bo.post("/me/seats", json={"token": game["spectator_token"]}), 409)
    seat = ok(bo.post("/me/seats", json={"token": link}))
    problem(server.client(link).get(path), 401)
    problem(ann.post("/me/seats", json={"token": link}), 409)
    assert problem(ann.post(f"/tokens/{seat['id']}/reissue"), 409)["code"] == "seat_held"
    problem(ann.get(path, headers={"Riotact-Seat": "police"}), 404)

    [listed] = bo.every("/games")
    assert listed["side"] == "police"
    assert [each["name"] for each in listed["players"]] == [ann.name, bo.name]
    assert (awaited(ann), awaited(bo)) == ([(game["id"], "mob")], [])
    cursor = ok(bo.get("/changes"))["next_cursor"]
    with ThreadPoolExecutor() as pool:
        told = pool.submit(bo.get, "/changes", params={"after": cursor, "wait": 30})
        ok(order(ann, game, END_TURN))
    assert [each["duty"]["action"] for each in ok(told.result())["items"]] == ["play"]
    assert (awaited(ann), awaited(bo)) == ([], [(game["id"], "police")])

    guest = server.client(ok(bo.post(f"/me/seats/{seat['id']}/release"))["secret"])
    problem(order(bo, game, END_TURN), 404)
    assert (bo.every("/games"), awaited(bo)) == ([], [])
    borrowed = guest.put(f"{path}/name", json={"name": f" {bo.name.upper()}\u200b"})
    assert problem(borrowed, 409)["code"] == "duplicate_name"
    assert ok(guest.put(f"{path}/name", json={"name": "Cy"}))["seats"][1]["name"] == "Cy"
    ok(order(guest, game, END_TURN))
    assert ann.delete(path).status_code == 204
    assert (ann.every("/me/seats"), awaited(ann)) == ([], [])


def test_one_key_plays_both_sides_and_lists_every_game_once(ann, api):
    problem(ann.post("/games", json={"scenario": STREET, "mine": ["mbo"]}), 422)
    game = ok(ann.post("/games", json={"scenario": STREET, "mine": ["mob", "police"]}))
    for side in "mob", "police":
        assert awaited(ann) == [(game["id"], side)]
        ok(order(ann, game, END_TURN, headers={"Riotact-Seat": side}))
    others = [ok(api.post("/games", json={"scenario": STREET})) for _ in range(3)]
    for each in others:
        ok(ann.post("/me/seats", json={"token": each["tokens"]["mob"]}))
    ids = [each["id"] for each in (game, *others)]
    assert [each["id"] for each in ann.every("/games", limit=1)] == ids[::-1]


def test_a_held_seat_ends_with_a_reissue_or_its_issuers_key(server, api, ann):
    games = [ok(api.post("/games", json={"scenario": STREET})) for _ in range(2)]
    seats = [ok(ann.post("/me/seats", json={"token": it["tokens"]["mob"]})) for it in games]
    assert ok(api.post(f"/tokens/{seats[0]['id']}/reissue"))["holder"] is None
    assert ann.every("/me/seats") == seats[1:]
    server.admin().delete(f"/keys/{ok(api.get('/me'))['key']['id']}")
    for game in games:
        problem(ann.get(f"/games/{game['id']}"), 404)
    assert (ann.every("/games"), awaited(ann)) == ([], [])


def test_a_member_who_organises_cannot_take_anothers_part(server, ann, bo):
    made = {"name": "Club night", "scenarios": [STREET], "sign_up": True}
    path = f"/tournaments/{ok(ann.post('/tournaments', json=made))['id']}"
    ok(bo.post(f"{path}/sign-up"))
    [entry] = bo.every("/me/seats")
    referee, cy = ok(ann.post(f"{path}/referees", json={"name": "Cy"})), join(server)
    part = ok(cy.post("/me/seats", json={"token": referee["token"]}))
    ok(ann.post(f"{path}/entrants", json={"name": "Guest"}))
    logged = ann.every(f"{path}/log")

    for route, body in (
        (f"{path}/links", {"entrants": ["Guest", bo.name]}),
        (f"/tokens/{entry['id']}/reissue", None),
        (f"{path}/referees/{referee['id']}/link", None),
        (f"/tokens/{part['id']}/reissue", None),
    ):
        assert problem(ann.post(route, json=body), 409)["code"] == "seat_held"
    assert (bo.every("/me/seats"), cy.every("/me/seats")) == ([entry], [part])
    assert ann.every(f"{path}/log") == logged
    assert [each["name"] for each in ok(ann.post(f"{path}/links", json={}))["items"]] == ["Guest"]

    server.admin().delete(f"/members/{entry['holder']}")
    assert ok(ann.post(f"/tokens/{entry['id']}/reissue"))["holder"] is None


def test_members_sign_up_and_play_their_games_with_their_keys(api, stranger, ann, bo, server):
    made = {"name": "Club night", "scenarios": [STREET], "games_per_match": 1, "published": True}
    event = ok(api.post("/tournaments", json=made))
    path = f"/tournaments/{event['id']}"
    assert problem(ann.post(f"{path}/sign-up"), 403)["code"] == "no_sign_up"
    ok(api.patch(path, json={"sign_up": True, "published": False}))
    problem(stranger.get(path), 404)
    problem(stranger.post(f"{path}/sign-up"), 403)
    assert stranger.every("/tournaments", sign_up=True) == []
    assert event["id"] in [each["id"] for each in ann.every("/tournaments", sign_up=True)]
    for member in ann, bo:
        assert ok(member.post(f"{path}/sign-up"))["name"] == member.name
    assert problem(ann.post(f"{path}/sign-up"), 409)["code"] == "already_entered"
    assert [each["you"]["name"] for each in ann.every("/tournaments")] == [ann.name]
    assert ok(api.post(f"{path}/links", json={}))["items"] == []
    problem(ann.post(f"{path}/start"), 403)

    ok(api.post(f"{path}/start"))
    assert problem(join(server).post(f"{path}/sign-up"), 409)["code"] == "already_started"
    [game] = bo.every("/games")
    ok(order(bo, game, RESIGN))
    problem(bo.post(f"/games/{game['id']}/rematch"), 409)
    eventually(lambda: ok(ann.get(path, params={"wait": 30}))["status"] == "finished")
    assert ok(ann.get(f"{path}/standings"))["winners"] == [ann.name]
    api.delete(path)
    assert ann.every("/me/seats") == []


def test_a_guest_and_a_member_swap_sides_in_a_rematch(server, ann):
    wanted = {"scenario": STREET, "mine": ["mob"], "clock": {"seconds": 3600}}
    game = ok(ann.post("/games", json=wanted | {"players": {"police": "Guest"}}))
    guest, route = server.client(game["tokens"]["police"]), f"/games/{game['id']}/rematch"
    problem(guest.post(route), 409)
    ok(order(ann, game, RESIGN))
    problem(server.client(game["spectator_token"]).post(route), 403)
    ok(ann.post(route))
    assert ok(guest.delete(route))["offered_by"] == []

    # An offer does not outlast the link that made it, which may have been stolen.
    assert ok(guest.post(route))["token"] is None
    guest = server.client(
        ok(ann.post(f"/tokens/{game['seats'][1]['token']['id']}/reissue"))["secret"]
    )
    assert ok(ann.post(route)).items() >= {"offered_by": ["mob"], "game": None}.items()
    begun = ok(guest.post(route))
    assert ok(guest.post(route)) == ok(guest.get(route)) == begun
    assert ok(ann.get(route))["token"] is None
    assert len(ann.every("/games")) == 2

    ann.delete(f"/games/{game['id']}")
    seen = ok(server.client(begun["token"]).get(f"/games/{begun['game']}"))
    assert (seen["side"], seen["clock"]["seconds"]) == ("mob", 3600)
    assert [each["name"] for each in seen["seats"]] == ["Guest", ann.name]
    assert ok(ann.get(f"/games/{begun['game']}"))["side"] == "police"


def test_a_bot_accepts_at_once_and_brought_forces_are_chosen_afresh(ann):
    wanted = {"scenario": "demonstration", "own_forces": True, "bots": {"police": "scripted"}}
    game = ok(ann.post("/games", json=wanted | {"mine": ["mob"]}))
    path = f"/games/{game['id']}"
    stock = ok(ann.get(f"{path}/scenario"))
    ok(ann.put(f"{path}/force", json={"package": "small_mob"}))
    ok(ann.post(f"{path}/ready"))
    assert ok(ann.get(f"{path}/scenario")) != stock
    ok(order(ann, game, RESIGN))
    again = f"/games/{ok(ann.post(f'{path}/rematch'))['game']}"
    assert ok(ann.get(again)).items() >= {"side": "police", "stage": "forces"}.items()
    assert ok(ann.get(f"{again}/scenario")) == stock
    for each in path, again:
        ann.delete(each)
    assert ok(ann.get("/me/usage"))["stored_bytes"] == 0
