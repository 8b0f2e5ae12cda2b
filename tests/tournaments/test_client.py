"""The command line's client, against a server on loopback that answers as each test tells it."""

import subprocess
import sys
import threading
from http.server import BaseHTTPRequestHandler, HTTPServer

import pytest
import typer

from riotact.cli.tournament import client
from riotact.cli.tournament.client import Client, TournamentClient

CUT = None  # the connection is closed with no answer


class Scripted(BaseHTTPRequestHandler):
    def answer(self):
        self.server.asked.append((self.command, self.path, self.headers))
        if (status := self.server.statuses.pop(0)) is not CUT:
            self.send_response(status)
            self.send_header("Location", getattr(self.server, "location", "/moved"))
            self.end_headers()

    do_GET = do_POST = do_DELETE = answer

    def log_message(self, *_):
        pass


@pytest.fixture
def serve(monkeypatch):
    monkeypatch.setattr(client, "PAUSE_SECONDS", 0)
    servers = []

    def start(*statuses):
        server = HTTPServer(("127.0.0.1", 0), Scripted)
        server.statuses, server.asked = list(statuses), []
        server.url = f"http://127.0.0.1:{server.server_port}"
        threading.Thread(target=server.serve_forever, args=[0.01]).start()
        servers.append(server)
        return server

    yield start
    for server in servers:
        server.shutdown()
        server.server_close()


def test_a_change_is_tried_again_under_one_idempotency_key(serve):
    server = serve(503, CUT, 429, 200)
    assert Client(server.url, "k").post(dict, "start") == {}
    assert len(server.asked) == 4
    assert len({headers["Idempotency-Key"] for *_, headers in server.asked}) == 1


@pytest.mark.parametrize(("status", "words"), [(CUT, "cannot be reached"), (502, "answered 502")])
def test_it_gives_up_after_four_tries(serve, capsys, status, words):
    server = serve(*[status] * 5)
    with pytest.raises(typer.Exit):
        Client(server.url, "k").get(dict, "me")
    assert len(server.asked) == 4
    assert words in capsys.readouterr().err


def test_a_server_that_is_not_there_is_not_waited_for(serve, capsys, monkeypatch):
    server = serve()
    server.shutdown()
    server.server_close()
    monkeypatch.setattr(client.time, "sleep", lambda _: pytest.fail("It waited."))
    with pytest.raises(typer.Exit):
        Client(server.url, "k").get(dict, "me")
    assert "Is --server right?" in capsys.readouterr().err


def test_a_redirect_does_not_carry_the_key_to_another_server(serve):
    first, second = serve(302), serve(200)
    first.location = second.url
    Client(first.url, "k").get(dict, "me")
    assert first.asked[0][2]["Authorization"] == "Bearer k"
    assert "Authorization" not in second.asked[0][2]


def test_a_change_that_is_redirected_does_not_pass_for_done(serve):
    with pytest.raises(typer.Exit):
        TournamentClient(serve(302, 200).url, "k", "t").send(dict, "DELETE", ())


def test_a_name_of_dots_stays_a_name(serve):
    server = serve(204)
    TournamentClient(server.url, "k", "t").send(dict, "DELETE", ("referees", ".."))
    assert server.asked[0][1].startswith("/v1/tournaments/t/referees/%2E%2E")


def test_no_proxy_is_used_for_this_machine(serve, monkeypatch):
    server, proxy = serve(200), serve(200)
    monkeypatch.setenv("http_proxy", proxy.url)
    monkeypatch.setenv("no_proxy", "")
    Client(server.url, "k").get(dict, "me")
    assert (len(server.asked), len(proxy.asked)) == (1, 0)


def test_httpx_is_not_loaded_at_start_up():
    code = "import sys, riotact.cli.program; sys.exit('httpx' in sys.modules)"
    assert subprocess.run([sys.executable, "-c", code]).returncode == 0
