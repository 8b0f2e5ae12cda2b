"""Declarations of documents' fields, from which `riotact.scenarios.schemas` makes its schemas."""

from typing import Final

NUMBER: Final = "number"
FLAG: Final = "flag"
ID: Final = "id"
IDS: Final = "ids"
SQUARE: Final = "square"


class Field:
    """One field of a document. It is required, unless it has a default or is `optional`."""

    def __init__(
        self,
        meaning: str = "",
        kind: str = NUMBER,
        least: int = 0,
        most: int = 99,
        default: int | None = None,
        optional: bool = False,
    ) -> None:
        self.meaning = meaning
        self.kind = kind
        self.least = least
        self.most = most
        self.default = default
        self.required = default is None and not optional


def modifier(meaning: str, default: int | None = None) -> Field:
    """A number that is added to a roll."""
    return Field(meaning, least=-20, most=20, default=default)
