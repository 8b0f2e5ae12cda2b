"""The designer's routes."""

import pytest

from riotact.scenarios.authoring.json_schemas import json_schema
from riotact.scenarios.authoring.starters import starter
from tests.scenarios.documents import SCENARIO, data
from tests.service.harness import problem


def test_schemas_are_served_without_a_key(anonymous):
    items = anonymous.every("/schemas")
    assert len(items) == 6
    for item in items:
        assert anonymous.get(item["url"].removeprefix("/v1")).json() == json_schema(item["id"])
    tag = anonymous.get("/schemas/force.json").headers["ETag"]
    assert anonymous.get("/schemas/force", headers={"If-None-Match": tag}).status_code == 304
    assert "'force'?" in problem(anonymous.get("/schemas/forse"), 404)["detail"]


def test_a_stored_extension_outlives_changes_to_its_base(api, stranger):
    base = api.post("/rulesets", json={"extends": "standard", "night": {"sight": 1}}).json()["id"]
    heir = {"name": "Heir", "extends": base, "units_csv": "id,fire\ntank,9\n"}
    assert "/night" in api.post("/rulesets/validate", json=heir).json()["inherited"]
    refused = stranger.post("/rulesets/validate", json=heir).json()
    assert [error["code"] for error in refused["errors"]] == ["unknown_ruleset"]
    ruleset = api.post("/rulesets", json=heir).json()["id"]
    scenario = api.post("/scenarios", json=data(SCENARIO) | {"ruleset": heir}).json()["id"]

    api.put(f"/rulesets/{base}", json={"extends": "standard"}).raise_for_status()
    api.delete(f"/rulesets/{base}").raise_for_status()
    stored = api.get(f"/rulesets/{ruleset}").json(), api.get(f"/scenarios/{scenario}").json()
    for rules in stored[0], stored[1]["ruleset"]:
        assert (rules["night"]["sight"], rules["units"]["tank"]["fire"]) == (1, 9)
        assert not rules.keys() & {"extends", "units_csv"}


def test_the_server_reads_no_file_that_a_document_names(anonymous, tmp_path):
    (tmp_path / "units.csv").write_text("id,fire\ntank,9\n")
    (tmp_path / "base.yaml").write_text("extends: standard\n")
    for field, name in ("units_csv", "units.csv"), ("extends", "base.yaml"):
        ruleset = {"extends": "standard", field: str(tmp_path / name)}
        errors = anonymous.post("/rulesets/validate", json=ruleset).json()["errors"]
        assert [error["path"] for error in errors] == [f"/{field}"]


def test_a_force_list_is_checked_against_a_stored_scenario(api):
    scenario = api.post("/scenarios", content=SCENARIO + "ruleset: standard@1\n").json()["id"]
    found = api.post(
        "/forces/validate",
        params={"scenario": scenario, "side": "mob"},
        content="type,count\ncrowd_trained,2\ntv_crew,1\n",
        headers={"Content-Type": "text/csv"},
    ).json()
    assert (found["points"]["total"], found["points"]["limit"]) == (38, 200)
    assert [(error["code"], error["line"]) for error in found["errors"]] == [("option_needed", 3)]


def test_a_suggested_force_validates_and_its_seed_repeats_it(api):
    asked = {"scenario": "demonstration", "role": "police"}
    found = api.post("/forces/suggest", json=asked).json()
    assert len(found["items"]) == 3
    assert api.post("/forces/suggest", json=asked | {"seed": found["seed"]}).json() == found
    checked = api.post("/forces/validate", json=found["items"][0]["force"]).json()
    assert (checked["valid"], checked["points"]) == (True, found["items"][0]["points"])
    refused = problem(api.post("/forces/suggest", json={"role": "mob", "points": 1}), 422)
    assert refused["errors"][0]["code"] == "no_force"


@pytest.mark.parametrize(
    ("name", "kind"),
    [("scenario", "scenarios"), ("Campaign", "scenarios"), ("ruleset", "rulesets")],
)
def test_a_starter_needs_no_key_keeps_its_comments_and_is_valid(anonymous, name, kind):
    text = anonymous.get(f"/starters/{name}").text
    assert text == starter(name.lower())
    assert anonymous.post(f"/{kind}/validate", content=text).json()["errors"] == []


def test_an_unknown_starter_gets_a_hint(anonymous):
    assert "'campaign'?" in problem(anonymous.get("/starters/campain"), 404)["detail"]
