"""The round that a folder of games is named for."""

import re

_ROUND = re.compile(r"(?:round|rd|r)[\s_.-]*0*([1-9][0-9]{0,2})")
_WITH_TITLE = re.compile(r"round[\s_.-]*0*([1-9][0-9]{0,2})[\W_]+([^\W\d_].*)")
_ANOTHER_ROUND = re.compile(r"(?<![^\W\d_])(?:and|to|or|round|rd|r)[\s_.-]*[0-9]")


def round_of_folder(name: str) -> int | None:
    """`r2` and `Round 2 - Berlin` are of round 2; `Round 1 and 2` is of none."""
    name = name.casefold()
    if plain := _ROUND.fullmatch(name):
        return int(plain[1])
    titled = _WITH_TITLE.fullmatch(name)
    return int(titled[1]) if titled and not _ANOTHER_ROUND.search(titled[2]) else None
