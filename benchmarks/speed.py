"""How fast scripted bots play `demonstration` on one core: against OpenSpiel's C++ breakthrough
(pip install open_spiel), against the interpreted engine, and on a map ten times the size."""

import argparse
import json
import os
import random
import statistics
import subprocess
import sys
import time
from pathlib import Path

from riotact.engine.compiled import is_compiled
from riotact.engine.model.squares import coordinates, square_name
from riotact.lab import simulation
from riotact.scenarios.reader import Document
from riotact.scenarios.resolution import resolve_scenario

GAMES_A_SECOND = 500
GROWTH = 2
ACROSS, DOWN = 2, 5


def tiled(scenario):
    """Ten copies of the map and of every unit, side by side in one game."""
    rows = scenario["map"]["rows"]
    shifts = [(x * len(rows[0]), y * len(rows)) for y in range(DOWN) for x in range(ACROSS)]

    def copies(squares):
        corners = [coordinates(name) for name in squares.split(":")]
        return [":".join(square_name(c + x, r + y) for c, r in corners) for x, y in shifts]

    def side(entry):
        units = [
            {**unit, "id": None, "at": at}
            for unit in entry["force"]["units"]
            for at in copies(unit["at"])
        ]
        return {**entry, "points": None, "force": {"units": units}}

    return {
        **scenario,
        "ruleset": {**scenario["ruleset"], "composition": []},
        "map": {"rows": [row * ACROSS for row in rows] * DOWN},
        "zones": {
            name: [copy for squares in area for copy in copies(squares)]
            for name, area in scenario["zones"].items()
        },
        "sides": [side(entry) for entry in scenario["sides"]],
    }


def play(scenario, games):
    """Games and orders a second."""
    plan = simulation.plan(Document({"scenario": scenario, "seed": "speed"}))
    started = time.process_time()
    tally = simulation.play(plan, 0, games)
    seconds = time.process_time() - started
    return games / seconds, tally["orders"] / seconds


def breakthrough(seconds):
    """Random moves a second."""
    import pyspiel

    game, moves, started = pyspiel.load_game("breakthrough"), 0, time.process_time()
    while time.process_time() - started < seconds:
        state = game.new_initial_state()
        while not state.is_terminal():
            state.apply_action(random.choice(state.legal_actions()))
            moves += 1
    return moves / (time.process_time() - started)


def interpreted(games):
    """Games a second with the engine of this checkout."""
    command = [sys.executable, "-m", "riotact", "simulate", "demonstration", "--json", "--jobs=1"]
    checkout = Path(__file__).resolve().parents[1]
    environment = os.environ | {"PYTHONPATH": str(checkout)}
    done = subprocess.check_output([*command, f"--games={games}"], cwd=checkout, env=environment)
    report = json.loads(done)
    assert report["engine"] == "interpreted"
    return games / report["seconds"]


def main():
    parser = argparse.ArgumentParser(description=__doc__)
    parser.add_argument("--games", type=int, default=3_000, help="in each round")
    parser.add_argument("--rounds", type=int, default=5, help="the median is reported")
    options = parser.parse_args()

    small = resolve_scenario(Document("demonstration"))
    large = tiled(small)
    rounds = [
        (*play(small, options.games), play(large, options.games // 10)[1], breakthrough(1))
        for _ in range(options.rounds)
    ]
    games, orders, large_orders, moves = map(statistics.median, zip(*rounds, strict=True))
    slow = interpreted(max(1, options.games // 30))

    units = sum(len(side["force"]["units"]) for side in small["sides"])
    engine = "compiled" if is_compiled() else "interpreted"
    print(f"demonstration: {units} units, {small['turns']} turns, {engine}")
    print(f"Games a second:  {games:,.0f} (target {GAMES_A_SECOND})")
    print(f"Orders a second: {orders:,.0f} (target: breakthrough's {moves:,.0f} moves)")
    print(f"Interpreted:     {slow:,.0f} games a second, so this is {games / slow:.0f} times that")
    growth = orders / large_orders
    print(f"Ten times the squares and units: {growth:.2f} times as long an order (target {GROWTH})")
    return 0 if games >= GAMES_A_SECOND and orders >= moves and growth <= GROWTH else 1


if __name__ == "__main__":
    sys.exit(main())
