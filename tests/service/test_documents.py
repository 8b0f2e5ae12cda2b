"""The library, and a key's own rulesets and scenarios."""

from concurrent.futures import ThreadPoolExecutor

import pytest

from riotact.scenarios.catalogue import LIBRARY
from riotact.service.api.examples import SCENARIO
from tests.service.harness import problem
from tests.service.tables import STREET
from tests.service.test_key_rotation import key_id


@pytest.fixture
def house_rules(api):
    """A stored copy of the standard ruleset."""
    stored = api.post("/rulesets", json=api.get("/rulesets/standard").json() | {"name": "House"})
    assert stored.status_code == 201, stored.text
    return api.get(f"/rulesets/{stored.json()['id']}").json()


@pytest.mark.parametrize("kind", ["ruleset", "scenario"])
def test_the_library_needs_no_key_and_what_is_read_validates(anonymous, kind):
    items = anonymous.every(f"/{kind}s", limit=1)
    assert [item["id"] for item in items] == sorted(LIBRARY.ids(kind))
    for item in items:
        assert item["library"]
        document = anonymous.get(f"/{kind}s/{item['id'].upper()}").json()
        assert anonymous.get(f"/{kind}s/{item['id']}@{item['revision']}").json() == document
        assert anonymous.post(f"/{kind}s/validate", json=document).json()["errors"] == []


def test_a_misspelt_id_gets_a_suggestion(anonymous):
    assert "'demonstration'" in problem(anonymous.get("/scenarios/demonstraton"), 404)["detail"]


def test_a_package_costs_what_its_force_costs(anonymous):
    packages = anonymous.every("/packages", limit=5)
    assert len(packages) == 12
    for package in packages:
        assert anonymous.get(f"/packages/{package['id']}").json() == package
        force = {"role": package["role"], "package": package["id"]}
        validation = anonymous.post("/forces/validate", json=force).json()
        assert validation["points"]["total"] == package["points"]


def test_revisions_never_change(api):
    created = api.post("/scenarios", json=SCENARIO)
    route = f"/scenarios/{created.json()['id']}"
    first = api.get(route).json()
    assert (created.status_code, created.headers["Location"]) == (201, f"/v1{route}")
    assert (created.json()["revision"], first["turns"]) == (1, 6)

    second = first | {"turns": 9}
    for _ in range(2):
        assert api.put(route, json=second).json()["revision"] == 2
    assert api.get(route).json() == second
    assert api.get(f"{route}@1").json() == first
    for absent in "3", "0", "x", "", "9" * 30:
        problem(api.get(f"{route}@{absent}"), 404)
    problem(api.put(f"{route}@1", json=first), 403)


def test_deleting_retires_the_id_and_keeps_its_revisions(api):
    stored = api.post("/scenarios", json=SCENARIO).json()
    route = f"/scenarios/{stored['id']}"
    assert api.delete(route).status_code == 204
    for again in api.get(route), api.delete(route), api.put(route, json=SCENARIO):
        problem(again, 404)
    assert stored["id"] not in [item["id"] for item in api.every("/scenarios")]
    assert api.get(f"{route}@1").json()["name"] == SCENARIO["name"]


def test_the_library_cannot_be_changed_or_shadowed(api):
    before = api.get("/scenarios/demonstration").json()
    problem(api.put("/scenarios/demonstration", json=SCENARIO), 403)
    problem(api.delete("/scenarios/demonstration"), 403)
    copy = api.post("/scenarios", json=before | {"name": "demonstration"}).json()
    assert copy["id"].startswith("demonstration.")
    assert api.get("/scenarios/demonstration").json() == before
    assert not any("." in name for kind in ("ruleset", "scenario") for name in LIBRARY.ids(kind))


def test_a_stored_scenario_keeps_the_ruleset_that_it_was_stored_with(api, house_rules):
    scenario = api.post("/scenarios", json=SCENARIO | {"ruleset": house_rules["id"]}).json()
    assert api.get(f"/scenarios/{scenario['id']}").json()["ruleset"] == f"{house_rules['id']}@1"
    assert api.put(f"/rulesets/{house_rules['id']}", json=house_rules | {"name": "New"}).is_success
    assert api.delete(f"/rulesets/{house_rules['id']}").is_success
    record = {"scenario": scenario["id"], "dice": {"seed": "1"}, "orders": []}
    [ruling] = api.run("/adjudications", {"records": [record]}).json()["items"]
    assert ruling["record"]["scenario"]["ruleset"]["name"] == "House"


def test_validation_sees_stored_rulesets_only_with_their_key(api, anonymous, house_rules):
    scenario = SCENARIO | {"ruleset": house_rules["id"]}
    assert api.post("/scenarios/validate", json=scenario).json()["valid"]
    [error] = anonymous.post("/scenarios/validate", json=scenario).json()["errors"]
    assert error["path"] == "/ruleset"
    assert len(api.every("/packages", ruleset=house_rules["id"])) == 12
    problem(anonymous.get("/packages", params={"ruleset": house_rules["id"]}), 404)


def test_an_etag_spares_a_download_and_guards_a_change(api):
    created = api.post("/scenarios", json=SCENARIO)
    route, etag = f"/scenarios/{created.json()['id']}", created.headers["ETag"]
    assert api.get(route, headers={"If-None-Match": etag}).status_code == 304

    def revise(turns):
        return api.put(route, json=SCENARIO | {"turns": turns}, headers={"If-Match": etag})

    with ThreadPoolExecutor(6) as pool:
        statuses = [answer.status_code for answer in pool.map(revise, range(7, 13))]
    assert sorted(statuses) == [200, 412, 412, 412, 412, 412]
    assert api.get(route, headers={"If-None-Match": etag}).status_code == 200
    problem(api.get(f"{route}@3"), 404)
    problem(api.delete(route, headers={"If-Match": etag}), 412)


def test_racing_revisions_are_all_kept(api):
    route = f"/scenarios/{api.post('/scenarios', json=SCENARIO).json()['id']}"
    with ThreadPoolExecutor(4) as pool:
        list(pool.map(lambda turns: api.put(route, json=SCENARIO | {"turns": turns}), range(7, 11)))
    assert sorted(api.get(f"{route}@{n}").json()["turns"] for n in range(1, 6)) == [6, 7, 8, 9, 10]


def test_storing_an_invalid_scenario_gives_the_errors_of_its_validation(api):
    text = "name: Broken\nturns: soon\nzonez: {}\n"
    validation = api.post("/scenarios/validate", content=text).json()
    assert not validation["valid"]
    lines = {error["path"]: error["line"] for error in validation["errors"]}
    assert (lines["/turns"], lines["/zonez"]) == (2, 3)
    assert problem(api.post("/scenarios", content=text), 422)["errors"] == validation["errors"]


def test_a_package_costs_a_side_its_own_prices(api):
    mob, police = STREET["sides"]
    dear = STREET | {"sides": [mob | {"prices": {"agitator": 20}}, police]}
    query = {"scenario": api.post("/scenarios", json=dear).json()["id"], "side": "mob"}
    assert api.get("/packages/small_mob", params=query).json()["points"] == 8 * 10 + 2 * 12 + 2 * 20
    assert {package["role"] for package in api.every("/packages", **query)} == {"mob"}
    problem(api.get("/packages", params=query | {"side": "army"}), 404)


def test_a_saved_text_comes_back_and_an_earlier_one_can_be_restored(api):
    first = api.get("/starters/scenario").text
    route = f"/scenarios/{api.post('/scenarios', content=first).json()['id']}"
    second = f"# Ça ira\n{first}"
    for _ in range(2):
        assert api.put(route, content=second).json()["revision"] == 2
    assert api.put(route, json=api.get(route).json()).json()["revision"] == 2
    newest = api.get(f"{route}/text")
    assert newest.json()["text"] == second

    restored, seen = api.get(f"{route}@1/text").json()["text"], {"If-Match": newest.headers["ETag"]}
    assert api.put(route, content=restored, headers=seen).json()["revision"] == 3
    problem(api.put(route, content=second, headers=seen), 412)
    assert api.get(f"{route}/text").json()["text"] == first
    revisions = api.every(f"{route}/revisions", limit=2)
    assert [each["revision"] for each in revisions] == [3, 2, 1]
    assert revisions[0]["saved_at"] >= revisions[2]["saved_at"]


def test_what_has_no_text_of_its_own_still_opens_as_one(api, anonymous, house_rules):
    text = api.get(f"/rulesets/{house_rules['id']}/text").json()["text"]
    assert api.put(f"/rulesets/{house_rules['id']}", content=text).is_success
    assert api.get(f"/rulesets/{house_rules['id']}").json() == house_rules
    problem(anonymous.get(f"/rulesets/{house_rules['id']}/text"), 404)
    assert anonymous.get("/rulesets/standard@3/text").json()["text"].startswith("# The standard")
    assert [each["saved_at"] for each in anonymous.every("/scenarios/colors/revisions")] == [
        None
    ] * 2


def test_a_document_too_large_to_lay_out_opens_whole(api):
    squares = [f"{column}{row}" for column in "ABCDEFGH" for row in range(1, 5)]
    zones = {f"zone{n}": squares * 10 for n in range(30)}
    path = f"/scenarios/{api.post('/scenarios', json=STREET | {'zones': zones}).json()['id']}"
    stored, text = api.get(path).json(), api.get(f"{path}/text").json()["text"]
    assert text.startswith("{") and api.put(path, content=text).is_success
    assert api.get(path).json() == stored


def test_a_balance_is_applied_to_the_text_as_it_now_is(api):
    text = api.get("/starters/scenario").text.replace("handicap: 2 ", "handicap: 90")
    before = api.post("/scenarios/kit", content=text).json()["source"]
    after = api.run("/balances", {"scenario": before, "games": 2, "side": "police"}).json()
    change = {"text": text + "# Since\n", "before": before, "after": after["balanced"]}
    changed = api.post("/texts/rewrite", json=change).json()["text"]
    handicap = after["changes"][0]["after"]
    assert changed == change["text"].replace("handicap: 90  ", f"handicap: {handicap:<4}")
    [fault] = problem(api.post("/texts/rewrite", json=change | {"text": "a: ["}), 422)["errors"]
    assert (fault["path"], fault["code"]) == ("/text", "unreadable")


def test_a_saved_force_keeps_its_comments_when_it_is_built_on(api):
    text = "# Ours\nname: Few\nunits:\n  - {type: Agitator}  # the voice\n"
    force = {"name": "Few", "units": [{"type": "agitator"}]}
    saving = {"force": force, "role": "mob", "scenario": "demonstration", "side": "mob"}
    assert api.post("/me/forces", json=saving | {"text": text}).json()["text"] == text
    force["units"].append({"type": "crowd_trained", "count": 2})
    api.post("/me/forces", json=saving)
    [saved] = api.every("/me/forces")
    assert saved["text"] == text + "  - {type: crowd_trained, count: 2}\n"


def test_a_revision_that_was_stored_before_texts_were_kept_opens(server, api):
    stored = api.post("/scenarios", content=api.get("/starters/scenario").text).json()["id"]
    assert server.store.redis.delete(f"riotact:owner:{key_id(api)}:scenario:sources")
    route = f"/scenarios/{stored}"
    text, before = api.get(f"{route}/text").json()["text"], api.get(route).json()
    assert [each["saved_at"] for each in api.every(f"{route}/revisions")] == [None]
    assert api.put(route, content=text).is_success and api.get(route).json() == before
