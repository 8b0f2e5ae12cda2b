"""Fitting what each kind of unit is worth to the results of games between two forces.

A force's strength is the sum of its units' worths. The log of the odds that the first side wins is
`edge + steepness * log(its strength / the other's)`.
"""

from dataclasses import dataclass

import numpy as np
from numpy.typing import NDArray

Floats = NDArray[np.float64]

_STEPS = 60
# What is believed before any game, and how doubtfully. Worths are doubted by their logs.
_STEEPNESS, _LEAST_STEEPNESS = 4.0, 1.0
_WORTH_DOUBT, _DOUBT = 1.0, 3.0


@dataclass(frozen=True)
class Fit:
    worths: list[float]
    covariance: list[list[float]]  # of their logs


def fit(
    forces: list[list[list[int]]],
    scores: list[float],
    games: int,
    costs: list[int],
    roles: list[str],
    fair: bool,
) -> Fit:
    """`forces[n][side]` counts each kind in pairing n, and `scores[n]` is the first side's share
    of its games. Only ratios can be learnt, so the forces are made worth what they cost in all:
    each role's, unless the ground is `fair` and any edge is due to the points."""
    counts, prices = np.array(forces, dtype=float), np.maximum(costs, 0.5)
    values, covariance = _estimate(counts, np.array(scores), games, np.log(prices))
    logs, (edge, steepness) = values[:-2], values[-2:]
    credited = counts[:, 0].any(axis=0) * fair  # the kinds to which the first side's edge is due
    worths = np.exp(logs + credited * edge / steepness)
    # Row n: how many were fielded of each kind that is scaled together with kind n.
    together = counts.sum(axis=(0, 1)) * [[fair or a == b for a in roles] for b in roles]
    worths *= together @ prices / (together @ worths)

    # The same two steps as slopes, which carry the doubt through them.
    same = np.eye(len(costs))
    crediting = np.column_stack([same, credited / steepness, -edge * credited / steepness**2])
    scaling = same - together * worths / (together @ worths)[:, None]
    slopes = scaling @ crediting
    return Fit(worths.tolist(), (slopes @ covariance @ slopes.T).tolist())


def _estimate(counts: Floats, scores: Floats, games: int, start: Floats) -> tuple[Floats, Floats]:
    """By Fisher scoring: the worths' logs, the edge and the steepness, and their covariance."""
    prior = np.append(start, [0, _STEEPNESS])
    pull = np.append(np.full(len(start), _WORTH_DOUBT), [_DOUBT, _DOUBT]) ** -2.0
    values = prior.copy()
    for _ in range(_STEPS):
        edge, steepness = values[-2:]
        parts = counts * np.exp(values[:-2])
        strengths = parts.sum(axis=2)
        shares = parts / strengths[:, :, None]
        lead = np.log(strengths[:, 0] / strengths[:, 1])
        chance = (0.5 + 0.5 * np.tanh((edge + steepness * lead) / 2)).clip(0.01, 0.99)
        by_worth = steepness * (shares[:, 0] - shares[:, 1])
        slopes = np.column_stack([by_worth, np.ones(len(lead)), lead])
        variance = chance * (1 - chance)
        # A pairing's games share whatever the model misses, so they count for fewer than they are.
        weight = 1 / max(1 / games, np.mean((scores - chance) ** 2) / np.mean(variance))
        information = weight * (slopes.T * variance) @ slopes + np.diag(pull)
        gradient = weight * slopes.T @ (scores - chance) - pull * (values - prior)
        values += (np.linalg.solve(information, gradient) / 2).clip(-0.5, 0.5)
        # Below zero, a fit to few games could call the weakest units the best.
        values[-1] = max(values[-1], _LEAST_STEEPNESS)
    return values, np.linalg.inv(information)
