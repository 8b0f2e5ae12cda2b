"""Mixed requests at a steady rate beside a simulation, and the cost of a large batch."""

import argparse
import random
import statistics
import sys
import time
from collections.abc import Iterator
from concurrent.futures import ThreadPoolExecutor

from orders import UNITS, scenario
from serving import Client, Server, report, server

CLIENTS = 20
KEPT_UP = 0.99  # of the rate asked for
BATCH_GROWTH = 12
BATCH_MEGABYTES = 100
ORDERS_SENT = 50  # of each record, so that 10,000 fit in one body
FORCE = {"role": "police", "points": 100, "package": "small_standard"}


def requests(client: Client, key: str, simulation: str) -> Iterator[None]:
    """One request at each step: two in five are orders, and the rest are reads and validations."""
    chance = random.Random(key)
    while True:
        game = client.call("/games", key, {"scenario": scenario(10)})
        route, tokens = f"/games/{game['id']}", game["tokens"]
        yield
        while game["status"] != "finished":
            [side] = game["awaiting"]
            seat, column = tokens[side], {"mob": "BD", "police": "TV"}[side][game["turn"] % 2]
            rows = range(1, UNITS + 1)
            moves = [{"type": "move", "unit": f"{side}-{n}", "to": f"{column}{n}"} for n in rows]
            for order in [*moves, {"type": "end_turn"}]:
                game = client.call(f"{route}/orders", seat, {"orders": [order]})
                yield
                others = [
                    (route, seat),
                    (f"{route}/events?after={max(0, game['last_event'] - 5)}", seat),
                    (f"{route}/legal?unit={side}-post", seat),
                    ("/me", seat),
                    ("/changes", key),
                    ("/games", key),
                    ("/scenarios", key),
                    ("/scenarios/demonstration", key),
                    ("/forces/validate", key, FORCE),
                    simulation,
                ]
                for other in chance.sample(others, chance.choice([1, 2])):
                    client.call(*other)
                    yield


def mixed(running: Server, rate: int, seconds: int) -> list[bool]:
    admin = Client(running.address)
    job = admin.call("/simulations", running.key, {"scenario": "demonstration", "games": 10**7})
    simulation = f"/jobs/{job['id']}", running.key
    keys = [admin.call("/keys", running.key, {"name": "Load"})["secret"] for _ in range(CLIENTS)]
    began, errors = time.perf_counter() + 0.5, []

    def keep_pace(number: int) -> list[float]:
        """Each time runs from when the request was due, so a backlog shows."""
        steps, times = None, []
        for index in range(number, rate * seconds, CLIENTS):
            due = began + index / rate
            time.sleep(max(0, due - time.perf_counter()))
            steps = steps or requests(Client(running.address), keys[number], simulation)
            try:
                next(steps)
            except Exception as error:
                errors.append(error)
                steps = None
            times.append(1000 * (time.perf_counter() - due))
        return times

    with ThreadPoolExecutor(CLIENTS) as pool:
        times = [ms for each in pool.map(keep_pace, range(CLIENTS)) for ms in each]
    held = len(times) / (time.perf_counter() - began)
    played = Client(running.address).call(*simulation, method="DELETE")["progress"]["done"]
    cuts = statistics.quantiles(times, n=100)
    print(
        f"{len(times):,} requests: median {cuts[49]:.1f} ms, p95 {cuts[94]:.1f}, p99 {cuts[98]:.1f}"
    )
    print(*errors[:3], sep="\n", end="\n" if errors else "")
    return [
        report(f"{held:.1f} requests a second", f"{rate}", held >= rate * KEPT_UP),
        report(f"{len(errors)} errors", "0", not errors),
        report(f"{played:,} games simulated meanwhile", "some", played > 0),
    ]


def batches(running: Server, size: int, samples: int) -> list[bool]:
    """Each record is a whole game of `demonstration`. Bots play on from the orders sent."""
    client, key = Client(running.address), running.key
    seeds = [
        {"scenario": "demonstration", "dice": {"seed": n}, "finish": "bots"} for n in range(samples)
    ]
    job = client.run("/adjudications", key, {"records": seeds})
    rulings = client.call(f"{job}/result?events=false", key)["items"]
    games = [
        it | {"orders": ruling["record"]["orders"][:ORDERS_SENT]}
        for it, ruling in zip(seeds, rulings, strict=True)
    ]

    def measure(count: int) -> tuple[float, float]:
        body = {"records": [games[n % samples] for n in range(count)]}
        before, started = running.figure("store_bytes"), time.perf_counter()
        client.run("/adjudications", key, body)
        return time.perf_counter() - started, (running.figure("store_bytes") - before) / 1e6

    (small, _), (large, megabytes) = measure(size // 10), measure(size)
    orders = statistics.mean(len(ruling["record"]["orders"]) for ruling in rulings)
    print(
        f"{size // 10:,} records: {small:.1f} s. {size:,}: {large:.1f} s. {orders:.0f} orders each"
    )
    return [
        report(
            f"{large / small:.1f} times as long",
            f"at most {BATCH_GROWTH}",
            large <= BATCH_GROWTH * small,
        ),
        report(
            f"{megabytes:.1f} MB added to Redis",
            f"under {BATCH_MEGABYTES}",
            megabytes < BATCH_MEGABYTES,
        ),
    ]


def main() -> None:
    parser = argparse.ArgumentParser(description=__doc__)
    parser.add_argument("--rate", type=int, default=200, help="requests a second")
    parser.add_argument("--seconds", type=int, default=60, help="0 skips the mixed requests")
    parser.add_argument("--records", type=int, default=10_000, help="0 skips the batches")
    size = parser.parse_args()
    with server() as running:
        met = mixed(running, size.rate, size.seconds) if size.seconds else []
        met += batches(running, size.records, 20) if size.records else []
    sys.exit(not all(met))


if __name__ == "__main__":
    main()
