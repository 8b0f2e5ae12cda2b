"""Swiss pairing: how its cost grows from 256 entrants to 1,024, whether it is as good as a matching
over every pair, and whether a server pairs a round while an entrant keeps editing the event."""

import sys
import threading
import time
from collections.abc import Iterator
from concurrent.futures import ThreadPoolExecutor
from itertools import cycle
from pathlib import Path
from random import Random
from typing import NamedTuple

from serving import Client, report, server

from riotact.tournaments.pairing import swiss

sys.path.append(str(Path(__file__).resolve().parents[1]))  # last, so an installed riotact is used

from tests.tournaments.full_matching import Faults, play

SMALL, LARGE = 256, 1_024
ROUNDS = 10
TARGET_RATIO = 16
TARGET_SECONDS = 1
TARGET_SECONDS_UNDER_EDITS = 10
EDITORS = 4  # connections, each editing as fast as it can
PATIENCE_SECONDS = 30  # after which they stop


class Kind(NamedTuple):
    name: str
    draws: float
    single: bool
    odd: bool = False
    bans: int = 0  # for each entrant; with them there are no rematches either


KINDS = [
    Kind("Two games a match", 0.2, single=False),
    Kind("Single games, no draws", 0, single=True),
    Kind("Single games, draws, an odd field and bans", 0.2, single=True, odd=True, bans=4),
]


def main() -> int:
    swiss.pair([swiss.Player("warm"), swiss.Player("up")])
    met = [each for kind in KINDS for each in growth(kind)]
    met += [quality(), under_edits()]
    return 0 if all(met) else 1


def rounds(kind: Kind, size: int) -> Iterator[tuple[Faults, list[swiss.Pair], float]]:
    """Each round of an event: its field, its pairs, and the CPU time that they took."""
    lots = Random(size)
    players = [swiss.Player(str(n)) for n in range(size - kind.odd)]
    forbidden = {frozenset(p.id for p in lots.sample(players, 2)) for _ in range(size * kind.bans)}
    for number in range(1, ROUNDS + 1):
        swiss._solve.cache_clear()
        started = time.process_time()
        pairs = swiss.pair(players, forbidden, not kind.bans, ROUNDS - number)
        seconds = time.process_time() - started
        yield Faults(players, forbidden, not kind.bans), pairs, seconds
        play(players, pairs, lots, kind.draws, kind.single)


def growth(kind: Kind) -> list[bool]:
    small, large = ([seconds for *_, seconds in rounds(kind, size)] for size in (SMALL, LARGE))
    ratio = sum(large) / sum(small)
    print(f"{kind.name}: {ROUNDS} rounds take {sum(small):.2f} s, and {sum(large):.2f} s")
    return [
        report(
            f"  {LARGE:,} entrants cost {ratio:.1f} times as much as {SMALL}",
            f"at most {TARGET_RATIO}",
            ratio <= TARGET_RATIO,
        ),
        report(
            f"  The slowest round of {LARGE:,}: {max(large):.2f} s",
            f"under {TARGET_SECONDS} s",
            max(large) < TARGET_SECONDS,
        ),
    ]


def quality() -> bool:
    same = [
        faults.of(pairs) == faults.least()
        for kind in KINDS
        for faults, pairs, _ in rounds(kind, SMALL)
    ]
    # The full matching of this many takes too long to do in every round.
    for number, (faults, pairs, _) in enumerate(rounds(KINDS[-1], LARGE), 1):
        if number in (2, ROUNDS):
            same.append(faults.of(pairs) == faults.least())
    figure = f"Rounds with the same faults as the full matching: {sum(same)} of {len(same)}"
    return report(figure, "all", all(same))


def under_edits() -> bool:
    with server(workers=1) as running, ThreadPoolExecutor(EDITORS) as threads:
        organiser = Client(running.address)
        entrants = [{"name": f"Player {n}"} for n in range(LARGE)]
        settings = {
            "name": "Benchmark",
            "scenarios": ["demonstration"],
            "venue": "table",
            "forces": {},
        }
        made = organiser.call("/tournaments", running.key, {**settings, "entrants": entrants})
        path, editor = f"/tournaments/{made['id']}", made["invitations"][0]
        editing, done = threading.Barrier(EDITORS + 1, timeout=PATIENCE_SECONDS), threading.Event()
        until = time.monotonic() + PATIENCE_SECONDS

        def edit(first: int) -> None:
            client, counts = Client(running.address), cycle([first, first + 1])
            route = f"{path}/entrants/{editor['id']}/forces"
            editing.wait()
            while not done.is_set() and time.monotonic() < until:
                force = {"units": [{"type": "police_patrol", "count": next(counts)}]}
                client.call(route, editor["token"], {"side": "police", "force": force})

        streams = [threads.submit(edit, 1 + n % 2) for n in range(EDITORS)]
        editing.wait()
        started = time.monotonic()
        organiser.call(f"{path}/start", running.key, {})
        seconds = time.monotonic() - started
        done.set()
        for stream in streams:
            stream.result()
    return report(
        f"Starting {LARGE:,} entrants, while one edits on {EDITORS} connections: {seconds:.1f} s",
        f"under {TARGET_SECONDS_UNDER_EDITS} s",
        seconds < TARGET_SECONDS_UNDER_EDITS,
    )


if __name__ == "__main__":
    sys.exit(main())
