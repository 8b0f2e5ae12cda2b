"""Pairing a small field, with an eye to the rounds after this one. That takes thousands of small
matchings, for which rustworkx is the quickest."""

from collections import Counter, deque
from itertools import combinations
from random import Random

import rustworkx

from riotact.tournaments.pairing import faults
from riotact.tournaments.pairing.pool import Edge, Pool

_ALTERNATIVES = 60
_TRIALS = 12


def best(pool: Pool, rounds_after: int) -> list[Edge]:
    size = pool.size
    costs = {edge: 0 for edge in combinations(range(size), 2) if edge not in pool.barred}
    for criterion in faults.criteria(pool):
        rows = criterion.tolist()
        worth = size * max((rows[high][low] for high, low in costs), default=0) + 1
        costs = {(high, low): cost * worth + rows[high][low] for (high, low), cost in costs.items()}
    matching = _cheapest(size, costs)
    repeats = {(high, low) for high, low, _ in pool.met}
    repeats.update((place, len(pool.byes)) for place, byes in enumerate(pool.byes) if byes)
    if rounds_after and 0 < 2 * len(matching) == size and repeats.isdisjoint(matching):
        fresh = {edge: cost for edge, cost in costs.items() if edge not in repeats}
        return _with_foresight(size, fresh, matching, rounds_after)
    return matching


def _cheapest(size: int, costs: dict[Edge, int]) -> list[Edge]:
    """Of the matchings that pair the most."""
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
