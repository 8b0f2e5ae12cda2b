"""Swiss fields too large to look ahead, against a library's matching over every pair."""

from fractions import Fraction
from itertools import combinations
from random import Random

import numpy as np
import pytest
import rustworkx

from riotact.tournaments import progress
from riotact.tournaments.pairing import matching, swiss
from tests.tournaments.events import Kept
from tests.tournaments.full_matching import Faults, play
from tests.tournaments.test_pairing import field


def ban(players, share, lots):
    ids = [player.id for player in players]
    return {frozenset(pair) for pair in combinations(ids, 2) if lots.random() < share}


@pytest.mark.parametrize("rematches", [True, False])
@pytest.mark.parametrize(
    ("size", "rounds", "banned", "draws", "single"),
    [
        (9, 12, 0.1, 0.2, True),
        (27, 32, 0, 0.2, True),
        (30, 12, 0.7, 0.2, True),
        (41, 8, 0.9, 0, False),
        (64, 8, 0, 0, True),
        (75, 8, 0.2, 0.3, True),
        (90, 6, 0, 0.2, False),
    ],
)
def test_every_round_has_the_least_of_each_fault(size, rounds, banned, draws, single, rematches):
    lots, players = Random(size + rematches), field(size)
    forbidden = ban(players, banned, lots)
    for _ in range(rounds):
        faults = Faults([p for p in players if lots.random() > 0.03], forbidden, rematches)
        pairs, found = faults.found()
        assert found == faults.least()
        play(players, pairs, lots, draws, single)
        lots.choice(players).points += Fraction(lots.choice([0, 0, -100, 33]), 100)


def test_those_who_may_meet_nobody_are_named():
    players = field(40)
    forbidden = {frozenset((a, b.id)) for a in ("3", "17") for b in players if a != b.id}
    with pytest.raises(swiss.NoPairing) as refusal:
        swiss.pair(players, forbidden)
    assert refusal.value.stranded == ["3", "17"]


def test_points_too_far_apart_for_64_bits_are_still_exact():
    lots, players = Random(1), field(30)
    for player in players:
        player.points = Fraction(lots.randrange(4) * 10**10 + lots.randrange(3), 100)
    faults = Faults(players)
    assert faults.found()[1] == faults.least()


def test_the_matching_is_the_cheapest_by_any_criteria():
    for seed in range(300):
        lots = np.random.default_rng(seed)
        size = 2 * int(lots.integers(1, 18))
        spots = lots.integers(0, lots.choice([4, 12, 100]), (size, 2))
        kinds = [
            abs(spots - spots[:, None]).sum(axis=2),  # clusters, which make blossoms
            lots.integers(0, lots.choice([3, 1000]), (size, size)),
            (lots.random((size, size)) < 0.85).astype(int),
        ]
        criteria = [np.triu(kinds[n], 1) + np.triu(kinds[n], 1).T for n in lots.permutation(3)]
        costs = (criteria[0] * 10**10 + criteria[1] * 10**5 + criteria[2]).tolist()
        graph = rustworkx.PyGraph()
        graph.add_nodes_from(range(size))
        graph.add_edges_from(
            [(a, b, 10**15 - costs[a][b]) for a, b in combinations(range(size), 2)]
        )
        best = rustworkx.max_weight_matching(graph, max_cardinality=True, weight_fn=int)

        edges = matching.cheapest(size, criteria)
        assert sorted(vertex for edge in edges for vertex in edge) == list(range(size))
        assert sum(costs[a][b] for a, b in edges) == sum(costs[a][b] for a, b in best), seed


def test_a_pairing_is_solved_again_only_after_an_edit_that_bears_on_it(monkeypatch):
    solved, cheapest = [], matching.cheapest
    monkeypatch.setattr(matching, "cheapest", lambda *args: solved.append(1) or cheapest(*args))
    kept = Kept(30, advance="manual").start()
    kept.play_round()
    swiss._solve.cache_clear()
    solved.clear()

    progress.advance(kept.open())  # an attempt that is not saved
    kept.change("P1", name="Ann", absent=[4])
    progress.advance(kept.open())
    assert len(solved) == 1

    kept.change("P2", absent=[2])
    kept.do(progress.advance)
    assert len(solved) == 2
    assert "P2" not in {name for pair in kept.pairs() for name in pair}
