"""A file goes out through `/exports`, and comes back through `/imports`."""

import pytest

from riotact.exporters.files import zipped
from riotact.exporters.vassal.reading import FILE_BYTES, open_saved_game
from tests.exporters.documents import everything
from tests.exporters.test_whole_games import STREET, run_of_logs

ZIP = {"Content-Type": "application/zip"}


def exported(api, **request):
    return api.run("/exports", request).content


def test_ones_own_scenario_comes_back_and_is_no_strangers(api, stranger, anonymous):
    stored = api.post("/scenarios", json=everything()).json()
    save = exported(api, to="vsav", scenarios=[stored["id"]])

    found = api.post("/imports", content=save, headers={**ZIP, "Idempotency-Key": "1"}).json()
    position = api.post("/imports", content=save, params={"kind": "position"}).json()

    assert (found["kind"], found["valid"], found["ignored"]) == ("scenario", True, [])
    assert found["document"]["sides"][2]["force"] == everything()["sides"][2]["force"]
    assert api.post("/scenarios/validate", json=found["document"]).json()["valid"]
    assert position["document"]["awaiting"] == ["police"]
    refused = stranger.post("/imports", content=save)
    assert (refused.status_code, refused.json()["errors"][0]["code"]) == (422, "unknown_scenario")
    assert anonymous.post("/imports", content=save).status_code == 401


def test_a_record_goes_out_as_a_sides_log(api):
    stored = api.post("/scenarios", json=everything()).json()
    record = {"scenario": stored["id"], "orders": [{"side": "police", "type": "end_turn"}]}

    log = exported(api, to="vlog", record=record, side="police")
    reply = exported(api, to="vlog", record=record, side="reds")

    assert ["lurker" in repr(open_saved_game(it)) for it in (log, reply)] == [False, True]
    orders = api.post("/imports", content=reply).json()["document"]["orders"]
    assert orders == [{"side": "reds", "type": "end_turn"}]
    for wrong in (
        {"record": record, "side": "blues"},
        {"record": record, "scenarios": ["demonstration"]},
        {},
    ):
        assert api.post("/exports", json={"to": "vlog", **wrong}).status_code == 422


@pytest.mark.parametrize(
    ("size", "status", "code"),
    [(0, 400, "not_a_save"), (99, 400, "not_a_save"), (FILE_BYTES + 9, 413, None)],
)
def test_a_bad_file_is_a_problem(api, size, status, code):
    answer = api.post("/imports", content=iter([bytes(size)]))

    assert answer.status_code == status
    assert not code or answer.json()["errors"][0]["code"] == code


def test_a_whole_game_is_imported_and_ruled_on(api):
    stored = api.post("/scenarios", json=STREET).json()
    logs = zipped({f"{9 - n}.vlog": log for n, log in enumerate(run_of_logs())})
    sent = {"content": logs, "headers": ZIP, "params": {"scenario": stored["id"]}}

    imported = api.post("/imports", **sent).json()
    job = api.post("/adjudications", **sent)
    unnamed = api.post("/adjudications", content=logs)

    (ruling,) = api.result(job.json()["id"]).json()["items"]
    assert (imported["valid"], imported["warnings"]) == (True, [])
    assert (ruling["status"], ruling["warnings"]) == ("finished", [])
    assert len(ruling["record"]["orders"]) == len(imported["document"]["orders"])
    assert (unnamed.status_code, unnamed.json()["errors"][0]["code"]) == (422, "unknown_scenario")
