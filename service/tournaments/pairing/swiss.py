"""Swiss pairing, as the cheapest perfect matching. Each fault of a pairing costs more than any
number of the next kind:

1. a rematch
2. a second bye
3. a bye for someone who has won by forfeit, or has more points than another
4. a difference in points, squared
5. a pair who are both due the same side
6. a departure from top half against bottom half, among those on equal points
"""

from collections import Counter, deque
from collections.abc import Collection, Sequence
from dataclasses import dataclass, field
from fractions import Fraction
from itertools import combinations, groupby
from math import lcm
from random import Random

Pair = tuple[str, str | None]
Edge = tuple[int, int]

# Only a small field that plays many rounds can pair itself into a corner.
_FORESIGHT_FIELD = 24
_ALTERNATIVES = 60
_TRIALS = 12


@dataclass
class Player:
    id: str
    points: Fraction = Fraction(0)
    met: Counter[str] = field(default_factory=Counter)
    byes: int = 0
    walkovers: int = 0
    lean: int = 0  # single games on the first side, less those on the second
    last: int = 0  # 1 if the last was on the first side, and -1 if on the second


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
    size = len(players) + len(players) % 2  # the odd one out meets an extra vertex
    costs, repeats = _costs(players, forbidden, rematches)
    matching = _cheapest(size, costs)
    if 2 * len(matching) < size:
        paired = {vertex for edge in matching for vertex in edge}
        raise NoPairing([each.id for place, each in enumerate(players) if place not in paired])
    if 0 < size <= _FORESIGHT_FIELD and rounds_after and repeats.isdisjoint(matching):
        fresh = {edge: cost for edge, cost in costs.items() if edge not in repeats}
        matching = _with_foresight(size, fresh, matching, rounds_after)
    return [
        sides(players[high], players[low], table)
        if low < len(players)
        else (players[high].id, None)
        for table, (high, low) in enumerate(
            sorted(matching, key=lambda e: (e[1] >= len(players), e))
        )
    ]


def sides(higher: Player, lower: Player, table: int) -> Pair:
    """The first side goes to whoever has had it less, or else less lately."""
    one, other = (higher.lean, higher.last), (lower.lean, lower.last)
    # If they are due the same, the higher gets it. If neither is due either, tables alternate.
    higher_first = (one, one, table % 2) < (other, (0, 0), 1)
    return (higher.id, lower.id) if higher_first else (lower.id, higher.id)


def _costs(
    players: list[Player], forbidden: Collection[frozenset[str]], rematches: bool
) -> tuple[dict[Edge, int], set[Edge]]:
    """Of every pair that is allowed; and which of them repeat a meeting or a bye."""
    count = len(players)
    scale = lcm(*(player.points.denominator for player in players))
    points = [int((player.points - players[-1].points) * scale) for player in players]
    spread = max(points, default=0) + 1
    groups = [len(list(group)) for _, group in groupby(points)]
    half = [size // 2 for size in groups for _ in range(size)]

    side_cost = count**3
    points_cost = side_cost * count * (max((abs(p.lean) for p in players), default=0) + 1) ** 2
    bye_cost = points_cost * count * spread**2
    second_bye_cost = bye_cost * 2 * spread
    rematch_cost = second_bye_cost * (max((player.byes for player in players), default=0) + 1)

    costs: dict[Edge, int] = {}
    repeats: set[Edge] = set()
    for edge in combinations(range(count), 2):
        high, low = edge
        one, other = players[high], players[low]
        met = one.met.get(other.id, 0)
        if (met and not rematches) or (forbidden and frozenset((one.id, other.id)) in forbidden):
            continue
        if met:
            repeats.add(edge)
        gap = points[high] - points[low]
        costs[edge] = (
            met * rematch_cost
            + gap * gap * points_cost
            + max(0, one.lean * other.lean) * side_cost
            + (low - high - (0 if gap else half[high])) ** 2
        )
    for place, player in enumerate(players if count % 2 else []):
        if player.byes:
            repeats.add((place, count))
        unfitness = points[place] + spread * bool(player.walkovers)
        costs[place, count] = (
            player.byes * second_bye_cost + unfitness * bye_cost + (count - place) * count
        )
    return costs, repeats


def _cheapest(size: int, costs: dict[Edge, int]) -> list[Edge]:
    """Of the matchings that pair the most."""
    import rustworkx  # slow to load, and of no use to other commands

    ceiling = max(costs.values(), default=0) + 1
    graph: rustworkx.PyGraph[int, int] = rustworkx.PyGraph()
    graph.add_nodes_from(range(size))
    graph.add_edges_from([(high, low, ceiling - cost) for (high, low), cost in costs.items()])
    matching = rustworkx.max_weight_matching(graph, max_cardinality=True, weight_fn=int)
    return sorted((min(edge), max(edge)) for edge in matching)


def _with_foresight(size: int, fresh: dict[Edge, int], best: list[Edge], rounds: int) -> list[Edge]:
    """The best pairing, unless it would force a repeat later and one near it would not."""
    degrees = Counter(vertex for edge in fresh for vertex in edge)
    fewest = min(degrees.values())
    if fewest - rounds >= size // 2:  # then by Dirac's theorem every later round can be paired
        return best
    rounds = min(rounds, fewest - 1)
    queue: deque[frozenset[Edge]] = deque([frozenset()])
    for _ in range(_ALTERNATIVES):
        if not queue:
            break
        barred = queue.popleft()
        matching = _cheapest(size, {edge: fresh[edge] for edge in fresh if edge not in barred})
        if 2 * len(matching) == size:
            if _can_go_on(size, fresh.keys() - matching, rounds):
                return matching
            queue += [barred | {edge} for edge in reversed(matching)]
    return best


def _can_go_on(size: int, edges: set[Edge], rounds: int) -> bool:
    """Whether a few trials find that many more rounds without a repeat."""
    lots = Random(0)
    for _ in range(_TRIALS):
        left = {edge: int(lots.random() * 100) for edge in sorted(edges)}
        for _ in range(rounds):
            matching = _cheapest(size, left)
            if 2 * len(matching) < size:
                break
            for edge in matching:
                del left[edge]
        else:
            return True
    return False
