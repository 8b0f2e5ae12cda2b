"""How quickly an order is answered while other clients wait on long polls.

Starts `riotact serve` on loopback. Each client plays both sides of its own games, an order at a
time, from a script that is valid whatever the dice do.
"""

import argparse
import selectors
import statistics
import sys
import time
from concurrent.futures import ThreadPoolExecutor
from typing import Any

from serving import Client, server

P95_MS = 25
SLOWDOWN = 1.25  # of the last turns' median over the first's, beyond which it is not noise
UNITS = 12  # a side


def scenario(turns: int) -> dict[str, Any]:
    """Two lines that pace up and down, out of each other's reach, and a pair who trade stones."""
    sides = [
        {
            "id": role,
            "role": role,
            "engagement_level": 1,
            "force": {
                "units": [
                    {"id": f"{role}-{row}", "type": kind, "at": f"{column}{row}"}
                    for row in range(1, UNITS + 1)
                ]
                + [{"id": f"{role}-post", "type": post, "at": at}]
            },
        }
        for role, kind, column, post, at in [
            ("mob", "crowd_trained", "B", "punk_slingshot", "K8"),
            ("police", "police_riot", "T", "police_riot", "M8"),
        ]
    ]
    rows = ["." * 24] * 16
    return {"name": "Pacing", "type": "riot", "turns": turns, "map": {"rows": rows}, "sides": sides}


def play(address: str, key: str, turns: int, pause: float) -> list[tuple[int, float]]:
    """The turn of each order, and how long it took."""
    client, timings = Client(address), []
    game = client.call("/games", key, {"scenario": scenario(turns)})
    route, tokens = f"/games/{game['id']}/orders", game["tokens"]
    while game["status"] != "finished":
        turn, [side] = game["turn"], game["awaiting"]
        column = {"mob": "BD", "police": "TV"}[side][turn % 2]
        orders = [
            {"type": "move", "unit": f"{side}-{row}", "to": f"{column}{row}"}
            for row in range(1, UNITS + 1)
        ]
        target = next(unit for unit in game["state"]["units"] if unit["id"] == "police-post")
        if side == "mob" and target["at"]:
            orders.insert(0, {"type": "fire", "unit": "mob-post", "target": "police-post"})
        for order in [*orders, {"type": "end_turn"}]:
            started = time.perf_counter()
            game = client.call(route, tokens[side], {"orders": [order]})
            timings.append((turn, 1000 * (time.perf_counter() - started)))
            time.sleep(pause)
    return timings


class Waiters:
    """Each waits for its turn in a game of its own, and asks again when its wait runs out."""

    def __init__(self, address: str, key: str, count: int) -> None:
        self.selector = selectors.DefaultSelector()
        self.turned_away = 0
        self.stopped = False
        for _ in range(count):
            client = Client(address)
            game = client.call("/games", key, {"scenario": scenario(1)})
            poll = f"/games/{game['id']}?wait=30", game["tokens"]["police"]
            client.send(*poll)
            self.selector.register(client.connection.sock, selectors.EVENT_READ, (client, poll))

    def keep_waiting(self) -> None:
        while not self.stopped:
            for key, _ in self.selector.select(0.2):
                client, poll = key.data
                answer = client.connection.getresponse()
                answer.read()
                self.turned_away += answer.status != 200 or "Retry-After" in answer.headers
                client.send(*poll)


def main() -> None:
    parser = argparse.ArgumentParser(description=__doc__)
    parser.add_argument("--clients", type=int, default=8)
    parser.add_argument("--waiters", type=int, default=200)
    parser.add_argument("--turns", type=int, default=30)
    parser.add_argument("--pause", type=float, default=0, help="seconds between a client's orders")
    size = parser.parse_args()
    with server() as running, ThreadPoolExecutor(size.clients + 1) as pool:
        address, key = running.address, running.key
        waiters = Waiters(address, key, size.waiters)
        waiting = pool.submit(waiters.keep_waiting)
        started, cpu = time.perf_counter(), running.cpu_seconds()
        try:
            games = pool.map(
                lambda _: play(address, key, size.turns, size.pause), range(size.clients)
            )
            timings = [timing for game in games for timing in game]
        finally:
            waiters.stopped = True
        seconds = time.perf_counter() - started
        cpu = running.cpu_seconds() - cpu
        waiting.result()

    times = [ms for _, ms in timings]
    p95 = statistics.quantiles(times, n=20)[-1]
    span = max(1, size.turns // 5)
    first = statistics.median(ms for turn, ms in timings if turn <= span)
    last = statistics.median(ms for turn, ms in timings if turn > size.turns - span)
    print(f"{len(times):,} orders from {size.clients} clients: {len(times) / seconds:.0f} a second")
    print(f"median {statistics.median(times):.1f} ms, p95 {p95:.1f} ms (target: under {P95_MS})")
    print(
        f"median in the first turns {first:.1f} ms, in the last {last:.1f} ms (target: no slower)"
    )
    print(f"CPU of the server and Redis: {1000 * cpu / len(times):.2f} ms an order")
    print(f"{size.waiters} clients waiting, {waiters.turned_away} turned away (target: 0)")
    sys.exit(p95 >= P95_MS or last > first * SLOWDOWN or waiters.turned_away > 0)


if __name__ == "__main__":
    main()
