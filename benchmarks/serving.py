"""A server on loopback, and a light client for it, for the benchmarks. Linux only."""

import contextlib
import http.client
import json
import os
import re
import signal
import subprocess
import sys
import tempfile
import time
from collections.abc import Iterator
from dataclasses import dataclass
from pathlib import Path
from typing import Any


class Client:
    def __init__(self, address: str) -> None:
        self.connection = http.client.HTTPConnection(address, timeout=300)

    def send(self, path: str, secret: str, body: object = None, method: str = "") -> None:
        headers = {"Authorization": f"Bearer {secret}", "Content-Type": "application/json"}
        content = body if isinstance(body, bytes | None) else json.dumps(body).encode()
        method = method or ("GET" if body is None else "POST")
        self.connection.request(method, f"/v1{path}", content, headers)

    def fetch(
        self, path: str, secret: str, body: object = None, method: str = ""
    ) -> tuple[int, bytes]:
        self.send(path, secret, body, method)
        answer = self.connection.getresponse()
        return answer.status, answer.read()

    def call(self, path: str, secret: str, body: object = None, method: str = "") -> Any:
        status, content = self.fetch(path, secret, body, method)
        if status >= 300:
            raise RuntimeError(f"{path} answered {status}: {content.decode()}")
        return json.loads(content) if content else None

    def run(self, path: str, secret: str, body: object) -> str:
        """Start a job, wait until it has finished, and give its route."""
        job = self.call(path, secret, body)
        while not job["ended_at"]:
            job = self.call(f"/jobs/{job['id']}?wait=30", secret)
        if job["status"] != "finished":
            raise RuntimeError(job["error"])
        return f"/jobs/{job['id']}"


@dataclass(frozen=True)
class Server:
    address: str
    key: str
    pid: int
    folder: Path

    def figure(self, name: str) -> float:
        """One of its metrics."""
        _, text = Client(self.address).fetch("/metrics", self.key)
        return float(re.findall(rf"^riotact_{name} (\S+)", text.decode(), re.MULTILINE)[0])

    def cpu_seconds(self) -> float:
        """Of all its processes, and of those that they have reaped."""
        times = (stat.rpartition(")")[2].split()[11:15] for stat in self._read("stat", ""))
        return sum(int(ticks) for each in times for ticks in each) / os.sysconf("SC_CLK_TCK")

    def peak_megabytes(self, naming: str) -> float:
        """The most memory that any live process with these words in its command has had."""
        peaks = re.findall(r"VmHWM:\s*(\d+)", "".join(self._read("status", naming)))
        return max(map(int, peaks), default=0) * 1024 / 1e6

    def horses(self) -> int:
        """How many children its workers have."""
        return sum(
            len(it.split())
            for it in self._read("task/{pid}/children", "riotact.workers.runtime.worker")
        )

    def _read(self, file: str, naming: str) -> Iterator[str]:
        pids = [str(self.pid)]
        for pid in pids:
            with contextlib.suppress(OSError):  # it has just ended
                pids += Path(f"/proc/{pid}/task/{pid}/children").read_text().split()
                if naming in Path(f"/proc/{pid}/cmdline").read_text():
                    yield Path(f"/proc/{pid}", file.format(pid=pid)).read_text()


@contextlib.contextmanager
def server(workers: int = 2) -> Iterator[Server]:
    """`riotact serve` with its default settings, once every worker is ready."""
    environment = {name: value for name, value in os.environ.items() if "RIOTACT_" not in name}
    with tempfile.TemporaryDirectory() as folder:
        command = [sys.executable, "-P", "-m", "riotact", "serve", "--host", "127.0.0.1"]
        command += ["--port", "0", "--data-dir", folder, "--workers", str(workers)]
        with subprocess.Popen(command, stdout=subprocess.PIPE, text=True, env=environment) as child:
            try:
                assert child.stdout
                lines = (re.search(r"serving at http://(\S+)", line) for line in child.stdout)
                address = next(filter(None, lines))[1]
                key = Path(folder, "admin.key").read_text().strip()
                running = Server(address, key, child.pid, Path(folder))
                while running.figure("workers") < workers:
                    time.sleep(0.1)
                yield running
            finally:
                child.send_signal(signal.SIGINT)


def report(figure: str, target: str, met: bool) -> bool:
    print(f"{figure} (target: {target}){'' if met else '  MISSED'}", flush=True)
    return met
