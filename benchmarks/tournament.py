"""A Swiss of bots, run unattended through the API of a server that this starts on loopback."""

import argparse
import json
import os
import sys
import time
from collections import Counter

from serving import server

from riotact.cli.tournament.client import Client, TournamentClient
from riotact.sources import open_source

TARGET_SECONDS = 60  # for 256 entrants and 8 rounds, on two cores
PATIENCE_SECONDS = 1_800


def main() -> int:
    parser = argparse.ArgumentParser(description=__doc__)
    parser.add_argument("--entrants", type=int, default=256)
    parser.add_argument("--rounds", type=int, default=8)
    parser.add_argument("--workers", type=int, default=2)
    parser.add_argument("--scenario", default="demonstration", help="a library id, or a file")
    options = parser.parse_args()

    with server(options.workers) as running:
        met = measure(f"http://{running.address}", running.key, options)
    used = os.times()
    print(f"CPU of the server, with its start: {used.children_user + used.children_system:.1f} s")
    return 0 if met else 1


def measure(url: str, key: str, options: argparse.Namespace) -> bool:
    scenario = open_source(options.scenario).data
    started = time.monotonic()
    settings = {"name": "Benchmark", "rounds": options.rounds, "scenarios": [scenario]}
    made = Client(url, key).post(dict, "tournaments", body={**settings, "seed": "benchmark"})
    event = TournamentClient(url, key, made["id"])
    for number in range(options.entrants):
        event.post(dict, "entrants", body={"name": f"Bot {number}", "bot": "scripted"})
    event.post(dict, "start")
    while event.get(dict, wait=30)["status"] != "finished":
        if time.monotonic() > started + PATIENCE_SECONDS:
            sys.exit(json.dumps(event.get(dict)["waiting_for"]))
    standings = event.get(dict, "standings")["items"]
    seconds = time.monotonic() - started

    pairings = [pairing for each in event.every(dict, "rounds") for pairing in each["pairings"]]
    games = [game for pairing in pairings for game in pairing["games"]]
    meetings = Counter(frozenset((each["first"], each["second"])) for each in pairings)
    repeats = meetings.total() - len(meetings)
    whole = (
        len(games) == options.entrants // 2 * 2 * options.rounds
        and all(game["has_record"] for game in games)
        and sum(item["points"] for item in standings) == len(pairings)
    )
    print(f"{options.entrants} entrants, {options.rounds} rounds, {len(games):,} games")
    print(f"Every game played and scored: {'yes' if whole else 'NO'}. Repeated pairings: {repeats}")
    print(f"From creation to final standings: {seconds:.1f} s (target: under {TARGET_SECONDS} s)")
    return whole and not repeats and seconds < TARGET_SECONDS


if __name__ == "__main__":
    sys.exit(main())
