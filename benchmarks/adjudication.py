"""Ruling on whole records, from Python and through the API, beside another install."""

import argparse
import json
import os
import statistics
import subprocess
import sys
import tempfile
import time
from collections.abc import Callable
from functools import partial
from pathlib import Path
from typing import Any

from serving import Client, Server, report, server

import riotact

GAMES = 50  # different ones, which a batch repeats
CALL, BATCH, READ, READ_BARE = "adjudicate", "batch", "read back", "read back, no events"
TARGETS = {CALL: 2.5, BATCH: 3.0, READ: 3.0}  # times as fast as release 0.1.0
STORED, STORED_GROWTH = "stored", 1.1

Figures = dict[str, float]  # milliseconds, or bytes, for each record


def write_records(folder: Path) -> None:
    """Whole games of `demonstration`, each player-turn sent together, in both forms."""
    named = []
    for number in range(GAMES):
        start = {"scenario": "demonstration@1", "dice": {"seed": f"game {number}"}}
        played: Any = riotact.adjudicate(start | {"finish": "bots"})
        for order in (orders := played["record"]["orders"]):
            del order["bot"]
        named.append(start | {"orders": orders})
    complete = [riotact.adjudicate(record)["record"] for record in named]
    (folder / "named.json").write_text(json.dumps(named))
    (folder / "complete.json").write_text(json.dumps(complete))


def calls(records: list[Any], clock: Callable[[], float]) -> tuple[float, list[str]]:
    """The milliseconds of each, and their digests."""
    riotact.adjudicate(records[0])
    started, digests = clock(), []
    for record in records:
        ruling: Any = riotact.adjudicate(record)
        assert ruling["status"] == "finished" and ruling["events"], ruling["refusals"]
        digests.append(ruling["record"]["digest"])
    return 1000 * (clock() - started) / len(records), digests


def pages(running: Server, job: str, events: bool, size: int) -> list[bytes]:
    """Unparsed, so that the client's time does not count."""
    client, found, cursor = Client(running.address), [], 0
    while cursor < size:
        query = f"events={str(events).lower()}&cursor={cursor}"
        status, page = client.fetch(f"{job}/result?{query}", running.key)
        assert status == 200, page
        found.append(page)
        cursor = int(json.loads(page[page.rindex(b":") + 1 :].rstrip(b"}\n")) or size)
    return found


def batch(running: Server, records: list[Any], digests: list[str], size: int, cpu: bool) -> Figures:
    clock = running.cpu_seconds if cpu else time.perf_counter
    figures: Figures = {}

    def timed(name: str, work: Callable[[], Any]) -> Any:
        started, outcome = clock(), work()
        figures[name] = 1000 * (clock() - started) / size
        return outcome

    body = json.dumps({"records": [records[n % GAMES] for n in range(size)]}).encode()
    before = running.figure("store_bytes")
    job = timed(BATCH, partial(Client(running.address).run, "/adjudications", running.key, body))
    figures[STORED] = (running.figure("store_bytes") - before) / size
    for name, events in [(READ, True), (READ_BARE, False)]:
        found = timed(name, partial(pages, running, job, events, size))
        read = (
            (ruling["record"]["digest"], bool(ruling["events"]))
            for page in found
            for ruling in json.loads(page)["items"]
        )
        assert list(read) == [(digests[n % GAMES], events) for n in range(size)]
    return figures


def measure(folder: Path, size: int, cpu: bool) -> dict[str, Any]:
    """One round in this install: the figures of each form of record, and the games' digests."""
    forms = {file.stem: json.loads(file.read_text()) for file in sorted(folder.glob("*.json"))}
    figures: dict[str, Figures] = {}
    for form, records in forms.items():
        each, digests = calls(records, time.process_time if cpu else time.perf_counter)
        figures[form] = {CALL: each}
    with server() as running:
        batch(running, forms["named"], digests, 20, cpu)  # to load what is loaded on first use
        for form, records in forms.items():
            figures[form] |= batch(running, records, digests, size, cpu)
    return {"figures": figures, "digests": digests}


def run(python: str, *arguments: str) -> str:
    """This file in another install."""
    environment = {name: value for name, value in os.environ.items() if name != "PYTHONPATH"}
    command = [python, __file__, *arguments]
    return subprocess.check_output(command, text=True, env=environment)


def compare(ours: list[Any], theirs: list[Any]) -> list[bool]:
    """Each figure is the median of the rounds. A ratio is that of rounds that ran side by side."""
    met = []
    for form, figures in ours[0]["figures"].items():
        for name in figures:
            own, other = ([it["figures"][form][name] for it in each] for each in (ours, theirs))
            unit, digits = ("bytes", 0) if name == STORED else ("ms", 2)
            text = f"{form}, {name}: {statistics.median(own):,.{digits}f} {unit} a record"
            if not other:
                print(text)
                continue
            ratio = statistics.median(b / a for a, b in zip(own, other, strict=True))
            text += f", against {statistics.median(other):,.{digits}f}"
            if name == STORED:
                most = f"at most {STORED_GROWTH} times"
                met.append(report(text, most, ratio * STORED_GROWTH >= 1))
            elif name in TARGETS:
                text += f": {ratio:.1f} times as fast"
                met.append(report(text, str(TARGETS[name]), ratio >= TARGETS[name]))
            else:
                print(f"{text}: {ratio:.1f} times as fast")
    if theirs:
        same = sum(a == b for a, b in zip(ours[0]["digests"], theirs[0]["digests"], strict=True))
        met.append(report(f"{same} of {GAMES} games have the same digest", "all", same == GAMES))
    return met


def main() -> None:
    parser = argparse.ArgumentParser(description=__doc__)
    parser.add_argument("--against", metavar="PYTHON", help="of release 0.1.0, for the targets")
    parser.add_argument("--records", type=int, default=1_000, help="in a batch")
    parser.add_argument("--rounds", type=int, default=3)
    parser.add_argument("--cpu", action="store_true", help="CPU time, for a busy machine")
    parser.add_argument("--write", type=Path, help=argparse.SUPPRESS)
    parser.add_argument("--measure", type=Path, help=argparse.SUPPRESS)
    asked = parser.parse_args()
    if asked.write:
        return write_records(asked.write)
    if asked.measure:
        return print(json.dumps(measure(asked.measure, asked.records, asked.cpu)))

    ours: list[Any] = []
    theirs: list[Any] = []
    installs = [(sys.executable, ours), *([(asked.against, theirs)] if asked.against else [])]
    with tempfile.TemporaryDirectory() as folder:
        run(installs[-1][0], "--write", folder)  # the older one, whose records both can read
        options = ["--measure", folder, "--records", str(asked.records), *["--cpu"] * asked.cpu]
        for _ in range(asked.rounds):
            for python, rounds in installs:
                rounds.append(json.loads(run(python, *options)))
            installs.reverse()
    sys.exit(not all(compare(ours, theirs)))


if __name__ == "__main__":
    main()
