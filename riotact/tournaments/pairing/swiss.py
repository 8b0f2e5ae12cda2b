"""Swiss pairing: of all the ways to pair a field, the one with the least of the `faults`."""

from collections import Counter
from collections.abc import Collection, Sequence
from dataclasses import dataclass, field
from fractions import Fraction
from functools import lru_cache
from math import lcm

from riotact.tournaments.pairing.pool import Edge, Pool

Pair = tuple[str, str | None]

# Only a small field that plays many rounds can pair itself into a corner.
_FORESIGHT_FIELD = 24


@dataclass
class Player:
    id: str
    points: Fraction = Fraction(0)
    met: Counter[str] = field(default_factory=Counter)
    byes: int = 0
    walkovers: int = 0
    lean: int = 0  # single games on the first side, less those on the second
    last: int = 0  # 1 if the last was on the first side, and -1 if on the second
    was_first: dict[str, bool] = field(default_factory=dict)  # by opponent, in the last single game


class NoPairing(Exception):
    def __init__(self, stranded: list[str]) -> None:
        super().__init__(stranded)
        self.stranded = stranded  # those left over when as many as possible are paired


def pair(
    seeded: Sequence[Player],
    forbidden: Collection[frozenset[str]] = (),
    rematches: bool = True,
    rounds_after: int = 0,
) -> list[Pair]:
    """From the top table down, with any bye last. Raises NoPairing."""
    players = sorted(seeded, key=lambda player: -player.points)
    pool = _pool(players, forbidden, rematches)
    matching = _solve(pool, rounds_after if pool.size <= _FORESIGHT_FIELD else 0)
    if 2 * len(matching) < pool.size:
        paired = {vertex for edge in matching for vertex in edge}
        raise NoPairing([each.id for place, each in enumerate(players) if place not in paired])
    return [
        sides(players[high], players[low], table)
        if low < len(players)
        else (players[high].id, None)
        for table, (high, low) in enumerate(
            sorted(matching, key=lambda e: (e[1] >= len(players), e))
        )
    ]


def sides(higher: Player, lower: Player, table: int) -> Pair:
    """A rematch swaps the sides. Otherwise the first side goes to whoever has had it less, or
    else less lately."""
    if lower.id in higher.was_first:
        return (lower.id, higher.id) if higher.was_first[lower.id] else (higher.id, lower.id)
    one, other = (higher.lean, higher.last), (lower.lean, lower.last)
    # If they are due the same, the higher gets it. If neither is due either, tables alternate.
    higher_first = (one, one, table % 2) < (other, (0, 0), 1)
    return (higher.id, lower.id) if higher_first else (lower.id, higher.id)


def _pool(players: list[Player], forbidden: Collection[frozenset[str]], rematches: bool) -> Pool:
    places = {player.id: place for place, player in enumerate(players)}
    scale = lcm(*(player.points.denominator for player in players))
    met = sorted(
        (high, low, times)
        for high, player in enumerate(players)
        for other, times in player.met.items()
        if times and high < (low := places.get(other, -1))
    )
    banned = ([places[each] for each in ban] for ban in forbidden if ban <= places.keys())
    barred = {(min(ban), max(ban)) for ban in banned}
    if not rematches:
        barred.update((high, low) for high, low, _ in met)
    return Pool(
        points=tuple(int((player.points - players[-1].points) * scale) for player in players),
        byes=tuple(player.byes for player in players),
        walkovers=tuple(bool(player.walkovers) for player in players),
        leans=tuple(player.lean for player in players),
        met=tuple(met),
        barred=frozenset(barred),
    )


# A transaction that loses a race asks again, and so does each change to an event that is stalled.
@lru_cache(maxsize=8)
def _solve(pool: Pool, rounds_after: int) -> tuple[Edge, ...]:
    """The best of the matchings that pair the most."""
    # Their libraries are slow to load, and of no use to other commands.
    from riotact.tournaments.pairing import faults, foresight, matching

    if pool.size <= _FORESIGHT_FIELD:
        return tuple(foresight.best(pool, rounds_after))
    edges = matching.cheapest(pool.size, faults.criteria(pool))
    return tuple(edge for edge in edges if edge not in pool.barred)
