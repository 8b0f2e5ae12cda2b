"""Who won each row of a table of results: by its figures, its words or its Winner column."""

import re
from collections import Counter
from collections.abc import Callable
from functools import cache
from typing import cast

from marshmallow import ValidationError

from riotact.scenarios.faults import quoted
from riotact.scenarios.headings import column_option
from riotact.tournaments.byes import bye_share, is_bye
from riotact.tournaments.fields import Points, Score
from riotact.tournaments.namesakes import letters
from riotact.tournaments.spreadsheets.options import MATCH_POINTS, VICTORY_POINTS
from riotact.tournaments.spreadsheets.rows import SCORE_CELLS, Row, key
from riotact.tournaments.tiebreaks import BYE, FORFEIT

Pair = tuple[float, float]

WIN, DRAW, LOSS, NEITHER = (1.0, 0.0), (0.5, 0.5), (0.0, 1.0), (0.0, 0.0)
_DRAWS = dict.fromkeys(["draw", "drawn", "drew", "tie", "tied", "d", "=", "=-=", "½", "1/2"], DRAW)
_DOUBLE_LOSSES = dict.fromkeys(["doubleloss", "bothlost", "neither"], NEITHER)
_RESULTS = {
    **dict.fromkeys(["w", "win", "won", "w-l"], WIN),
    **dict.fromkeys(["l", "loss", "lost", "lose", "l-w"], LOSS),
    **_DRAWS,
    **_DOUBLE_LOSSES,
}
_WINNERS = {
    **dict.fromkeys(["1", "first", "player1", "p1", "playera"], WIN),
    **dict.fromkeys(["2", "second", "player2", "p2", "playerb"], LOSS),
    **_DRAWS,
    **_DOUBLE_LOSSES,
}
_DASHES = re.compile(r"[\u2010-\u2015\u2212]")
_SIGNS = re.compile(r"([+-])[-:/]?([+-])")  # chess's forfeits: + - -, -/+
_FORFEIT = re.compile(r"\(?(?:forfeit(?:ed)?|ff?|w/?o|w\.o\.|walkover|default|no-?show)\)?")
_SCORE, _POINTS = Score(), Points()
_MOST_MATCH_POINTS = 10


def read_scores(rows: list[Row], headings: dict[str, str]) -> bool:
    """Give each row its `score` or `verdict`. False if some score cannot be read, which the
    schema will tell. `headings` are the table's own, by field."""
    figures = cache(_figures)
    readable = True
    for row in rows:
        _read_words(row)
        if row.has_score:
            row.score = figures(*map(row.cells.get, SCORE_CELLS))
            readable &= row.score is not None
        if winner := row.cells.pop("winner", None):
            _read_winner(row, winner, headings)
    return readable


def _squeezed(text: str) -> str:
    return _DASHES.sub("-", "".join(text.casefold().split()))


def _read_words(row: Row) -> None:
    """Take out of the score and the outcome whatever is not a figure."""
    cells = row.cells
    if _FORFEIT.fullmatch(_squeezed(cells.get("outcome", ""))):
        cells["outcome"] = FORFEIT
    if not row.is_game:
        _read_bye(row)
        return
    if {cells.get(half) for half in SCORE_CELLS[1:]} in ({"+", "-"}, {"W", "L"}, {"D"}):
        cells.setdefault("score", f"{cells.pop('first_score')}-{cells.pop('second_score')}")
    text = _squeezed(cells.get("score", ""))
    if not text or len(text) > 200:
        return
    named = _named(row, cells["score"]) if any(map(str.isalpha, text)) else None
    signs = _SIGNS.fullmatch(text)
    # Two dashes may only mean that there is no result yet.
    if signs and text != "--" and (signs[1], signs[2]) != ("+", "+"):
        row.verdict = float(signs[1] == "+"), float(signs[2] == "+")
        cells["outcome"] = FORFEIT
    elif bool(named) != (text in _RESULTS) and not text.isdigit():
        row.verdict = named or _RESULTS[text]
    elif (plain := _FORFEIT.sub("", text)) != text and re.fullmatch(r"[0-9]+[-:][0-9]+", plain):
        cells |= {"score": plain, "outcome": FORFEIT}
    if row.verdict:
        del cells["score"]


def _read_bye(row: Row) -> None:
    cells = row.cells
    if is_bye(row.first) and "second_score" in cells and is_bye(cells.get("first_score", "-")):
        cells["first_score"] = "0"
    for cell in SCORE_CELLS:
        text = _squeezed(cells.get(cell, ""))
        # With no word for a bye, a dash or a win may be of a game that lacks a name.
        said = (row.first and row.second) or BYE in (text, cells.get("outcome", "").casefold())
        won = _RESULTS.get(text) == WIN or text in ("+", "+--", "+/-")
        if said and (won or bye_share(text) == 1):
            del cells[cell]


def _figures(score: str | None, first: str | None, second: str | None) -> list[float] | None:
    try:
        if score is not None:
            return None if first or second else cast(list[float], _SCORE.deserialize(score))
        return [_POINTS.deserialize(each) for each in ([first, second] if second else [first])]
    except ValidationError:
        return None


def _named(row: Row, text: str) -> Pair | None:
    """The verdict, if the text is the name of one of the two."""
    for form in (key, lambda name: letters(key(name))):
        wanted = form(text)
        first, second = (bool(wanted) and form(name) == wanted for name in (row.first, row.second))
        if first != second:
            return WIN if first else LOSS
    return None


def _read_winner(row: Row, winner: str, headings: dict[str, str]) -> None:
    if not row.is_game:
        return
    seats = {key(headings.get("first", "")): WIN, key(headings.get("second", "")): LOSS}
    said = _named(row, winner) or seats.get(key(winner)) or _WINNERS.get(_squeezed(winner))
    scored = row.verdict or (_shares(row.score) if row.score and len(row.score) == 2 else None)
    names = f"neither {row.cells['first']} nor {row.cells['second']}"
    if said is None and (row.has_score or row.verdict):
        if not is_bye(winner):
            message = f"The winner, {quoted(winner)}, is {names}, so the score alone was used."
            row.context.warn("unknown_winner", message)
    elif said is None:
        row.context.error("unknown_winner", f"The winner, {quoted(winner)}, is {names}.")
    elif not scored:
        row.verdict = None if row.has_score else said
    elif row.score == [0, 0] and said in (DRAW, NEITHER):
        row.verdict, row.score = said, None
    elif said != scored:
        given = [headings[cell] for cell in SCORE_CELLS if cell in headings]
        message = (
            f"The winner is given as {quoted(winner)}, but the score, with {row.cells['first']}'s "
            f"figure first, says otherwise. Put it right, or go by the winners with "
            f"{' '.join(map(column_option, given))}, or by the scores with "
            f"{column_option(headings['winner'])}."
        )
        row.context.error("ambiguous_winner", message)


def _shares(score: list[float]) -> Pair:
    return DRAW if score[0] == score[1] else WIN if score[0] > score[1] else LOSS


def _played(rows: list[Row]) -> list[tuple[Row, Pair]]:
    """The games that were played for points, each with its higher figure first."""
    return [
        (row, (max(row.score), min(row.score)))
        for row in rows
        if row.score and len(row.score) == 2 and any(row.score) and row.is_game
        if row.cells.get("outcome", "").casefold() != FORFEIT
    ]


def check_match_points(rows: list[Row]) -> None:
    """Refuse scores that may be victory points. Match points are the same for every win, or share
    out the same total in every game."""
    played = _played(rows)
    if not played or (best := max(high for _, (high, _) in played)) <= 1:
        return
    options = (
        f"If the scores say only who won, give --scores {VICTORY_POINTS}. If they are to be "
        f"added up, give --scores {MATCH_POINTS}."
    )
    shared_out = len({round(sum(pair), 2) for _, pair in played}) == 1
    firsts: dict[bool, Pair] = {}
    for row, pair in [] if shared_out else played:
        usual = firsts.setdefault(pair[0] == pair[1], pair)
        win, draw = firsts.get(False), firsts.get(True)
        if pair != usual or (win and draw and not win[1] <= draw[0] <= win[0]):
            other = usual if pair != usual else firsts[pair[0] != pair[1]]
            message = (
                "Are the scores match points? This game ended {:g}-{:g}, and another {:g}-{:g}."
            )
            row.context.error("ambiguous_scores", f"{message.format(*pair, *other)} {options}")
            return
    if best > _MOST_MATCH_POINTS:
        message = f"The scores were added up, as match points. {options}"
        played[0][0].context.warn("high_scores", message)


def worth(rows: list[Row]) -> Callable[[Row], list[float] | None]:
    """Gives a row's score. A result in words is worth what the table's figures give for it."""
    pairs = Counter(pair for _, pair in _played(rows))
    wins = [pair for pair in pairs if pair[0] != pair[1]]
    draws = [pair[0] for pair in pairs if pair[0] == pair[1]]
    win, loss = WIN
    if len(wins) == 1:
        win, loss = wins[0]
    elif pairs:
        win = round(max(sum(pair) for pair in pairs), 2)
    draw = draws[0] if draws else round((win + loss) / 2, 2)

    def score(row: Row) -> list[float] | None:
        if row.verdict is None:
            return row.score
        lost = 0 if row.verdict == NEITHER or row.cells.get("outcome") == FORFEIT else loss
        return [{1: win, 0.5: draw, 0: lost}[share] for share in row.verdict]

    return score
