"""What bears on pairing, besides the results. Each list is a part of its own, since each can be
long and few changes need them all."""

from collections.abc import Mapping
from dataclasses import dataclass
from typing import Generic, TypeVar

from riotact.tournaments.model import Adjustment
from riotact.tournaments.unit_of_work import UnitOfWork

T = TypeVar("T")

_WHOLE = "draw"  # the one part in which release 0.1.0 kept them all


@dataclass
class _Part(Generic[T]):
    items: T


class Draw:
    def __init__(self, parts: UnitOfWork) -> None:
        self._parts = parts

    def begin(self) -> None:
        self._put_all({"seeding": [], "forbidden": [], "manual": {}, "adjustments": []})

    @property
    def seeding(self) -> list[str]:
        return self._part("seeding", list[str]).items

    @seeding.setter
    def seeding(self, entrants: list[str]) -> None:
        self._part("seeding", list[str]).items = entrants

    @property
    def forbidden(self) -> list[list[str]]:
        return self._part("forbidden", list[list[str]]).items

    @property
    def manual(self) -> dict[str, list[list[str]]]:
        """The pairs fixed by hand, by round. One entrant alone is a bye."""
        return self._part("manual", dict[str, list[list[str]]]).items

    @property
    def adjustments(self) -> list[Adjustment]:
        return self._part("adjustments", list[Adjustment]).items

    def _part(self, name: str, _: type[T]) -> _Part[T]:
        if self._parts.find(_Part, f"draw/{name}") is None:
            self._put_all(self._parts.get(dict, _WHOLE))
            self._parts.put(_WHOLE, None)
        return self._parts.get(_Part, f"draw/{name}")

    def _put_all(self, lists: Mapping[str, object]) -> None:
        for name, items in lists.items():
            self._parts.put(f"draw/{name}", _Part(items))
