"""Whether any one unit type is a bargain. The legal force with the most of each type, and each
medium package of its role, meet the same opponents at equal points: the other role's medium
packages, on each proving ground. The seeds are not those of the fit.

A force's lead is how many more games in 100 it wins. It is held to the target twice: over all the
grounds against each package, and on each ground against the package that does best there."""

import argparse
import os
import sys
import time
from itertools import product
from multiprocessing import Pool
from statistics import mean

from riotact.lab.proving import featuring, fieldable, most_of, proving_grounds, with_forces
from riotact.lab.seating import count_wins
from riotact.lab.studies import engine_kind
from riotact.scenarios.catalogue import LIBRARY
from riotact.scenarios.forces import packages
from riotact.scenarios.reader import Document
from riotact.scenarios.resolution import resolve_scenario

TARGET = 15
DRAWS = 3  # of what the points left over are spent on


def win_rate(task):
    """In percent. A force that has no room to set up is not legal, so it loses a unit."""
    ground, side, name, limit, rivals, options = task
    other = next(each["id"] for each in ground["sides"] if each["id"] != side["id"])
    rules, rates = ground["ruleset"], []
    for rival, draw in product(rivals, range(DRAWS)):
        seed = f"{options.seed}/{rival}/{draw}"
        forces = [{"package": name}]
        if name in rules["units"]:
            counts = range(most_of(name, rules, limit), 0, -1)
            forces = (featuring(name, count, ground, side, limit, seed) for count in counts)
        tried = (with_forces(ground, {side["id"]: f, other: {"package": rival}}) for f in forces)
        setting = {"scenario": next(filter(None, tried)), "bots": {}}
        games = -(-options.games // DRAWS // len(rivals))
        rates.append(100 * count_wins(setting, seed, 0, games)[side["id"]] / games)
    return mean(rates)


def check_role(index, grounds, medium, pool, options):
    """Prints a table, and gives the greatest leads."""
    role = grounds[0]["sides"][index]["role"]
    own = {each["id"]: each["points"] for each in medium if each["role"] == role}
    rivals = [each["id"] for each in medium if each["role"] != role]
    names = [*own, *fieldable(grounds[0], grounds[0]["sides"][index])]
    limit = max(own.values())
    tasks = [
        (g, g["sides"][index], name, limit, rivals, options) for name in names for g in grounds
    ]
    played = iter(pool.map(win_rate, tasks, 1))
    rates = {name: [next(played) for _ in grounds] for name in names}
    best = [max(column) for column in zip(*(rates[name] for name in own), strict=True)]

    heading = "".join(f"{ground['name']:>7}" for ground in grounds)
    print(f"{f'{role}, {limit} points':22}{heading}   lead overall   on a ground")
    leads = []
    for name, row in rates.items():
        line = f"  {name:20}" + "".join(f"{rate:6.0f}%" for rate in row)
        if name not in own:
            overall = mean(row) - min(mean(rates[package]) for package in own)
            leads.append((overall, max(rate - top for rate, top in zip(row, best, strict=True))))
            line += f"{leads[-1][0]:+15.1f}{leads[-1][1]:+14.1f}"
        print(line, flush=True)
    return leads


def main():
    parser = argparse.ArgumentParser(description=__doc__)
    parser.add_argument("--games", type=int, default=1_200, help="for each force on each ground")
    parser.add_argument("--ruleset", default="standard", help="a library id")
    parser.add_argument("--seed", default="check")
    parser.add_argument("--jobs", type=int, default=os.cpu_count())
    options = parser.parse_args()

    started = time.perf_counter()
    rules = LIBRARY.find("ruleset", options.ruleset).document
    medium = [each for each in packages(rules) if each["id"].startswith("medium_")]
    limit = max(each["points"] for each in medium)
    grounds = [resolve_scenario(Document(ground)) for ground in proving_grounds(rules, limit)]
    with Pool(options.jobs) as pool:
        leads = [lead for n in (0, 1) for lead in check_role(n, grounds, medium, pool, options)]
    overall, on_a_ground = map(max, zip(*leads, strict=True))
    used = os.times()
    print(f"The greatest lead overall: {overall:+.1f} (target: at most {TARGET})")
    print(f"The greatest lead on a ground: {on_a_ground:+.1f} (target: at most {TARGET})")
    print(
        f"{time.perf_counter() - started:.0f} s "
        f"({used.children_user + used.children_system:.0f} s of CPU), {engine_kind()}"
    )
    return 1 if max(overall, on_a_ground) > TARGET else 0


if __name__ == "__main__":
    sys.exit(main())
