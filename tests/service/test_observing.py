"""The log and the metrics."""

import json
import logging
import socket
import stat
import uuid

import pytest
from prometheus_client.parser import text_string_to_metric_families

from riotact.service import logs
from tests.service.harness import eventually, problem
from tests.service.tables import END_TURN, STREET


def lines(server):
    whole = (server.data_dir / "riotact.log").read_text().rpartition("\n")[0]
    return [json.loads(line) for line in whole.splitlines()]


def figures(server):
    with server.admin() as admin:
        families = text_string_to_metric_families(admin.get("/metrics").text)
    samples = [sample for family in families for sample in family.samples]
    return {(it.name, *sorted(it.labels.values())): it.value for it in samples}


def test_each_request_is_logged_under_its_id(server, table):
    given = str(uuid.uuid4())
    assert table.mob.send(END_TURN, X_Request_Id=given).headers["X-Request-Id"] == given
    minted = table.mob.send(END_TURN).headers["X-Request-Id"]
    logged = {line.get("request_id"): line for line in lines(server)}
    expected = {
        "method": "POST",
        "route": "/v1/games/<id>/orders",
        "resource": table.id,
        "caller": table.created["seats"][0]["token"]["id"],
        "status": 200,
    }
    assert expected.items() <= logged[given].items()
    assert (logged[minted]["status"], logged[minted]["code"]) == (422, "refused")
    assert stat.S_IMODE((server.data_dir / "riotact.log").stat().st_mode) == 0o600


def test_no_secret_is_logged_wherever_it_is_put(server, api, table):
    secret = table.created["tokens"]["mob"]
    for route in f"/games/{secret}", f"/{secret}", f"/games?token={secret}":
        table.mob.client.get(route, headers={"X-Request-Id": secret, "User-Agent": secret})
    host, port = server.url.removeprefix("http://").split(":")
    with socket.create_connection((host, port)) as connection:
        connection.sendall(f"GET /v1/me Bearer {secret[8:]} HTTP/1.1\r\n\r\n".encode())
        assert b" 400 " in connection.recv(100)
    eventually(lambda: any("as HTTP" in line.get("message", "") for line in lines(server)))
    everything = json.dumps(lines(server)) + server.output
    for each in secret, server.admin_key, api.headers["Authorization"]:
        assert each[-30:] not in everything


@pytest.mark.parametrize(
    ("sentence", "secret"),
    [
        ("no such token: {}", "riotact_" + "k3Y-" * 10 + "end"),
        ("cannot reach redis://user:{}@localhost", "p@ssword"),
        ("Command # 1 (SET game {}) of pipeline caused error: OOM", "the dice's seed"),
        ("the key is {}", "open (sesame)"),
    ],
)
def test_a_secret_in_an_error_is_blanked(monkeypatch, sentence, secret):
    monkeypatch.setenv("RIOTACT_ADMIN_KEY", "open (sesame)")
    error = ValueError(sentence.format(secret))
    record = logging.makeLogRecord({"msg": error, "exc_info": (ValueError, error, None)})
    record.levelname = "ERROR"
    line = logs.JsonLines().format(record)
    assert (line.count("[secret]"), secret[-6:] in line) == (2, False)


def test_a_full_log_is_moved_aside_and_the_oldest_goes(tmp_path):
    file = tmp_path / "log"
    for number in range(logs.OLD_FILES + 2):
        file.write_text(f"line {number}")
        logs.rotate(file, most=5)
    logs.rotate(file, most=5)
    kept = [path.read_text() for path in sorted(tmp_path.iterdir())]
    assert kept == ["", "line 5", "line 4", "line 3", "line 2"]


def test_metrics_count_the_requests_of_every_process_and_the_jobs(server, api):
    problem(api.get("/metrics"), 403)
    requests = "riotact_request_seconds_count", "/v1/packages", "200", "GET"
    jobs = "riotact_jobs_ended_total", "finished", "simulation"
    before = figures(server)
    for _ in range(20):
        api.get("/packages", headers={"Connection": "close"})
    api.run("/simulations", {"scenario": STREET, "games": 1})
    after = figures(server)
    assert after[requests] - before.get(requests, 0) == 20
    assert after[jobs] > before.get(jobs, 0)
    assert after["riotact_workers",] == 2
    assert after["riotact_store_bytes",] > 0
