"""The yardstick for Swiss pairing: the documented faults, spelt out pair by pair, and a library's
matching over every pair. It is slow, and shares no code with the product."""

from collections import Counter
from fractions import Fraction
from itertools import combinations

import rustworkx

from riotact.tournaments.pairing import swiss


class Faults:
    def __init__(self, seeded, forbidden=(), rematches=True):
        self.players = sorted(seeded, key=lambda player: -player.points)
        self.places = {player.id: place for place, player in enumerate(self.players)}
        self.places[None] = len(seeded)
        self.points = [int((p.points - self.players[-1].points) * 200) for p in self.players]
        self.groups = Counter(self.points)
        self.forbidden, self.rematches = forbidden, rematches

    def of_pair(self, high, low):
        """None if the pair is not allowed."""
        one, count = self.players[high], len(self.players)
        if low == count:
            unfit = self.points[high] + (self.points[0] + 1) * bool(one.walkovers)
            return 0, one.byes, unfit, 0, 0, (count - high) * count
        other = self.players[low]
        met, gap = one.met.get(other.id, 0), self.points[high] - self.points[low]
        if (met and not self.rematches) or frozenset((one.id, other.id)) in self.forbidden:
            return None
        apart = 0 if gap else self.groups[self.points[high]] // 2
        return met, 0, 0, gap * gap, max(0, one.lean * other.lean), (low - high - apart) ** 2

    def of_edges(self, edges):
        return [sum(kind) for kind in zip(*(self.of_pair(*sorted(e)) for e in edges), strict=True)]

    def of(self, pairs):
        places = [[self.places[each] for each in pair] for pair in pairs]
        assert sorted(place for pair in places for place in pair) == list(range(self.size))
        return self.of_edges(places)

    @property
    def size(self):
        return len(self.players) + len(self.players) % 2

    def least(self):
        """The least of each fault; or, if there is no pairing, how many are left over."""
        edges = {e: f for e in combinations(range(self.size), 2) if (f := self.of_pair(*e))}
        worths = [self.size * max(kind) + 1 for kind in zip(*edges.values(), strict=True)]
        graph = rustworkx.PyGraph()
        graph.add_nodes_from(range(self.size))
        for edge, faults in edges.items():
            weight = 1
            for worth, fault in zip(worths, faults, strict=True):
                weight = weight * worth - fault
            graph.add_edge(*edge, weight)
        matching = rustworkx.max_weight_matching(graph, max_cardinality=True, weight_fn=int)
        return self.size - 2 * len(matching) or self.of_edges(matching)

    def found(self):
        """The product's pairs, and its figures in the form of `least`."""
        try:
            pairs = swiss.pair(self.players, self.forbidden, self.rematches)
        except swiss.NoPairing as refusal:
            return [], len(refusal.stranded)
        return pairs, self.of(pairs)


def play(players, pairs, lots, draws=0.2, single=True):
    """The better seed and the first side are the likelier to win, and a few do not come."""
    by_id = {player.id: (seed, player) for seed, player in enumerate(players)}
    for first, second in pairs:
        seed, one = by_id[first]
        if second is None:
            one.byes += 1
            one.points += 1
            continue
        rival, other = by_id[second]
        share = Fraction(lots.random() < 0.55 + 0.3 * (rival - seed) / len(players))
        forfeit = lots.random() < 0.03
        if not forfeit and lots.random() < draws:
            share = Fraction(1, 2)
        for own, opponent, won, side in ((one, other, share, 1), (other, one, 1 - share, -1)):
            own.met[opponent.id] += 1
            own.points += won
            if forfeit:
                own.walkovers += won == 1
            elif single:
                own.lean, own.last = own.lean + side, side
