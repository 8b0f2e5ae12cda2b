"""Plain data, as the engine takes it in and hands it back, and the wording of it."""

from collections.abc import Iterable
from difflib import get_close_matches
from typing import Any

Json = dict[str, Any]


def counted(number: int, noun: str) -> str:
    return f"{number} {noun}" if number == 1 else f"{number} {noun}s"


def listed(words: list[str], conjunction: str = "and") -> str:
    if len(words) < 2:
        return "".join(words)
    return f"{', '.join(words[:-1])} {conjunction} {words[-1]}"


def signed(number: int) -> str:
    return f"+{number}" if number >= 0 else str(number)


def did_you_mean(word: str, known: Iterable[str]) -> str:
    """A sentence to append to a message, or nothing if no known word comes close."""
    close = get_close_matches(word, list(known), n=1)
    return f" Did you mean '{close[0]}'?" if close else ""
