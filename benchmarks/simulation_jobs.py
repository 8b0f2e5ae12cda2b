"""Simulations through the API: their speed, the queue's cost, and how they scale and share."""

import argparse
import sys
import time
from concurrent.futures import ThreadPoolExecutor

from serving import Client, Server, report, server

import riotact

SECONDS_A_GAME = 10 / 20_000
QUEUE_COST = 0.15
SPEED_UP = 1.7
MEMORY_GROWTH = 1.1  # beyond which it is not noise
SMALL_JOB_SECONDS = 5


def request(games: int) -> dict[str, object]:
    return {"scenario": "demonstration", "games": games, "seed": "benchmark"}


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
            peak = max(peak, running.peak_megabytes("workers.worker"))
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
    games = parser.parse_args().games

    riotact.simulate("demonstration", games=10)  # the library is read by now, as in a worker
    started, cpu = time.perf_counter(), time.process_time()
    direct = riotact.simulate("demonstration", games=games, seed="benchmark")
    alone, cpu_alone = time.perf_counter() - started, time.process_time() - cpu
    with server(workers=1) as running:
        timed(running, 10)  # a worker is still starting when the API first answers
        cpu = running.cpu_seconds()
        one, first = timed(running, games)
        cpu_queued = running.cpu_seconds() - cpu
    with server(workers=2) as running:
        timed(running, 10)
        two, second = timed(running, games)
        less, more = worker_megabytes(running, games // 2), worker_megabytes(running, 5 * games)
        small = small_job_seconds(running)

    print(
        f"{games:,} games, {direct['engine']}: {alone:.1f} s in process, {one:.1f} s on one worker"
    )
    print(f"CPU: {cpu_alone:.1f} s in process, {cpu_queued:.1f} s in the server and Redis")
    most, cost = games * SECONDS_A_GAME, one / alone - 1
    same = direct["wins"] == first["wins"] == second["wins"]
    met = [
        report(f"{two:.1f} s on two workers", f"under {most:g}", two < most),
        report(f"The queue costs {cost:.1%}", f"under {QUEUE_COST:.0%}", cost < QUEUE_COST),
        report(f"Two workers are {one / two:.2f} times one", f"{SPEED_UP}", one / two >= SPEED_UP),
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
