import json

import pytest
import yaml

from riotact.tournaments.results import standings_from
from tests.service.harness import problem
from tests.tournaments.played import amended, played, resigned
from tests.tournaments.test_commands import run
from tests.tournaments.test_standings import CLEAN


def test_standings_come_from_results(api):
    results = {"results": [{"round": 1, "first": "Ana", "second": "Bo", "score": [0, 1]}]}
    table = api.post("/standings", json=results).json()
    assert [(item["rank"], item["name"], item["points"]) for item in table["items"]] == [
        (1, "Bo", 1),
        (2, "Ana", 0),
    ]
    assert table == standings_from(json.dumps(results), {})


@pytest.mark.parametrize("media_type", ["text/csv; charset=utf-16", "text/plain", ""])
def test_results_may_be_a_table(api, media_type):
    sent = {
        "content": CLEAN.replace(",", ";").encode("utf-16"),
        "headers": {"Content-Type": media_type},
    }
    table = api.post("/standings", params={"tiebreaks": "wins,buchholz"}, **sent).json()
    assert table == standings_from(CLEAN, {"tiebreaks": ["wins", "buchholz"]})


@pytest.mark.parametrize(
    "asked", [{"params": {"format": "csv"}}, {"headers": {"Accept": "text/csv"}}]
)
def test_standings_as_a_table_keep_names_as_text(api, asked):
    answer = api.post("/standings", content=CLEAN.replace("Ana", "=Ana"), **asked)
    assert answer.text.splitlines()[1].startswith('1,"\'=Ana",2.5,')


@pytest.mark.parametrize(
    ("form", "media_type", "cell"),
    [("markdown", "text/markdown", "| \\[b\\] |"), ("bbcode", "text/plain", "\uff3bb\uff3d[/td]")],
)
def test_both_routes_give_standings_to_post(api, form, media_type, cell):
    event = {"name": "Cup", "scenarios": ["demonstration"], "entrants": ["[b]", "North"]}
    path = f"/tournaments/{api.post('/tournaments', json=event).json()['id']}/standings"
    hosted = api.get(path, params={"format": form})
    sent = api.post("/standings", params={"format": form}, content=CLEAN.replace("Ana", "[b]"))
    for answer in (hosted, sent):
        assert answer.headers["Content-Type"] == f"{media_type}; charset=utf-8"
        assert cell in answer.text
    assert hosted.headers["ETag"] != api.get(path).headers["ETag"]


def test_a_fault_comes_with_its_line(api):
    answer = api.post("/standings", content=CLEAN.replace("Bo,Ed,0-1", "Bo,Ed,x-1"))
    assert problem(answer, 422)["errors"][0]["line"] == 9


def test_a_table_is_taken_under_any_of_its_media_types_where_one_is_expected(api):
    def send(route, media_type):
        table = "first,second,score\nAna,Bo,1-0\n"
        return api.post(route, content=table, headers={"Content-Type": media_type}).status_code

    for media_type in ("text/csv", "application/vnd.ms-excel", "text/tab-separated-values"):
        assert (send("/standings", media_type), send("/games", media_type)) == (200, 415)
    assert send("/standings", "application/zip") == 415


def test_records_are_ruled_on_and_the_doubtful_left_out(api):
    doubtful = {**amended(resigned("South", "West")), "name": "table 2"}
    body = {"records": [resigned("North", "East"), doubtful, {"scenario": "secret.yaml"}]}
    table = api.post("/standings", json=body).json()
    assert [item["name"] for item in table["items"]] == ["North", "South", "West", "East"]
    assert [each["file"] for each in table["left_out"]] == ["record 3", "table 2"]
    body = {"records": body["records"][:2], "accept": {"table 2": "Both agree"}}
    table = api.post("/standings", json=body).json()
    assert (table["provisional"], len(table["items"])) == (False, 4)
    problem(api.post("/standings", json={**body, "accept": {"table 2": " "}}), 422)


def test_forty_full_score_sheets_fit_in_a_request(api, tmp_path):
    record, path = tmp_path / "game.json", tmp_path / "sheet.yaml"
    record.write_text(json.dumps(played("a", "North", "East")))
    run("export", str(record), "--to", "scoresheet", "-o", str(path))
    sheet = yaml.safe_load(path.read_text())
    table = api.post("/standings", json={"records": [sheet] * 40}).json()
    assert (len(table["games"]), len(table["left_out"])) == (1, 39)
