"""An event's log as its actor may read it. It is stored whole, and filtered here."""

import re

from riotact.stamps import timestamp
from riotact.tournaments import model
from riotact.tournaments.answers import LogEntryView
from riotact.tournaments.model import LogEntry, LogText, Match
from riotact.tournaments.tournament import Tournament

_FOR_EVERY_ENTRANT = ("paused", "resumed", "deadline", "finished")  # the reasons for these
_UNKEPT_PAIR = re.compile(r" ?The manual pairing of .* could no longer be kept\.")


def page(event: Tournament, after: int, limit: int) -> tuple[list[LogEntryView], int | None]:
    """Some entries, and the number to go on from."""
    last = min(after + limit, event.head.logged)
    entries = event.shelf.get_all(LogEntry, [f"log/{n}" for n in range(after + 1, last + 1)])
    if not event.actor.officiates:
        own = _own_games(event, entries)
        entries = [_redacted(event, entry, own) for entry in entries if not entry["private"]]
    return [_shown(entry) for entry in entries], last if last < event.head.logged else None


def no_pairing(number: int) -> str:
    """For all but officials, since who is left over tells who may not meet."""
    return f"Round {number} cannot be paired until an official steps in."


def open_notes(notes: list[str]) -> list[str]:
    """A pair that was fixed and then not kept has most likely been forbidden."""
    return [note for note in notes if not _UNKEPT_PAIR.fullmatch(note)]


def _shown(entry: LogEntry) -> LogEntryView:
    entry = entry.copy()
    del entry["private"]
    text: LogText = entry
    return {**text, "at": timestamp(entry["at"])}


def _own_games(event: Tournament, entries: list[LogEntry]) -> set[str]:
    """Of those that these entries give a reason about."""
    if event.actor.role != model.ENTRANT:
        return set()
    tables = {e["game"].rpartition("-")[0] for e in entries if "game" in e and "reason" in e}
    matches = event.shelf.get_all(Match, [f"match/{table}" for table in tables])
    return {
        game.id for match in matches if event.actor.id in match.entrants for game in match.games
    }


def _redacted(event: Tournament, entry: LogEntry, own_games: set[str]) -> LogEntry:
    """A reason may be personal, so it is only for those whom it concerns."""
    kind, number, shown = entry["type"], entry.get("round", 0), entry.copy()
    concerned = event.actor.role == model.ENTRANT and (
        kind in _FOR_EVERY_ENTRANT
        or entry.get("entrant") == event.actor.id
        or entry.get("game") in own_games
    )
    if not concerned:
        shown.pop("reason", None)
    if kind == "no_pairing":
        shown["text"] = no_pairing(number)
    elif kind == "manual_pairings":
        shown["text"] = f"An official ruled on the pairings of round {number}."
    elif kind == "paired":
        shown["text"] = _UNKEPT_PAIR.sub("", entry["text"])
    return shown
