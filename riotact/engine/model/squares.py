"""The names of squares (rule 1.2)."""

import re
from typing import Final

# One letter, repeated: after Z come AA, BB, CC.
_NAME: Final = re.compile(r"(([A-Z])\2*)0*([1-9][0-9]{0,5})")


def column_name(column: int) -> str:
    return chr(ord("A") + column % 26) * (column // 26 + 1)


def square_name(column: int, row: int) -> str:
    """The name of the square at a column and a row, which count from 0."""
    return f"{column_name(column)}{row + 1}"


def coordinates(name: str) -> tuple[int, int] | None:
    """The column and row that a name stands for, or None if it is no square's name."""
    match = _NAME.fullmatch(name.upper())
    if match is None:
        return None
    letters = match[1]
    return (len(letters) - 1) * 26 + ord(letters[0]) - ord("A"), int(match[3]) - 1
