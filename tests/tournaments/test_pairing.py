from collections import Counter
from fractions import Fraction
from itertools import combinations
from random import Random

import pytest
from hypothesis import example, given, settings
from hypothesis import strategies as st

from riotact.tournaments.pairing import knockout, round_robin, swiss
from riotact.tournaments.pairing.swiss import NoPairing, Player

BERGER = {
    4: "1-4 2-3 | 4-3 1-2 | 2-4 3-1",
    6: "1-6 2-5 3-4 | 6-4 5-3 1-2 | 2-6 3-1 4-5 | 6-5 1-4 2-3 | 3-6 4-2 5-1",
    8: "1-8 2-7 3-6 4-5 | 8-5 6-4 7-3 1-2 | 2-8 3-1 4-7 5-6 | 8-6 7-5 1-4 2-3 | 3-8 4-2 5-1 6-7"
    " | 8-7 1-6 2-5 3-4 | 4-8 5-3 6-2 7-1",
}


def seeded(examples):
    return settings(max_examples=examples, deadline=None, derandomize=True, database=None)


@pytest.mark.parametrize("size", BERGER)
def test_a_round_robin_follows_the_berger_table(size):
    rounds = [round_robin.berger(size, number) for number in range(1, size)]
    written = [" ".join(f"{a + 1}-{b + 1}" for a, b in pairs) for pairs in rounds]
    assert " | ".join(written) == BERGER[size]


@seeded(15)
@given(st.integers(2, 200))
@example(2)
@example(199)
def test_in_a_round_robin_all_meet_once_and_sides_balance(size):
    rounds = round_robin.rounds_needed(size)
    cycle = [pair for n in range(1, rounds + 1) for pair in round_robin.berger(size, n)]
    games = [pair for pair in cycle if pair[1] is not None]
    assert sorted(tuple(sorted(pair)) for pair in games) == list(combinations(range(size), 2))
    assert sorted(a for a, b in cycle if b is None) == list(range(size)) * (size % 2)
    firsts = Counter(first for first, _ in games)
    assert all(abs(2 * firsts[n] - (size - 1)) <= 1 for n in range(size))
    again = [pair for n in range(1, rounds + 1) for pair in round_robin.berger(size, rounds + n)]
    assert [(b, a) for a, b in again if b is not None] == games


def test_a_bracket_keeps_the_best_seeds_apart_and_gives_them_the_byes():
    assert knockout.bracket(8) == [0, 7, 3, 4, 1, 6, 2, 5]
    assert knockout.bracket(5) == [0, None, 3, 4, 1, None, 2, None]
    assert [knockout.rounds_needed(n) for n in (2, 3, 4, 5, 256, 257)] == [1, 2, 2, 3, 8, 9]


def field(size):
    return [Player(str(n)) for n in range(1, size + 1)]


def record(players, pairs, lots):
    by_id = {player.id: player for player in players}
    for first, second in pairs:
        if second is None:
            by_id[first].byes += 1
            by_id[first].points += 1
            continue
        share = Fraction(lots.randrange(3), 2)
        for own, other, won, side in ((first, second, share, 1), (second, first, 1 - share, -1)):
            by_id[own].met[other] += 1
            by_id[own].points += won
            by_id[own].lean += side
            by_id[own].last = side


def repeats(players, pairs):
    by_id = {player.id: player for player in players}
    rematches = sum(by_id[a].met.get(b, 0) for a, b in pairs if b)
    return rematches, sum(by_id[a].byes for a, b in pairs if b is None)


def every_pairing(ids, forbidden):
    if len(ids) % 2:
        ids = [*ids, None]
    if not ids:
        yield []
    for other in ids[1:]:
        if frozenset((ids[0], other)) not in forbidden:
            for rest in every_pairing([each for each in ids[1:] if each != other], forbidden):
                yield [(ids[0], other), *rest]


def test_the_first_round_is_top_half_against_bottom_half_with_the_last_seed_out():
    assert swiss.pair(field(7)) == [("1", "4"), ("5", "2"), ("3", "6"), ("7", None)]


def test_equal_points_meet_and_the_bye_goes_to_the_lowest_without_one():
    players = field(5)
    for player, points in zip(players, [0, 1, 0, 1, 0], strict=True):
        player.points = Fraction(points)
    players[4].byes = 1
    assert [set(pair) for pair in swiss.pair(players)] == [{"2", "4"}, {"1", "5"}, {"3", None}]


@seeded(25)
@given(st.integers(2, 200), st.integers(0, 10**6))
@example(200, 1)
@example(2, 1)
def test_a_swiss_with_drop_outs_repeats_nothing_that_it_can_avoid(size, seed):
    lots, players = Random(seed), field(size)
    for left in reversed(range(knockout.rounds_needed(size))):
        pairs = swiss.pair(players, rounds_after=left)
        assert sorted(n for pair in pairs for n in pair if n) == sorted(p.id for p in players)
        assert sum(second is None for _, second in pairs) == len(players) % 2
        if repeats(players, pairs) != (0, 0):
            assert len(players) <= 10
            ids = [player.id for player in players]
            assert repeats(players, pairs) == min(
                repeats(players, p) for p in every_pairing(ids, ())
            )
        record(players, pairs, lots)
        assert all(abs(player.lean) <= 3 for player in players)
        players = [player for player in players if lots.random() > 0.08]


@seeded(80)
@given(st.integers(2, 9), st.integers(0, 10**6), st.booleans())
def test_a_small_swiss_is_as_good_as_the_best_of_all_pairings(size, seed, rematches):
    lots, players = Random(seed), field(size)
    forbidden = {
        frozenset(p) for p in combinations([p.id for p in players], 2) if lots.random() < 0.2
    }
    for left in reversed(range(size + 1)):
        ids = [player.id for player in players]
        possible = [repeats(players, pairs) for pairs in every_pairing(ids, forbidden)]
        possible = [each for each in possible if rematches or not each[0]]
        if not possible:
            with pytest.raises(NoPairing) as refusal:
                swiss.pair(players, forbidden, rematches, left)
            assert refusal.value.stranded
            return
        pairs = swiss.pair(players, forbidden, rematches, left)
        assert forbidden.isdisjoint(map(frozenset, pairs))
        assert repeats(players, pairs) == min(possible)
        record(players, pairs, lots)
        players = [player for player in players if lots.random() > 0.05]


@pytest.mark.parametrize("size", [5, 6, 7, 8, 10])
def test_a_swiss_as_long_as_a_round_robin_does_not_pair_itself_into_a_corner(size):
    for seed in range(12):
        lots, players = Random(seed), field(size)
        for left in reversed(range(round_robin.rounds_needed(size))):
            pairs = swiss.pair(players, rounds_after=left)
            assert repeats(players, pairs) == (0, 0)
            record(players, pairs, lots)
