"""The bots' strength over the library, with sides swapped: `scripted` against a `random` that never
escalates, and `search` against `scripted`. Every way of sharing a scenario's sides between the two
bots is played equally often, so two bots of equal strength would each win half."""

import argparse
import os
import sys
import time
from itertools import product
from multiprocessing import Pool

from riotact.lab.seating import count_wins
from riotact.lab.statistics import proportion
from riotact.lab.studies import engine_kind
from riotact.scenarios.catalogue import LIBRARY
from riotact.scenarios.reader import Document
from riotact.scenarios.resolution import resolve_scenario

TARGETS = {("scripted", "random"): 0.90, ("search", "scripted"): 0.65}


def contest(task):
    """The decided games that each bot won in one scenario."""
    name, pair, games, options = task
    scenario = resolve_scenario(Document(name))
    sides = [side["id"] for side in scenario["sides"]]
    seatings = [each for each in product(pair, repeat=len(sides)) if len(set(each)) == 2]
    doctrine = {"random": {"escalate_to": 0}, "search": {"playouts": options.playouts}}
    won = dict.fromkeys(pair, 0)
    for seating in seatings:
        bots = dict(zip(sides, seating, strict=True))
        doctrines = {side: doctrine.get(bot, {}) for side, bot in bots.items()}
        setting = {"scenario": scenario, "bots": bots, "doctrines": doctrines}
        share = -(-games // len(seatings))
        for side, wins in count_wins(setting, f"{options.seed}/{name}", 0, share).items():
            won[bots[side]] += wins
    return name, *won.values()


def main():
    parser = argparse.ArgumentParser(description=__doc__)
    parser.add_argument("--games", type=int, default=240, help="against random, in each scenario")
    parser.add_argument("--search-games", type=int, default=12, help="of search, in each scenario")
    parser.add_argument("--playouts", type=int, default=200, help="for each decision of search")
    parser.add_argument("--seed", default="bots")
    parser.add_argument("--jobs", type=int, default=os.cpu_count())
    options = parser.parse_args()

    started, missed = time.perf_counter(), False
    with Pool(options.jobs) as pool:
        for (pair, target), games in zip(
            TARGETS.items(), [options.games, options.search_games], strict=True
        ):
            if not games:
                continue
            print(f"{pair[0]} against {pair[1]}")
            tasks = [(name, pair, games, options) for name in LIBRARY.ids("scenario")]
            wins = decided = 0
            for name, won, lost in pool.imap(contest, tasks):
                print(f"  {name:18} {won:4} to {lost}", flush=True)
                wins, decided = wins + won, decided + won + lost
            rate = proportion(wins, decided)
            print(
                f"  {pair[0]} wins {rate['rate']:.1%} of {decided:,} decided games "
                f"({rate['low']:.1%} to {rate['high']:.1%}; target: at least {target:.0%})"
            )
            missed = missed or rate["rate"] < target
    used = os.times()
    print(
        f"{time.perf_counter() - started:.0f} s "
        f"({used.children_user + used.children_system:.0f} s of CPU), {engine_kind()}"
    )
    return 1 if missed else 0


if __name__ == "__main__":
    sys.exit(main())
