"""The crowd and riot stages as a Markov chain. The crowd's deadline makes time part of its state,
so it is followed minute by minute to a horizon past that deadline, and the rest is solved."""

import sys

import numpy as np

from riotact.data.riots import MOST_MINUTES, RiotRecord
from riotact.lab.riot_checks import crowd_check, riot_check

HORIZON = MOST_MINUTES + 120
_LONGEST_WAIT = 60
_NEVER = sys.maxsize


class Gathering:
    """`riots`, `advances` and `goes_home` hold the chance that each first happens at each minute.
    `riot`, `advance` and `home` are the chances that it ever does."""

    def __init__(self, riot: RiotRecord) -> None:
        tables = riot["tables"]
        self._flares, self._then = crowd_check(riot), riot_check(riot)
        self._interval = tables["crowd_stage"]["minutes"]
        self._first_wait = tables["riot_stage"]["minutes"]
        rolled = riot["riot_minutes"] == "rolled"
        self._waits = list(range(1, 11)) if rolled else [self._first_wait]
        self._deadline = riot.get("minutes", _NEVER)
        self._crowd_due, self._riot_due = np.zeros((2, HORIZON + _LONGEST_WAIT + 1))
        self.riots, self.advances, self.goes_home = np.zeros((3, HORIZON + 1))

        if riot["stage"] == "crowd":
            self._settle(0, 1.0)
            checks = np.arange(self._interval, min(self._deadline, HORIZON) + 1, self._interval)
            self.riots[checks] = self._flares * (1 - self._flares) ** np.arange(len(checks))
        elif riot["stage"] == "riot":
            self.riots[0] = self._riot_due[self._first_wait] = 1
        else:
            self.riots[0] = self.advances[0] = 1
        for minute in range(HORIZON + 1):
            self._check(minute)

        self.riot = 1.0 if self._deadline == _NEVER else float(self.riots.sum())
        self.advance, self.home = float(self.advances.sum()), float(self.goes_home.sum())
        self.minutes = float(np.arange(HORIZON + 1) @ (self.advances + self.goes_home))
        self._solve_the_rest()

    def _settle(self, minute: int, chance: float) -> None:
        """Be a crowd from this minute."""
        if minute + self._interval <= self._deadline:
            self._crowd_due[minute + self._interval] += chance
        else:
            self.goes_home[max(minute, self._deadline)] += chance

    def _check(self, minute: int) -> None:
        crowd, riot = self._crowd_due[minute], self._riot_due[minute]
        self._riot_due[minute + self._first_wait] += crowd * self._flares
        self._settle(minute, crowd * (1 - self._flares) + riot * self._then["crowd"])
        for wait in self._waits:
            self._riot_due[minute + wait] += riot * self._then["riot"] / len(self._waits)
        self.advances[minute] += riot * self._then["advance"]

    def _solve_the_rest(self) -> None:
        """Past the horizon there are two states: a crowd check is due, or a riot check is."""
        due = np.stack([self._crowd_due, self._riot_due])[:, HORIZON + 1 :]
        if not due.any():
            return
        stays = self._deadline == _NEVER and self._flares > 0
        calm, flares = (1 - self._flares) * stays, self._flares * stays
        settles, lasts = self._then["crowd"] * stays, self._then["riot"]
        moves = np.array([[calm, flares], [settles, lasts]])
        waits = np.array(
            [[self._interval, self._first_wait], [self._interval, np.mean(self._waits)]]
        )
        visits = np.linalg.solve((np.eye(2) - moves).T, due.sum(axis=1))
        self.advance += float(visits[1] * self._then["advance"])
        self.home += float(visits[1] * (self._then["crowd"] - settles))
        self.minutes += float(due.sum(axis=0) @ (HORIZON + 1 + np.arange(due.shape[1])))
        self.minutes += float(visits @ (moves * waits).sum(axis=1))
