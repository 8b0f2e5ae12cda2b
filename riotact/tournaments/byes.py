"""The words that people write in place of an opponent."""

import re

_BYE = re.compile(
    r"bye(?:s|round|week)?|(?:hasa|full|fullpoint)bye|noopponent|freewin|freilos|spielfrei|exempt"
)
_HALF = re.compile(r"half(?:point)?bye|½bye")
_UNPAIRED = re.compile(r"notpaired|unpaired|absent|zero(?:point)?bye")
_BLANK = re.compile(r"[-\u2010-\u2015\u2212\s]+|n/a|\(none\)")
_MARKED = re.compile(r"bye ?: ?(.+)|(.+?) ?(?:[(\[]bye[)\]]|[-\u2013\u2014] bye|has a bye)", re.I)


def is_bye(name: str) -> bool:
    """Whether a name stands for nobody: `BYE`, `* bye *`, a dash, `not paired`."""
    return bye_share(name) is not None


def bye_share(name: str) -> float | None:
    """The part of a win that such a word gives where no score does, or None for a real name."""
    if len(name) > 40:
        return None
    word = re.sub(r"[\W_]", "", name.casefold()).rstrip("0123456789")
    if _BYE.fullmatch(word) or _BLANK.fullmatch(name.casefold()):
        return 1
    return 0.5 if _HALF.fullmatch(word) else 0 if _UNPAIRED.fullmatch(word) else None


def marked_bye(cell: str) -> str | None:
    """The name in `Ann (bye)` or `Bye: Ann`."""
    found = _MARKED.fullmatch(cell) if len(cell) < 120 else None
    return found[1] or found[2] if found else None
