"""Intervals and distributions."""

from math import sqrt
from statistics import NormalDist

from engine.plain import Json

CONFIDENCE = 0.95
_Z = NormalDist().inv_cdf((1 + CONFIDENCE) / 2)


def proportion(count: int, total: int) -> Json:
    """With its Wilson score interval, which stays sound near 0 and 1."""
    rate = count / total
    spread = _Z * _Z / total
    centre = (rate + spread / 2) / (1 + spread)
    half = _Z * sqrt(rate * (1 - rate) / total + spread / (4 * total)) / (1 + spread)
    return {
        "rate": round(rate, 6),
        "low": round(max(0.0, centre - half), 6),
        "high": round(min(1.0, centre + half), 6),
    }


def distribution(counts: dict[str, int]) -> Json:
    """From the number of games that had each whole value."""
    pairs = sorted((int(value), games) for value, games in counts.items())
    total = sum(games for _, games in pairs)
    return {
        "mean": round(sum(value * games for value, games in pairs) / total, 4),
        "min": pairs[0][0],
        "max": pairs[-1][0],
        "counts": {str(value): games for value, games in pairs},
    }
