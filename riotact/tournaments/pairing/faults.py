"""What can be wrong with a Swiss pairing. Each fault counts for more than any number of the next:

1. a rematch
2. a second bye
3. a bye for someone who has won by forfeit, or has more points than another
4. a difference in points, squared
5. a pair who are both due the same side
6. a departure from top half against bottom half, among those on equal points
"""

from collections import Counter
from collections.abc import Iterator, Sequence

import numpy as np

from riotact.tournaments.pairing.matching import Integers
from riotact.tournaments.pairing.pool import Pool


def criteria(pool: Pool) -> Iterator[Integers]:
    """What each pair would cost, by each criterion. The first is that the pair is barred, in
    which case the two count as left over, and have no other fault."""
    barred = _listed(pool.size, [(high, low, 1) for high, low in pool.barred])
    yield barred
    for costs in _faults(pool):
        yield np.where(barred, 0, costs)


def _faults(pool: Pool) -> Iterator[Integers]:
    count = len(pool.points)
    yield _listed(pool.size, pool.met)

    if count % 2:  # there is one bye, so ranking its takers covers both of its faults
        takers = list(zip(pool.byes, pool.walkovers, pool.points, strict=True))
        ranks = {taker: rank for rank, taker in enumerate(sorted(set(takers)))}
        yield _with_bye(np.zeros((count, count), np.int64), [ranks[taker] for taker in takers])

    points = np.array(pool.points, np.int64 if max(pool.points, default=0) < 2**31 else object)
    gaps = points - points[:, None]
    yield _with_bye(gaps * gaps, 0)

    leans = np.array(pool.leans, np.int64)
    yield _with_bye(np.maximum(0, leans * leans[:, None]), 0)

    places, groups = np.arange(count), Counter(pool.points)
    halves = np.array([groups[each] // 2 for each in pool.points], np.int64)
    departures = abs(places - places[:, None]) - halves * (gaps == 0)
    yield _with_bye(departures * departures, (count - places) * count)


def _listed(size: int, pairs: Sequence[tuple[int, int, int]]) -> Integers:
    costs = np.zeros((size, size), np.int64)
    high, low, cost = np.array(pairs, np.int64).reshape(-1, 3).T
    costs[high, low] = costs[low, high] = cost
    return costs


def _with_bye(costs: Integers, of_bye: Integers | list[int] | int) -> Integers:
    count = len(costs)
    if count % 2 == 0:
        return costs
    wider = np.zeros((count + 1, count + 1), costs.dtype)
    wider[:count, :count] = costs
    wider[count, :count] = wider[:count, count] = of_bye
    return wider
