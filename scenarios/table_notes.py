"""Telling the notes and totals among a table's rows from its data."""

import re

from riotact.scenarios.faults import quoted
from riotact.scenarios.headings import word

_NOTE = re.compile(
    r"(?:#+|//) |(?:notes?|nb|n\.b\.|source|key|comments?) ?:|page [0-9]|end of (?:list|report)"
    r"|(?:last )?(?:entered|updated|generated|exported|printed|compiled|checked|recorded|created)"
    r"(?::| (?:by|on|at|from|with)\b| [0-9])",
    re.IGNORECASE,
)


def is_note(text: str) -> bool:
    """Whether text that is alone in its row is plainly a remark, such as `Entered by Pat`."""
    return bool(_NOTE.match(text))


def may_be_note(text: str) -> bool:
    """Whether it is more like a sentence or a label than a name."""
    return text.count(" ") > 5 or ": " in text or text.endswith(":")


def is_total(text: str) -> bool:
    return word(text).rstrip(":") in ("total", "totals", "grandtotal", "subtotal", "sum")


def left_out(text: str) -> str:
    if not text:
        return "This row has nothing in the columns that are used, and was left out."
    return f"{quoted(text)} was taken for a note, and left out."
