"""The riot referee: how fast it plays, how fast its odds come, and whether the two agree."""

import argparse
import sys
import time
from math import sqrt

from riotact.engine.plain import Json
from riotact.lab import simulation
from riotact.lab.pool import run
from riotact.lab.riot_odds import odds_of
from riotact.scenarios.catalogue import LIBRARY
from riotact.scenarios.checks.riot import resolve_riot
from riotact.scenarios.reader import Document

RIOTS_A_SECOND = 20_000
ODDS_SECONDS = 1.0
STANDARD_ERRORS = 4.0
# A standard error says little of a rarer count than this, so such figures are left out.
LEAST_EXPECTED = 25

EXAMPLE = {
    "cause": "persecution",
    "crowd": 600,
    "guards": 60,
    "agitators": {"count": 2, "skill": 5},
    "ordered_to_disperse": True,
    "distance": 50,
    "minutes": 60,
}
# Each is the example with these changes.
GRID: dict[str, Json] = {
    "the example": {},
    "bare table": {"modifiers": "none"},
    "attacked": {"attacked": True, "guards": 30},
    "well guarded": {"guards": 120, "mounted": True, "minutes": 125},
    "no agitators": {"agitators": None, "ordered_to_disperse": False, "guards": 0},
    "small, sullen": {"cause": "shortages", "crowd": 12, "guards": 1, "minutes": 45},
    "rolled minutes": {"riot_minutes": "rolled", "guards": 120, "minutes": 47},
    "stays for ever": {"minutes": None, "cause": "starvation", "crowd": 99, "guards": 20},
    "far off, skilled": {"distance": 135, "agitators": {"count": 1, "skill": 12}},
    "already rioting": {"stage": "riot", "minutes": 0, "guards": 120, "clusters": 3},
    "advancing": {"stage": "advance", "distance": 11, "threat_level": 2, "clusters": 25},
    "line at level III": {"stage": "skirmish_line", "threat_level": 3, "guards": 22},
    "line at level IV": {"stage": "skirmish_line", "threat_level": 4, "attacked": True},
}


def played(riot: Json, riots: int, seed: str, jobs: int = 1) -> Json:
    return run(simulation.plan(Document({"riot": riot, "games": riots, "seed": seed})), jobs)


def deviations(odds: Json, report: Json) -> dict[str, float]:
    """How far each played figure lies from the exact one, in standard errors."""
    riots = report["games"]
    counts = {
        name: {int(value): n for value, n in (spread or {}).get("counts", {}).items()}
        for name, spread in report["distributions"].items()
    }
    pairs = {
        "riot": (odds["riot"], report["riots"]),
        "line": (odds["skirmish_line"], report["skirmish_lines"]),
        "firearms": (odds["firearms"], report["firearms"]),
        **{name: (chance, report["endings"][name]) for name, chance in odds["ending"].items()},
    }
    for level, chance in odds["highest_threat_level"].items():
        pairs[f"highest {level}"] = chance, counts["highest_threat_level"].get(int(level), 0)
    for hexes in {*map(int, odds["line_distance"]), *counts["line_distance"]}:
        chance = odds["skirmish_line"] * odds["line_distance"].get(str(hexes), 0)
        pairs[f"line at {hexes}"] = chance, counts["line_distance"].get(hexes, 0)
    for row in odds["timeline"]:
        for name, times in ("riot", "riot_at"), ("skirmish_line", "line_at"), ("over", "seconds"):
            count = sum(n for seconds, n in counts[times].items() if seconds <= 60 * row["minute"])
            pairs[f"{name} by {row['minute']}"] = row[name], count

    found = {}
    for name, (chance, count) in pairs.items():
        if chance in (0, 1):  # what is certain allows no exception
            found[name] = 0.0 if count == chance * riots else float("inf")
        elif riots * min(chance, 1 - chance) >= LEAST_EXPECTED:
            found[name] = abs(count - riots * chance) / sqrt(riots * chance * (1 - chance))
    mean = sum(seconds * n for seconds, n in counts["seconds"].items()) / riots
    variance = sum(n * (seconds - mean) ** 2 for seconds, n in counts["seconds"].items()) / riots
    found["mean time"] = abs(mean - odds["duration"]["mean_seconds"]) / sqrt(variance / riots)
    return found


def compare(name: str, riots: int, jobs: int = 1) -> dict[str, float]:
    riot = EXAMPLE | GRID[name]
    return deviations(
        odds_of(resolve_riot(Document(riot), LIBRARY)), played(riot, riots, name, jobs)
    )


def main() -> int:
    parser = argparse.ArgumentParser(description=__doc__)
    parser.add_argument("--riots", type=int, default=200_000, help="for each situation")
    parser.add_argument("--jobs", type=int, default=1, help="processes, for the grid only")
    options = parser.parse_args()

    resolved = resolve_riot(Document(EXAMPLE), LIBRARY)
    started = time.process_time()
    odds_of(resolved)
    seconds = time.process_time() - started
    print(f"Exact odds for ten clusters: {seconds:.3f} CPU s (target: under {ODDS_SECONDS:g})")

    started = time.process_time()
    engine = played(EXAMPLE, options.riots, "speed")["engine"]
    rate = options.riots / (time.process_time() - started)
    print(f"Played riots, {engine}: {rate:,.0f} a CPU second (target: {RIOTS_A_SECOND:,})")

    print(f"\n{options.riots:,} riots each against the odds (target: {STANDARD_ERRORS:g} errors)")
    worst = 0.0
    for name in GRID:
        found = compare(name, options.riots, options.jobs)
        figure = max(found, key=found.__getitem__)
        worst = max(worst, found[figure])
        print(f"  {name:<18} {len(found):>4} figures, at worst {found[figure]:.2f} ({figure})")
    return (
        0 if seconds < ODDS_SECONDS and rate >= RIOTS_A_SECOND and worst <= STANDARD_ERRORS else 1
    )


if __name__ == "__main__":
    sys.exit(main())
