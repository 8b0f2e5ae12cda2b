"""Random play of every library scenario, with each optional rule alone and all together, and of
small generated scenarios. It checks the invariants of tests/engine/invariants.py, and the target is
that no game breaks one."""

import argparse
import os
import sys
import time
import traceback
from functools import cache
from itertools import product
from multiprocessing import Pool
from pathlib import Path

sys.path.append(str(Path(__file__).resolve().parents[1]))  # last, so an installed engine is used

from riotact.engine.compiled import is_compiled
from riotact.scenarios.catalogue import LIBRARY
from riotact.scenarios.reader import Document
from riotact.scenarios.resolution import resolve_scenario
from tests.engine.arenas import VARIANTS, arena, with_options
from tests.engine.invariants import play

TARGET = 100_000
SETTINGS = [*product(LIBRARY.ids("scenario"), VARIANTS), *[("arena", "any")] * 30]


@cache
def _library(name, variant):
    return with_options(name, VARIANTS[variant])


def play_game(number):
    """How many orders it took, and what went wrong if anything did."""
    name, variant = SETTINGS[number % len(SETTINGS)]
    try:
        small = name == "arena"
        scenario = resolve_scenario(Document(arena(number))) if small else _library(name, variant)
        orders, _ = play(scenario, str(number), busy=4, thorough=number % 101 == 0)
    except Exception:
        return 0, f"Game {number} ({name}, {variant}):\n{traceback.format_exc()}"
    return len(orders), None


def main():
    parser = argparse.ArgumentParser(description=__doc__)
    parser.add_argument("--games", type=int, default=TARGET)
    parser.add_argument("--first", type=int, default=0, help="the number of the first game")
    parser.add_argument("--jobs", type=int, default=os.cpu_count())
    options = parser.parse_args()

    started, orders, failures = time.perf_counter(), 0, 0
    numbers = range(options.first, options.first + options.games)
    with Pool(options.jobs) as pool:
        for done, (given, failure) in enumerate(pool.imap_unordered(play_game, numbers, 20), 1):
            orders += given
            failures += failure is not None
            if failure:
                print(failure, file=sys.stderr)
            if done % 5_000 == 0:
                print(f"{done:,} games so far", file=sys.stderr)
    used, engine = os.times(), "compiled" if is_compiled() else "interpreted"
    print(
        f"{options.games:,} games and {orders:,} orders, {engine}, "
        f"in {time.perf_counter() - started:.0f} s "
        f"({used.children_user + used.children_system:.0f} s of CPU)"
    )
    print(f"Games that broke an invariant: {failures} (target: 0 in {TARGET:,})")
    return 1 if failures else 0


if __name__ == "__main__":
    sys.exit(main())
