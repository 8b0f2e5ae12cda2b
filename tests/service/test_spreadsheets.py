"""Spreadsheets sent to a server, with the options that say how to read them."""

from tests.service.harness import ok, problem

EVENT = {"name": "Cup", "scenarios": ["demonstration"], "venue": "table"}


def codes(answer):
    return [warning["code"] for warning in answer["warnings"]]


def test_the_query_says_how_to_read_results(api):
    sheet = "Heim,Gast,score\nA,B,9-8\nC,D,1-30\n"
    query = {"column": ["Heim=first", "Gast=second"]}
    refused = problem(api.post("/standings", params=query, content=sheet), 422)
    assert [(each["code"], each["line"]) for each in refused["errors"]] == [("ambiguous_scores", 3)]
    table = ok(api.post("/standings", params=query | {"scores": "victory_points"}, content=sheet))
    assert {item["name"] for item in table["items"] if item["points"] == 1} == {"A", "D"}


def test_the_query_names_the_columns_of_a_force(api):
    query = {"column": ["Einheit=type", "Anzahl=count"]}
    checked = ok(api.post("/forces/validate", params=query, content="Einheit,Anzahl\nSWAT,2\n"))
    assert checked["points"]["total"] == 98


def test_entering_somebody_twice_is_warned_of_by_every_way_in(api):
    made = ok(api.post("/tournaments", json=EVENT | {"entrants": ["Zoë", "Zoe"]}))
    assert codes(made) == ["similar_name"]
    cup = f"/tournaments/{made['id']}"
    ann = {"name": "Ann Ash", "email": "ann@example.org"}
    assert codes(ok(api.post(f"{cup}/entrants", json=ann))) == []
    assert codes(ok(api.post(f"{cup}/entrants", json={"name": "Ash, Ann"}))) == ["similar_name"]
    sheet = "Wer,Mail\nBo,\nAnnie,ANN@example.org\n"
    entered = ok(api.post(f"{cup}/import", params={"column": "Wer=name"}, content=sheet))
    assert [(each["code"], each["line"]) for each in entered["warnings"]] == [("same_email", 3)]
    assert entered["columns"] == [
        {"heading": "Wer", "column": "name"},
        {"heading": "Mail", "column": "email"},
    ]
    listed = ok(api.post(f"{cup}/import", content="Cy Cole\nDi Dunn\n"))
    assert [item["name"] for item in listed["items"]] == ["Cy Cole", "Di Dunn"]


def test_a_preview_tells_what_an_import_would_do_and_changes_nothing(api):
    made = ok(api.post("/tournaments", json=EVENT | {"entrants": ["Zoë"]}))
    cup = f"/tournaments/{made['id']}"
    sheet = {"content": "Wer,Elo\nZoe,1500\nBo,\n"}
    lost = ok(api.post(f"{cup}/import/preview", **sheet))
    assert lost["errors"] == problem(api.post(f"{cup}/import", **sheet), 400)["errors"]
    assert [each["column"] for each in lost["columns"]] == [None, "rating"]
    assert (lost["entrants"], lost["fields"][0]) == ([], "name")

    sheet["params"] = {"column": "Wer=name"}
    seen = ok(api.post(f"{cup}/import/preview", **sheet))
    assert (seen["errors"], codes(seen)) == ([], ["similar_name"])
    assert ok(api.get(cup))["version"] == made["version"]
    entered = ok(api.post(f"{cup}/import", **sheet))
    assert [each | {"token": None, "link": None} for each in entered["items"]] == [
        each | {"token": None, "link": None} for each in seen["entrants"]
    ]
    assert (entered["columns"], entered["warnings"]) == (seen["columns"], seen["warnings"])
    again = ok(api.post(f"{cup}/import/preview", **sheet))
    assert [(each["code"], each["line"]) for each in again["errors"]] == [
        ("duplicate_name", 2),
        ("duplicate_name", 3),
    ]
    as_entrant = {"Authorization": f"Bearer {made['invitations'][0]['token']}"}
    problem(api.post(f"{cup}/import/preview", headers=as_entrant, **sheet), 403)
