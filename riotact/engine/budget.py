"""Bounding the work that one request may cause, by counting it.

Code whose cost grows with its input calls `spend`, in units of about a microsecond of the compiled
engine. A count, unlike a clock, ends at the same point however busy the machine is. Outside a
`Budget` nothing is counted, so commands and jobs have no bound.
"""

from contextvars import ContextVar
from typing import Final

from mypy_extensions import i64


class OverBudget(Exception):
    """The work was given up part-way, so whatever it was changing must be discarded."""


class Budget:
    """A context in which so much work may be done. An inner one takes the outer one's place."""

    def __init__(self, work: i64) -> None:
        self.left = work
        self._outer: Budget | None = None

    def __enter__(self) -> "Budget":
        self._outer = _current.get()
        _current.set(self)
        return self

    def __exit__(self, kind: object, error: object, traceback: object) -> None:
        _current.set(self._outer)


_current: Final[ContextVar[Budget | None]] = ContextVar("budget", default=None)


def unlimited() -> Budget:
    """A budget for work that must not be refused, or whose amount is a secret."""
    return Budget(1 << 60)


def spend(work: i64) -> None:
    """Charge work to the current budget, if there is one. Raises OverBudget."""
    budget = _current.get()
    if budget is not None:
        budget.left -= work
        if budget.left < 0:
            raise OverBudget
