"""Declarations of documents' fields, from which `riotact.scenarios.schemas` makes its schemas."""

from dataclasses import dataclass
from typing import Final

NUMBER: Final = "number"
FLAG: Final = "flag"
ID: Final = "id"
IDS: Final = "ids"
SQUARE: Final = "square"


@dataclass
class Field:
    """One field of a document."""

    meaning: str = ""
    kind: str = NUMBER
    least: int = 0
    most: int = 99
    default: int | None = None
    optional: bool = False

    @property
    def required(self) -> bool:
        return self.default is None and not self.optional


def modifier(meaning: str, default: int | None = None) -> Field:
    """A number that is added to a roll."""
    return Field(meaning, least=-20, most=20, default=default)
