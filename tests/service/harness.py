"""Runs riotact's own commands as processes, and talks to them as a client would."""

import http.client
import os
import re
import selectors
import shutil
import signal
import subprocess
import sys
import time
from contextlib import contextmanager, suppress

import httpx
import pytest
from redis import RedisError

from riotact.service.store import Store
from riotact.service.store.connection import connect
from riotact.workers.runtime.own_redis import find_server
from tests.service.contract import check_answer

PATIENCE = 120  # only a test that is failing waits this long


def eventually(condition):
    """Wait until `condition` gives something true, and give that."""
    deadline = time.monotonic() + PATIENCE
    while not (found := condition()):
        assert time.monotonic() < deadline, "it never happened"
        time.sleep(0.05)
    return found


def answered(connections):
    """Those of these connections on which an answer has begun to arrive."""
    with selectors.DefaultSelector() as selector:
        for connection in connections:
            selector.register(connection.sock, selectors.EVENT_READ, connection)
        return [key.data for key, _ in selector.select(0)]


def processes():
    """The parent and command line of each live process, by id."""
    listing = subprocess.check_output(["ps", "-Aww", "-o", "pid=,ppid=,stat=,args="], text=True)
    rows = [line.split(None, 3) for line in listing.splitlines()]
    return {int(row[0]): (int(row[1]), row[-1]) for row in rows if not row[2].startswith("Z")}


def send_signal(pids, how):
    for pid in pids:
        with suppress(ProcessLookupError):
            os.kill(pid, how)


@contextmanager
def outside_redis(folder, *options):
    """A Redis that `serve` did not start. Gives its URL and its process id."""
    url = f"unix://{folder}/socket"
    usual = ["--port", "0", "--unixsocket", "socket", "--appendonly", "yes", "--save", ""]
    command = [find_server(folder, print), *usual, *map(str, options)]

    def answers():
        with suppress(RedisError):
            return connect(url).ping()

    # Like Python it then ignores SIGXFSZ, so a write past the limit fails as on a full disk.
    with subprocess.Popen(
        command, cwd=folder, stdout=subprocess.DEVNULL, restore_signals=False
    ) as process:
        try:
            eventually(answers)
            yield url, process.pid
        finally:
            process.terminate()


class Command:
    """A running `riotact` command, its output going to a file."""

    def __init__(self, folder, *arguments, **variables):
        folder.mkdir(parents=True, exist_ok=True)
        self._log = folder / f"output-{time.monotonic_ns()}.txt"
        inherited = {k: v for k, v in os.environ.items() if not k.startswith("RIOTACT_")}
        with self._log.open("w") as log:
            self.process = subprocess.Popen(
                [sys.executable, "-P", "-m", "riotact", *map(str, arguments)],
                cwd=folder,
                env=inherited | variables,
                stdout=log,
                stderr=subprocess.STDOUT,
                start_new_session=True,
            )

    def __enter__(self):
        return self

    def __exit__(self, *_):
        self.stop()

    @property
    def output(self):
        return self._log.read_text()

    def wait_until_ready(self):
        eventually(lambda: "Ctrl-C" in self.output or self.process.poll() is not None)
        assert self.process.poll() is None, self.output

    def stop(self, how=signal.SIGINT):
        if self.process.poll() is None:
            os.killpg(self.process.pid, how)  # the whole group, as a terminal does
        return self.process.wait(PATIENCE)

    def refusal(self):
        """What it said as it refused to start."""
        with self:
            assert self.process.wait(PATIENCE) == 1, self.output
        assert "Traceback" not in self.output
        return self.output

    def children(self, naming="", of=None):
        parent = of or self.process.pid
        return [pid for pid, (up, line) in processes().items() if up == parent and naming in line]

    def descendants(self, of=None):
        return [pid for child in self.children(of=of) for pid in (child, *self.descendants(child))]


def run(folder, *arguments, **variables):
    """The output of a command that must succeed."""
    with Command(folder, *arguments, **variables) as command:
        assert command.process.wait(PATIENCE) == 0, command.output
    return command.output


class Server(Command):
    def __init__(self, folder, *options, **variables):
        super().__init__(folder, "serve", "--port", "0", *options, **variables)
        self.wait_until_ready()
        self.url = re.search(r"serving at (\S+)", self.output)[1]
        self.redis_url = re.search(r"Store +(.+)", self.output)[1]
        self.data_dir = folder / "riotact-data"
        self.admin_key = variables.get("RIOTACT_ADMIN_KEY")
        if not self.admin_key and (self.data_dir / "admin.key").exists():
            self.admin_key = (self.data_dir / "admin.key").read_text().strip()

    @property
    def store(self):
        return Store(connect(self.redis_url))

    def client(self, secret):
        return Client(self.url, secret)

    def send(self, route, headers):
        """Send a GET without waiting for its answer."""
        connection = http.client.HTTPConnection(self.url.removeprefix("http://"), timeout=PATIENCE)
        connection.request("GET", f"/v1{route}", headers=headers)
        return connection

    def follow(self, guide, folder):
        """Run the first shell example of a page of the docs, and give its output."""
        if not (shutil.which("curl") and shutil.which("jq")):
            pytest.skip("curl or jq is not on PATH")
        script = re.search(r"```sh\n(.*?)```", guide, re.S)[1]
        (folder / "riotact-data").symlink_to(self.data_dir)
        return subprocess.check_output(
            ["bash", "-ec", script.replace("http://127.0.0.1:8000", self.url)],
            cwd=folder,
            env={"PATH": os.environ["PATH"], "no_proxy": "*"},
            text=True,
        )

    def admin(self):
        return self.client(self.admin_key)

    def new_client(self):
        with self.admin() as admin:
            return self.client(admin.post("/keys", json={"name": "A test"}).json()["secret"])


class Client(httpx.Client):
    """Checks every answer that it gets against openapi.yaml."""

    def __init__(self, url, secret):
        super().__init__(
            base_url=f"{url}/v1",
            headers={"Authorization": f"Bearer {secret}"} if secret else {},
            timeout=PATIENCE,
            trust_env=False,
            verify=False,  # plain HTTP; loading certificates is slow
            event_hooks={"response": [check_answer]},
        )

    def start(self, route, body):
        started = self.post(route, **{"content" if isinstance(body, str) else "json": body})
        assert started.status_code == 202, started.text
        return started.json()["id"]

    def job(self, job_id, **query):
        return self.get(f"/jobs/{job_id}", params=query).json()

    def result(self, job_id, **query):
        eventually(lambda: self.job(job_id, wait=30)["ended_at"])
        result = self.get(f"/jobs/{job_id}/result", params=query)
        assert result.status_code == 200, result.text
        return result

    def run(self, route, body, **query):
        return self.result(self.start(route, body), **query)

    def every(self, route, **query):
        """The items of all the pages of a list."""
        page = self.get(route, params=query).json()
        if page["next_cursor"] is None:
            return page["items"]
        return page["items"] + self.every(route, **query | {"cursor": page["next_cursor"]})


def problem(response, status):
    """The problem in an answer, which must have this status."""
    assert response.status_code == status, response.text
    assert response.headers["Content-Type"] == "application/problem+json"
    body = response.json()
    assert body["status"] == status
    assert body["errors"]
    return body


def ok(response):
    """The body of an answer, which must be a success."""
    assert response.is_success, response.text
    return response.json()
