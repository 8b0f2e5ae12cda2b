"""How long one key's work keeps others waiting, and how soon a cancel frees the workers."""

import argparse
import sys
import time
from collections.abc import Callable

from serving import Client, Server, report, server

from riotact.data.limits import MAP_COLUMNS, MAP_ROWS, TURNS
from riotact.scenarios.catalogue import LIBRARY
from riotact.scenarios.reader import Document
from riotact.scenarios.resolution import resolve_scenario
from riotact.service.work.export import SCENARIOS

REPLY_SECONDS = 3
CANCEL_SECONDS = 3
SMALL_JOB_SECONDS = 5
FLOOD = 100
ROUNDS = 3


class Key:
    def __init__(self, running: Server) -> None:
        self.address = running.address
        self.secret = self.client.call("/keys", running.key, {"name": "Benchmark"})["secret"]

    @property
    def client(self) -> Client:
        """A new one, since the server closes a connection that stands idle."""
        return Client(self.address)

    def start(self, route: str, body: object) -> str:
        """Gives the route of what it made."""
        made = self.client.call(route, self.secret, body)["id"]
        return f"{route if route == '/games' else '/jobs'}/{made}"

    def status(self, route: str) -> str:
        return self.client.call(route, self.secret)["status"]

    def delete(self, route: str) -> None:
        self.client.call(route, self.secret, method="DELETE")

    def reply_seconds(self) -> float:
        """From the end of a person's turn until the bot has played its own."""
        request = {"scenario": "demonstration", "bots": {"police": "scripted"}}
        game = self.client.call("/games", self.secret, request)
        route, seat = f"/games/{game['id']}", game["tokens"]["mob"]
        self._await_turn(route, seat)
        started = time.perf_counter()
        self.client.call(f"{route}/orders", seat, {"orders": [{"type": "end_turn"}]})
        self._await_turn(route, seat)
        return time.perf_counter() - started

    def small_job_seconds(self) -> float:
        started = time.perf_counter()
        self.client.run("/simulations", self.secret, {"scenario": "demonstration", "games": 2})
        return time.perf_counter() - started

    def _await_turn(self, route: str, seat: str) -> None:
        while self.client.call(f"{route}?wait=30", seat)["awaiting"] != ["mob"]:
            pass


def seconds_until(condition: Callable[[], bool]) -> float:
    started = time.perf_counter()
    while not condition():
        time.sleep(0.02)
    return time.perf_counter() - started


def within(what: str, times: list[float], most: float) -> bool:
    return report(f"  {what} {max(times):.1f} s", f"within {most}", max(times) <= most)


def beside_jobs(running: Server, route: str, body: object, copies: int) -> list[bool]:
    """The first wait of a round begins as the jobs do, when it is longest."""
    busy, other = Key(running), Key(running)
    waits = [other.reply_seconds, busy.reply_seconds, other.small_job_seconds]
    times: list[list[float]] = [[] for _ in waits]
    cancels = []
    for first in range(ROUNDS):
        jobs = [busy.start(route, body) for _ in range(copies)]
        seconds_until(lambda: busy.status(jobs[-1]) != "queued")  # noqa: B023
        for index in range(first, first + len(waits)):
            times[index % len(waits)].append(waits[index % len(waits)]())
        if busy.status(jobs[-1]) != "running":
            raise RuntimeError("The work ended too soon to hold anything up.")
        for job in jobs:
            busy.delete(job)
        cancels.append(seconds_until(lambda: not running.horses()))
    return [
        within("A bot replies to another key in", times[0], REPLY_SECONDS),
        within("A bot replies to the same key in", times[1], REPLY_SECONDS),
        within("Another key's two games take", times[2], SMALL_JOB_SECONDS),
        within("A cancel frees the workers in", cancels, CANCEL_SECONDS),
    ]


def beside_flood(running: Server, scenario: dict) -> list[bool]:
    busy, other = Key(running), Key(running)
    timed = {"scenario": scenario, "clock": {"seconds": 1, "on_expiry": "bot"}}
    games = [busy.start("/games", timed) for _ in range(FLOOD)]
    seconds_until(lambda: running.figure("timers_due") > FLOOD / 10)
    replies = [other.reply_seconds() for _ in range(ROUNDS)]
    jobs = [other.small_job_seconds() for _ in range(ROUNDS)]
    if any(busy.status(game) == "finished" for game in games):
        raise RuntimeError("The games ended too soon to hold anything up.")
    for game in games:
        busy.delete(game)
    seconds_until(lambda: not running.figure("timers_due"))
    return [
        within("A bot replies to another key in", replies, REPLY_SECONDS),
        within("Another key's two games take", jobs, SMALL_JOB_SECONDS),
    ]


def enlarged(scenario: dict, number: int) -> dict:
    """On the largest map, which repeats its own. No two are alike, so each has to be drawn."""
    rows = scenario["map"]["rows"]
    wide = [(row * MAP_COLUMNS)[:MAP_COLUMNS] for row in rows]
    further = [wide[(number + n) % len(wide)] for n in range(MAP_ROWS - len(wide) - 1)]
    last = "." * number + "#" * (MAP_COLUMNS - number)
    large = scenario["map"] | {"rows": [*wide, *further, last]}
    return scenario | {"id": f"large-{number}", "name": f"Large {number}", "map": large}


def main() -> None:
    parser = argparse.ArgumentParser(description=__doc__)
    parser.add_argument("--workers", type=int, default=2)
    workers = parser.parse_args().workers

    with server(workers) as running:
        stored = Client(running.address).call("/scenarios/demonstration", running.key)
        scenario = resolve_scenario(Document(stored), LIBRARY)
        long = scenario | {"turns": TURNS}
        search = {"scenario": long, "games": 100, "bots": {"mob": "search", "police": "search"}}
        maps = {"to": "vassal", "scenarios": [enlarged(scenario, n) for n in range(SCENARIOS)]}
        print(f"The worst of {ROUNDS} rounds, with --workers {workers}")
        print("Beside a job of the search bot that has a game for every worker")
        met = beside_jobs(running, "/simulations", search, copies=1)
        print(f"Beside {FLOOD} games on a one-second clock")
        met += beside_flood(running, long)
        print(f"Beside an export of {SCENARIOS} of the largest maps for every worker")
        met += beside_jobs(running, "/exports", maps, copies=workers)
    sys.exit(not all(met))


if __name__ == "__main__":
    main()
