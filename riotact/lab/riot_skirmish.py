"""The skirmish line as an absorbing Markov chain, whose states are a threat level and a number of
clusters. Agitators only swap one harmless result for another, so they have no part in it."""

from math import comb

import numpy as np
from numpy.typing import NDArray

from riotact.data.riots import RiotRecord
from riotact.engine.budget import spend
from riotact.lab.riot_checks import cluster_check, period_modifiers

Floats = NDArray[np.float64]

LEVELS = 4
NEGLIGIBLE = 1e-13
_VANISHING = 1e-30
_MOST_PERIODS = 2_000  # that are followed one by one; the means and totals have no such limit
_FATES = [["disperse"], ["leave", "rout"], ["calm"], ["escalate"], ["firearms"]]


class _Period:
    """One period under one set of modifiers. Its arrays run by level, then by the period's roll."""

    def __init__(self, riot: RiotRecord, modifiers: tuple[int, ...], most: int) -> None:
        checks = [[cluster_check(riot, n + 1, each) for each in modifiers] for n in range(LEVELS)]
        self.disperse, self.gone, calm, escalate, self.firearms = (
            np.array([[sum(odds.get(name, 0) for name in fate) for odds in row] for row in checks])
            for fate in _FATES
        )
        rest = (1 - self.disperse - self.gone - calm - escalate - self.firearms).round(2)
        # The second of each pair is for a period in which nobody gets firearms.
        self._votes = _votes(calm, np.stack([rest + self.firearms, rest]), escalate, most)

    def outcomes(self, clusters: int) -> Floats:
        """Short of dispersal: by firearms allowed or not, level, clusters left, and the vote."""
        left = np.arange(clusters + 1)
        ways = np.array([float(comb(clusters, each)) for each in range(clusters + 1)])
        leaving = ways * self.gone[..., None] ** (clusters - left)
        outcomes: Floats = (leaving[..., None] * self._votes[..., : clusters + 1, :]).mean(axis=2)
        return outcomes


def _votes(down: Floats, neither: Floats, up: Floats, most: int) -> Floats:
    """For each number of clusters, the chance that all stay and that they send the threat level
    down, nowhere or up. It follows the distribution of their net vote, adding one at a time."""
    net = np.ones((*neither.shape, 1))
    votes = np.zeros((*neither.shape, most + 1, 3))
    for count in range(most + 1):
        sides = net[..., :count].sum(axis=-1), net[..., count], net[..., count + 1 :].sum(axis=-1)
        votes[..., count, :] = np.stack(sides, axis=-1)
        wider = np.zeros((*neither.shape, 2 * count + 3))
        for shift, chance in enumerate((down, neither, up)):
            wider[..., shift : shift + 2 * count + 1] += net * chance[..., None]
        net = wider
    return votes


class Skirmish:
    """Its chances are given that a line forms. Raises LinAlgError if it as good as never ends."""

    def __init__(self, riot: RiotRecord) -> None:
        most = self._most = riot["clusters"]
        spend(1_000 * most)
        self._first_level = riot["threat_level"] - 1
        moves = np.zeros((2, LEVELS, most, LEVELS, most))
        dispersal, melting, firearms = np.zeros((3, LEVELS, most))
        periods: dict[tuple[int, ...], _Period] = {}
        for clusters in range(most, 0, -1):
            modifiers = period_modifiers(riot, clusters)
            if modifiers not in periods:
                periods[modifiers] = _Period(riot, modifiers, clusters)
            period, row = periods[modifiers], clusters - 1
            outcomes = period.outcomes(clusters)
            dispersal[:, row] = (1 - (1 - period.disperse) ** clusters).mean(axis=1)
            firearms[:, row] = (1 - (1 - period.firearms) ** clusters).mean(axis=1)
            melting[:, row] = outcomes[0, :, 0].sum(axis=-1)
            for level, vote in np.ndindex(LEVELS, 3):
                after = min(LEVELS - 1, max(0, level + vote - 1))
                moves[:, level, row, after, :clusters] += outcomes[:, level, 1:, vote]

        self._moves, unarmed = moves
        self._ends = dispersal + melting
        visits = self._visits(self._moves)
        self.periods = float(visits.sum())
        if not abs((visits * self._ends).sum() - 1) < 1e-9:
            raise np.linalg.LinAlgError
        self.dispersed = float((visits * dispersal).sum())
        self.melted_away = float((visits * melting).sum())
        self.firearms = float((self._visits(unarmed) * firearms).sum())
        self.reaches = [self._reaches(level) for level in range(LEVELS)]

    def _start(self, levels: int) -> Floats:
        state = np.zeros((levels, self._most))
        state[self._first_level, -1] = 1
        return state

    def _visits(self, moves: Floats) -> Floats:
        """How often each state is met on average. Clusters never come back, so the system is
        solved a small block at a time, from the most clusters to the fewest."""
        visits, identity = self._start(len(moves)), np.eye(len(moves))
        for row in reversed(range(self._most)):
            arrivals = np.einsum("an,anb->b", visits[:, row + 1 :], moves[:, row + 1 :, :, row])
            staying = moves[:, row, :, row]
            visits[:, row] = np.linalg.solve((identity - staying).T, visits[:, row] + arrivals)
        return visits

    def _reaches(self, level: int) -> float:
        """The chance of ever being at or above a level, counted from 0."""
        if self._first_level >= level:
            return 1.0
        rises = self._moves[:level, :, level:].sum(axis=(2, 3))
        return float((self._visits(self._moves[:level, :, :level]) * rises).sum())

    def lengths(self) -> tuple[Floats, float]:
        """The chance of lasting exactly each number of periods, and of lasting longer still."""
        state, chances = self._start(LEVELS).ravel(), [0.0]
        ends, moves = self._ends.ravel(), self._moves.reshape(len(state), len(state))
        while state.sum() > NEGLIGIBLE and len(chances) <= _MOST_PERIODS:
            chances.append(float((state * ends).sum()))
            # Clusters never come back, so most states soon have no chance worth following.
            likely = np.flatnonzero(state > _VANISHING)
            spend(30 + len(likely) * len(state) // 600)
            state = np.einsum("a,ab->b", state[likely], moves[likely])
        return np.array(chances), float(state.sum())
