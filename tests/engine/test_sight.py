"""Line of sight (rule 1.5), against a second working in plain geometry."""

import random
from fractions import Fraction
from itertools import combinations

import pytest

from riotact.engine.rules.sight import in_sight
from riotact.engine.snapshot import starting_position
from riotact.scenarios.reader import Document
from riotact.scenarios.resolution import playable, resolve_scenario

SIZE = 8


def _is_clear(blocked, one, other):
    """Find where the line meets the grid, and look at each stretch and each corner."""
    steps = [end - start for start, end in zip(one, other, strict=True)]
    across, down = (
        {Fraction(2 * n + 1, 2 * abs(step)) for n in range(abs(step))} for step in steps
    )
    cuts = sorted(across | down)
    crossed = [
        tuple(
            round(start + step * (near + far) / 2) for start, step in zip(one, steps, strict=True)
        )
        for near, far in zip([0, *cuts], [*cuts, 1], strict=True)
    ]
    for cut, before, after in zip(cuts, crossed, crossed[1:], strict=False):
        if cut in across & down and {(before[0], after[1]), (after[0], before[1])} <= blocked:
            return False
    return blocked.isdisjoint(crossed[1:-1])


@pytest.mark.parametrize("density", [0.1, 0.3])
def test_sight_follows_the_line_between_centres_and_is_the_same_both_ways(density):
    chance = random.Random(1)
    places = [(column, row) for row in range(SIZE) for column in range(SIZE)]
    blocked = {place for place in places if chance.random() < density}
    rows = ["".join(".t"[(x, y) in blocked] for x in range(SIZE)) for y in range(SIZE)]
    sides = [
        {"id": side, "role": "mob", "force": {"units": [{"type": "punk_rifle", "at": at}]}}
        for side, at in [("one", "A1"), ("other", "B1")]
    ]
    scenario = {"name": "Wood", "turns": 1, "map": {"rows": rows}, "sides": sides}
    position = starting_position(playable(resolve_scenario(Document(scenario))))
    for (start, one), (end, other) in combinations(enumerate(places), 2):
        there, back = (
            in_sight(position, *ends, False, True) for ends in [(start, end), (end, start)]
        )
        assert there == back == _is_clear(blocked, one, other), (one, other)
