"""Seeded dice, which anyone can work out again."""

from collections import Counter
from hashlib import blake2b
from itertools import pairwise

from riotact.engine.model.dice import SeededDice


def _rolls(seed, count):
    dice = SeededDice(seed)
    return [dice.roll() for _ in range(count)]


def test_the_rolls_can_be_repeated_with_nothing_but_blake2b():
    key = blake2b("Émeute".encode(), digest_size=32).digest()
    stream = b"".join(blake2b(n.to_bytes(8, "big"), key=key).digest() for n in range(20))
    expected = [byte % 6 + 1 for byte in stream if byte < 252]
    assert len(expected) < len(stream) and _rolls("Émeute", len(expected)) == expected


def test_no_face_is_favoured_whatever_came_before():
    pairs = Counter(pairwise(_rolls("fair", 36_001)))
    chi_squared = sum((count - 1_000) ** 2 / 1_000 for count in pairs.values())
    assert len(pairs) == 36 and chi_squared < 66.6  # passed by 999 fair dice in 1,000
