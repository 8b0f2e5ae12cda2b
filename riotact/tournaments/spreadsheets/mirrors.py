"""Games that a table lists from both sides, as against games and their returns."""

from collections import defaultdict, deque

from riotact.tournaments.spreadsheets.options import ONCE, TWICE
from riotact.tournaments.spreadsheets.rows import Row

# So many pairs of games do not all end alike by chance.
_CONVINCING = 6


def without_mirrors(rows: list[Row], mirrored: str | None, by_player: bool) -> list[Row]:
    """The rows, less the second listing of any game. A table is `by_player` if its headings speak
    of a player and an opponent, as one that has a row for each does."""
    pairs = [] if mirrored == TWICE else _pairs(rows)
    games = [(one, other) for one, other in pairs if one.is_game]
    if not games or not (mirrored == ONCE or _is_from_both_sides(rows, games, by_player)):
        return rows
    for one, other in pairs:
        if one.is_game and not _agree(one, other):
            message = (
                f"{_names(one)} are listed from both sides, and the two rows disagree. Put one "
                f"right or, if this is a return game, give --mirrored {TWICE}."
            )
            other.context.error("ambiguous_repeat", message)
        for cell in ("outcome", "grade"):
            if cell in other.cells:
                one.cells.setdefault(cell, other.cells[cell])
    if mirrored is None:
        message = (
            "Each game is listed from both sides, and was counted once. If the second rows are "
            f"return games, give --mirrored {TWICE}."
        )
        games[0][1].context.warn("both_sides", message)
    repeats = {id(other) for _, other in pairs}
    return [row for row in rows if id(row) not in repeats]


def _pairs(rows: list[Row]) -> list[tuple[Row, Row]]:
    """Each row with a later one of its round that has the same two the other way about."""
    waiting: dict[tuple[str | None, str, str], deque[Row]] = defaultdict(deque)
    pairs = []
    for row in rows:
        number = row.cells.get("round")
        if earlier := waiting.get((number, row.second, row.first)):
            pairs.append((earlier.popleft(), row))
        elif row.first != row.second:
            waiting[number, row.first, row.second].append(row)
    return pairs


def _agree(one: Row, other: Row) -> bool:
    told = [list(row.verdict or row.score or ()) for row in (one, other)]
    shared = one.cells.keys() & other.cells.keys() & {"grade", "outcome"}
    alike = all(one.cells[cell].casefold() == other.cells[cell].casefold() for cell in shared)
    return alike and told[0] == told[1][::-1]


def _is_from_both_sides(rows: list[Row], pairs: list[tuple[Row, Row]], by_player: bool) -> bool:
    """Where it could be either, that is noted as an error."""
    alike = [pair for pair in pairs if _agree(*pair)]
    all_paired = 2 * len(pairs) == sum(row.is_game for row in rows)
    if len(alike) < len(pairs):  # return games, unless this is a slip in a listing by player
        odd = len(pairs) - len(alike)
        return len(alike) >= (odd if by_player else 10 * odd) and all_paired
    if all_paired and (by_player or len(pairs) >= _CONVINCING):
        return True
    one, other = alike[0]
    if all_paired or by_player or "round" in one.cells:  # otherwise it is just a rematch
        message = (
            f"{_names(one)} are listed again, the other way about and with the same result. If it "
            f"is the same game, give --mirrored {ONCE}; if a return game, --mirrored {TWICE}."
        )
        other.context.error("ambiguous_repeat", message)
    return False


def _names(row: Row) -> str:
    return f"{row.cells['first'][:100]} and {row.cells['second'][:100]}"
