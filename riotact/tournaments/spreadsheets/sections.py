"""The rows of a table of results that are no results: rounds' headings, and notes."""

import re
from collections.abc import Sequence

from riotact.scenarios.faults import quoted
from riotact.scenarios.table_notes import is_note, is_total, left_out, may_be_note
from riotact.tournaments.spreadsheets.options import AS_BYE, AS_NOTE
from riotact.tournaments.spreadsheets.rows import Row

_ROUND = r"(?:round|rnd|rd|r|runde|ronde|ronda|runda|tour|turno|kolo)"
_HEADING = re.compile(
    rf"\W{{0,9}}(?:{_ROUND}\W{{0,3}}([0-9]{{1,4}})|([0-9]{{1,4}})(?:st|nd|rd|th|\.)? {_ROUND})\b",
    re.IGNORECASE,
)
_NUMBERS = ("one", "two", "three", "four", "five", "six", "seven", "eight", "nine", "ten")
_STAGE = re.compile(r"(?:(?:quarter|semi|grand)\W?)?finals?:?|round of [0-9]+", re.IGNORECASE)


def round_named(text: str) -> int | None:
    """The number in `Round 2`, `R2`, `2nd round` or `Round two`."""
    if found := _HEADING.match(text):
        return int(found[1] or found[2])
    number = text.casefold().removeprefix("round ").rstrip(":")
    return _NUMBERS.index(number) + 1 if number in _NUMBERS and " " in text else None


def results_among(rows: list[Row], titles: Sequence[str], lone: str | None) -> list[Row]:
    """The rows that are results, each with the round of the heading that it stands under."""
    games = [row for row in rows if row.first and row.second and len(row.cells) > 2]
    seats = [name for row in games for name in (row.first, row.second)]
    players = set(seats)
    one_round = len(seats) == len(players)
    results: list[Row] = []
    current: int | None = None
    for row in rows:
        plays = not players.isdisjoint([row.first, row.second])
        number = None if plays else _heading(row, current)
        if number is not None:
            if current is None and (above := next(filter(None, map(round_named, titles)), None)):
                for earlier in results:  # the first round's heading stood above the columns'
                    earlier.cells.setdefault("round", str(above))
            current = number
        elif plays or _is_result(row, lone, one_round):
            if written := round_named(row.cells.get("round", "")):
                row.cells["round"] = str(written)
            elif current:
                row.cells.setdefault("round", str(current))
            results.append(row)
    _fill_down(results)
    return results


def _heading(row: Row, current: int | None) -> int | None:
    """The round that a row begins, if it is a heading. 0 is a round with no number."""
    if not row.cells or row.has_score or not row.cells.keys() <= {"round", "first", "second"}:
        return None
    text = row.cells.get("first") or next(iter(row.cells.values()))
    if row.cells.keys() == {"round"} and re.fullmatch("[0-9]{1,4}", text):
        return int(text)
    if _STAGE.fullmatch(text):
        return current + 1 if current else 0
    # R2 may be somebody's name, and this a game that lacks its score.
    return None if row.first and row.second and " " not in text else round_named(text)


def _is_result(row: Row, lone: str | None, one_round: bool) -> bool:
    """Judge a row that names nobody who has a game."""
    name = row.cells.get("first", "")
    if is_total(name) and not row.second:
        row.context.error("total_row", "This looks like a row of totals. Remove it.")
        return False
    if row.cells.keys() - {"round"} != {"first"}:
        text = " ".join(row.cells.values())
        if row.cells.keys() <= {"round"} or (len(row.cells) == 1 and is_note(text)):
            row.context.warn("note_row", left_out(text))
            return False
        return True
    if lone == AS_BYE:
        return True
    if lone == AS_NOTE or is_note(name) or may_be_note(name):
        row.context.warn("note_row", f"{left_out(name)} If it is a bye, give --lone bye.")
        return False
    if one_round or "round" in row.cells:
        message = f"{quoted(name)} has no game, and was given a bye. If it is a note, give"
        row.context.warn("lone_name", f"{message} --lone note.")
        return True
    message = (
        f"{quoted(name)} is alone in its row, and has no game. Is it an entrant with a bye, or a "
        "note? Give --lone bye or --lone note."
    )
    row.context.error("ambiguous_row", message)
    return False


def _fill_down(rows: list[Row]) -> None:
    """Give each row its round, where a round is written once, as merged cells are saved."""
    written = [row.cells["round"] for row in rows if "round" in row.cells]
    if len(written) > 1 and len(set(written)) == len(written) and "round" in rows[0].cells:
        current = written[0]
        for row in rows:
            current = row.cells.setdefault("round", current)
