"""A tournament's parts by name. Only those that are asked for are read, and only those that have
changed need writing, so one game's result costs the same in a tournament of any size."""

import json
from collections.abc import Callable, Sequence
from typing import Any, TypeVar

T = TypeVar("T")

Fetch = Callable[[list[str]], Sequence[bytes | str | None]]


class UnitOfWork:
    def __init__(self, fetch: Fetch = lambda names: [None] * len(names)) -> None:
        self._fetch = fetch
        self._stored: dict[str, str | None] = {}
        self._parts: dict[str, Any] = {}

    def find(self, kind: Callable[..., T], name: str) -> T | None:
        return self.find_all(kind, [name])[0]

    def find_all(self, kind: Callable[..., T], names: list[str]) -> list[T | None]:
        if unread := [name for name in names if name not in self._parts]:
            for name, stored in zip(unread, self._fetch(unread), strict=True):
                text = stored.decode() if isinstance(stored, bytes) else stored
                self._stored[name] = text
                self._parts[name] = None if text is None else kind(**json.loads(text))
        return [self._parts[name] for name in names]

    def get(self, kind: Callable[..., T], name: str) -> T:
        return self.get_all(kind, [name])[0]

    def get_all(self, kind: Callable[..., T], names: list[str]) -> list[T]:
        parts = [part for part in self.find_all(kind, names) if part is not None]
        if len(parts) < len(names):
            raise LookupError(f"The event lacks a part among {names[0]} to {names[-1]}.")
        return parts

    def put(self, name: str, part: object | None) -> None:
        """Set a part, or remove it with None."""
        self._stored.setdefault(name, "")
        self._parts[name] = part

    def forget(self, name: str) -> None:
        """Leave a part as it is stored."""
        del self._stored[name], self._parts[name]

    def as_stored(self, kind: Callable[..., T], name: str) -> T | None:
        """A part that has been read, without the changes made since."""
        text = self._stored[name]
        return kind(**json.loads(text)) if text else None

    def changes(self) -> dict[str, str | None]:
        """The text of each part that differs from what is stored; None for one to remove."""
        texts = {name: _text(part) for name, part in self._parts.items()}
        return {name: text for name, text in texts.items() if text != self._stored[name]}


def _text(part: object | None) -> str | None:
    return None if part is None else json.dumps(part, default=vars, separators=(",", ":"))
