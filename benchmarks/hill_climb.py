"""A second search for each side's strongest legal force, which shares nothing with the audit's but
the bots and the validator. It trades units for others, keeps the trade that wins most, and at last
plays its force and the stock one on fresh seeds."""

import argparse
import os
import sys
from collections import Counter
from functools import partial
from itertools import islice
from multiprocessing import Pool
from random import Random

from riotact import InvalidDocument
from riotact.lab.seating import count_wins
from riotact.scenarios.catalogue import LIBRARY
from riotact.scenarios.reader import Document
from riotact.scenarios.resolution import resolve_scenario
from riotact.scenarios.terms import terms_of
from riotact.scenarios.validation import with_forces

TARGET = 0.20
STARTS = ("arrives", "aboard", "hidden")
TRADES, FINALISTS = 12, 3  # in each round
STARTING_FORCES = 20
FIRST_LOOK, SECOND_LOOK = 50, 200  # games


def kit(unit):
    return unit["type"], *unit.get("equipment", [])


def described(units):
    counts = Counter("+".join(kit(unit)) for unit in units)
    return ", ".join(f"{count} {name}" for name, count in counts.most_common())


class Climb:
    def __init__(self, reference, side, seed):
        self.scenario, self.side = resolve_scenario(Document(reference)), side
        self.terms = terms_of(self.scenario, side)
        self.seed = f"{seed}/{reference}/{side}"
        self.rng = Random(self.seed)
        rules, prices = self.scenario["ruleset"], self.terms["prices"]
        self.types = [name for name in prices if name in rules["units"]]
        self.items = {name: it for name, it in rules["equipment"].items() if name in prices}

    def price(self, units):
        return sum(self.terms["prices"].get(name, 0) for unit in units for name in kit(unit))

    def bring(self, units):
        """The scenario with that force, or None if it is refused."""
        force = {"role": self.terms["role"], "units": units}
        try:
            return with_forces(self.scenario, {self.side: force})
        except InvalidDocument:
            return None

    def wins(self, scenario, games, seed):
        setting = {"scenario": scenario, "bots": {}}
        return count_wins(setting, f"{self.seed}/{seed}", 0, games)[self.side] / games

    def trade(self, units):
        """Sells some units that start alike, and buys as many as it may of one kind instead."""
        rng = self.rng
        first = rng.choice(units)
        start = {key: first[key] for key in STARTS if key in first}
        alike = [unit for unit in units if all(unit.get(key) == start.get(key) for key in STARTS)]
        if rng.random() < 0.5:
            alike = [unit for unit in alike if kit(unit) == kit(first)]
        sold = rng.sample(range(len(alike)), min(len(alike), rng.choice([1, 1, 2, 3, 5, 99])))
        sold = [alike[index] for index in sold]
        rest = [unit for unit in units if not any(unit is other for other in sold)]

        new = {"type": rng.choice(self.types), **start}
        carried = [name for name, item in self.items.items() if new["type"] in item["carriers"]]
        if carried and rng.random() < 0.3:
            new["equipment"] = [rng.choice(carried)]
        squares = [{"at": unit["at"]} for unit in sold if "at" in unit]
        unspent = self.terms["limit"] - self.price(self.terms["kept"] + units)
        most, even = (
            min(60, points // max(1, self.price([new])))
            for points in (self.price(sold) + unspent, self.price(sold))
        )
        for count in sorted({most, even, even // 2, 1} - {0}, reverse=True):
            traded = rest + [new | place for place in (squares + [{}] * count)[:count]]
            if scenario := self.bring(traded):
                return traded, scenario
        return None

    def wandered(self, trades):
        """Where that many trades lead from the stock force, if each is made blindly."""
        force = self.terms["stock"]["units"], self.scenario
        for _ in range(trades):
            force = self.trade(force[0]) or force
        return force

    def strongest(self, rounds, wander):
        starts = [self.wandered(wander) for _ in range(STARTING_FORCES if wander else 1)]
        best = max(starts, key=lambda it: self.wins(it[1], FIRST_LOOK, "start"))
        for number in range(rounds):
            trades = (self.trade(best[0]) for _ in range(4 * TRADES))
            field = list(islice(filter(None, trades), TRADES))
            field.sort(key=lambda it, n=number: -self.wins(it[1], FIRST_LOOK, f"first/{n}"))
            field = [best, *field[:FINALISTS]]
            best = max(field, key=lambda it, n=number: self.wins(it[1], SECOND_LOOK, f"then/{n}"))
        return best


def climb(options, task):
    search = Climb(*task, options.seed)
    units, scenario = search.strongest(options.rounds, options.wander)
    stock, found = (search.wins(it, options.games, "fresh") for it in (search.scenario, scenario))
    return *task, stock, found - stock, described(units)


def main():
    parser = argparse.ArgumentParser(description=__doc__)
    parser.add_argument("scenarios", nargs="*", default=LIBRARY.ids("scenario"))
    parser.add_argument("--revision", default="", help="such as @1")
    parser.add_argument("--rounds", type=int, default=10)
    parser.add_argument("--wander", type=int, default=0, help="start so many blind trades away")
    parser.add_argument("--games", type=int, default=2_000, help="on the fresh seeds")
    parser.add_argument("--seed", default="climb")
    parser.add_argument("--jobs", type=int, default=os.cpu_count())
    options = parser.parse_args()

    sides = [
        (name + options.revision, side["id"])
        for name in options.scenarios
        for side in resolve_scenario(Document(name + options.revision))["sides"]
    ]
    gains = []
    with Pool(options.jobs) as pool:
        for name, side, stock, gain, force in pool.imap(partial(climb, options), sides):
            print(f"{name:20} {side:12} {stock:4.0%} {100 * gain:+5.1f}  {force}", flush=True)
            gains.append(gain)
    over = sum(gain > TARGET for gain in gains)
    print(f"The greatest gain is {100 * max(gains):.1f} wins in 100 (target: {100 * TARGET:.0f}).")
    print(f"{over} of {len(gains)} sides are over it.")
    return 1 if over else 0


if __name__ == "__main__":
    sys.exit(main())
