"""Simulations through the API: their speed, the queue's cost, and how they scale and share."""

import argparse
import sys
import time
from concurrent.futures import ThreadPoolExecutor
from statistics import median

from serving import Client, Server, report, server

import riotact

SECONDS_A_GAME = 10 / 20_000
QUEUE_COST = 0.15
SPEED_UP = 1.7
MEMORY_GROWTH = 1.1  # beyond which it is not noise
SMALL_JOB_SECONDS = 5


def request(games: int) -> dict[str, object]:
    return {"scenario": "demonstration", "games": games, "seed": "benchmark"}


def in_process(games: int) -> tuple[float, dict]:
    started = time.perf_counter()
    result = riotact.simulate("demonstration", games=games, seed="benchmark")
    return time.perf_counter() - started, result


def timed(running: Server, games: int) -> tuple[float, dict]:
    client, started = Client(running.address), time.perf_counter()
    job = client.run("/simulations", running.key, request(games))
    result = client.call(f"{job}/result", running.key)
    return time.perf_counter() - started, result


def worker_megabytes(running: Server, games: int) -> float:
    peak = 0.0
    with ThreadPoolExecutor() as pool:
        job = pool.submit(timed, running, games)
        while not job.done():
            peak = max(peak, running.peak_megabytes("riotact.workers.runtime.worker"))
            time.sleep(0.05)
        job.result()
    return peak


def small_job_seconds(running: Server) -> float:
    client = Client(running.address)
    huge = f"/jobs/{client.call('/simulations', running.key, request(10**7))['id']}"
    time.sleep(5)  # until its chunks have their full size
    seconds = max(timed(running, 100)[0] for _ in range(3))
    assert client.call(huge, running.key)["status"] == "running"
    client.call(huge, running.key, method="DELETE")
    return seconds


def main() -> None:
    parser = argparse.ArgumentParser(description=__doc__)
    parser.add_argument("--games", type=int, default=20_000)
    parser.add_argument("--rounds", type=int, default=9, help="the median is reported")
    options = parser.parse_args()
    games = options.games

    in_process(10)  # the library is read by now, as in a worker
    with server(workers=1) as single, server(workers=2) as double:
        for running in single, double:
            timed(running, 10)  # a worker is still starting when the API first answers
        # Turn about, since a shared machine's speed drifts by more than the queue costs.
        rounds = [
            (in_process(games), timed(single, games), timed(double, games))
            for _ in range(options.rounds)
        ]
        less, more = worker_megabytes(double, games // 2), worker_megabytes(double, 5 * games)
        small = small_job_seconds(double)

    times = [[seconds for seconds, _ in each] for each in rounds]
    results = [result for each in rounds for _, result in each]
    print(f"{games:,} games, {results[0]['engine']}: seconds in process, on one worker, on two")
    for each in times:
        print(*(f"{seconds:6.2f}" for seconds in each))
    most, seconds = games * SECONDS_A_GAME, median(two for _, _, two in times)
    cost = median(one / alone - 1 for alone, one, _ in times)
    speed_up = median(one / two for _, one, two in times)
    same = all(result["wins"] == results[0]["wins"] for result in results)
    met = [
        report(f"{seconds:.1f} s on two workers", f"under {most:g}", seconds < most),
        report(f"The queue costs {cost:.1%}", f"under {QUEUE_COST:.0%}", cost < QUEUE_COST),
        report(f"Two workers are {speed_up:.2f} times one", f"{SPEED_UP}", speed_up >= SPEED_UP),
        report(
            f"A worker has {less:.0f} MB, and {more:.0f} MB at ten times the games",
            "the same",
            more <= less * MEMORY_GROWTH,
        ),
        report(
            f"100 games behind ten million took {small:.1f} s",
            f"within {SMALL_JOB_SECONDS}",
            small <= SMALL_JOB_SECONDS,
        ),
        report(f"The counts {'agree' if same else 'differ'}", "agree", same),
    ]
    sys.exit(not all(met))


if __name__ == "__main__":
    main()
