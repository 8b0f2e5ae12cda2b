"""Putting one game's logs in order: each begins with the table that the one before it left."""

from collections import Counter
from collections.abc import Sequence
from urllib.parse import unquote

from riotact.data.records import LogDoubt
from riotact.engine.budget import spend
from riotact.engine.plain import listed
from riotact.exporters.vassal.joining import shown
from riotact.exporters.vassal.pieces import CARD
from riotact.exporters.vassal.reading import SavedGame
from riotact.exporters.vassal.whole.steps import Log, opening_table
from riotact.scenarios.faults import InvalidDocument, invalid, quoted

_NAME_LENGTH = 100


def in_order(logs: Sequence[Log]) -> list[Log]:
    """Raises InvalidDocument unless they make one unbroken run."""
    spend(len(logs) ** 2 * (5 + len(logs[0].opening.units) // 2))
    _check_distinct(logs)
    # Whoever begins a log before stepping through the last one gets all of that in it.
    left = [log for log in logs if not any(_continues(other, log) for other in logs)]
    firsts = [log for log in left if not any(_follows(log, it) for it in left)]
    run: list[Log] = []
    table = min(firsts or left, key=_progress).opening
    while left:
        following = [log for log in left if log.opening == table]
        # A log of dice alone leaves the table as it was, so it comes before one that changes it.
        following = [log for log in following if log.ending == table] or following
        if not following:
            raise _gap(run[-1], min(left, key=_progress))
        if len(following) > 1:
            raise invalid(
                "forked_logs",
                f"{_names(following)} begin with the same table and go on differently: they are of "
                "different games, or a turn was played twice. Leave out all but one.",
            )
        run += following
        left, table = [log for log in left if log is not run[-1]], run[-1].ending
    return run


def _check_distinct(logs: Sequence[Log]) -> None:
    for n, log in enumerate(logs):
        for other in logs[:n]:
            if len(other.steps) == len(log.steps) and _begins_with(log, other):
                message = f"{_names([other, log])} are the same log. Leave one out."
                raise invalid("duplicate_log", message)


def _begins_with(log: Log, other: Log) -> bool:
    pairs = zip(log.steps, other.steps, strict=False)
    return log.opening == other.opening and all(
        (ours.die, ours.after) == (theirs.die, theirs.after) for ours, theirs in pairs
    )


def _continues(log: Log, other: Log) -> bool:
    return len(log.steps) > len(other.steps) and _begins_with(log, other)


def _follows(log: Log, other: Log) -> bool:
    return other.opening != other.ending == log.opening


def _progress(log: Log) -> tuple[int, tuple[int, int], str]:
    return log.opening.turns_ended, log.opening.tracker, log.name


def _gap(last: Log, stray: Log) -> InvalidDocument:
    return invalid(
        "missing_log",
        f"No log begins with the table that {quoted(last.name)} leaves, and {quoted(stray.name)} "
        "is left over. A log is missing, or the table was changed between two logs, or that one "
        "is of another game.",
    )


def _names(logs: Sequence[Log]) -> str:
    return listed([quoted(log.name) for log in logs[:5]])


def players_of(games: Sequence[SavedGame], doubts: list[LogDoubt]) -> dict[str, str]:
    """By side, where the logs leave no doubt. One person at one screen may sit for every side."""
    cards = opening_table(games[0]).pieces.items()
    sides = {
        piece.values.get("Card"): unquote(name.removeprefix(CARD))
        for name, piece in cards
        if name.startswith(CARD)
    }
    names: dict[str, dict[str, None]] = {side: {} for side in sides.values()}
    for game in games:
        for seat, name in game.seated:
            if seat in sides and (name := shown(name).strip()[:_NAME_LENGTH]):
                names[sides[seat]][name] = None
    everyone = Counter(name for seated in names.values() for name in seated)
    players: dict[str, str] = {}
    for side, seated in names.items():
        if len(seated) > 1:
            message = f"{listed([quoted(it) for it in seated][:5])} each sat as {quoted(side)}."
            doubts.append({"code": "players_unclear", "message": message})
        elif seated and everyone[name := next(iter(seated))] == 1:
            players[side] = name
    return players
