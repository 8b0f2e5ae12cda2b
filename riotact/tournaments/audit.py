"""A tournament's audit log, filtered for whoever reads it."""

import re

from riotact.stamps import timestamp
from riotact.tournaments import model
from riotact.tournaments.answers import LogEntryView
from riotact.tournaments.model import LogEntry, LogText, Match
from riotact.tournaments.tournament import Tournament

_FOR_EVERY_ENTRANT = ("paused", "resumed", "deadline", "finished")  # the reasons for these
_UNKEPT_PAIR = re.compile(r" ?The manual pairing of .* could no longer be kept\.")


def page(tournament: Tournament, after: int, limit: int) -> tuple[list[LogEntryView], int | None]:
    """A page of the log, and the number to go on from."""
    last = min(after + limit, tournament.state.logged)
    entries = tournament.parts.get_all(LogEntry, [f"log/{n}" for n in range(after + 1, last + 1)])
    if not tournament.actor.officiates:
        own = _own_games(tournament, entries)
        entries = [_redacted(tournament, entry, own) for entry in entries if not entry["private"]]
    return [_shown(entry) for entry in entries], last if last < tournament.state.logged else None


def no_pairing(number: int) -> str:
    """Why a round is not paired, for all but officials: who is left over tells who may not meet."""
    return f"Round {number} cannot be paired until an official steps in."


def open_notes(notes: list[str]) -> list[str]:
    """A round's notes for all but officials. A fixed pair that was dropped is likely forbidden."""
    return [note for note in notes if not _UNKEPT_PAIR.fullmatch(note)]


def _shown(entry: LogEntry) -> LogEntryView:
    entry = entry.copy()
    del entry["private"]
    text: LogText = entry
    return {**text, "at": timestamp(entry["at"])}


def _own_games(tournament: Tournament, entries: list[LogEntry]) -> dict[str, int]:
    """The actor's games, among those that these entries give a reason about. Each has the number of
    the last entry before it was paired, since its id may have been another game's."""
    if tournament.actor.role != model.ENTRANT:
        return {}
    tables = {e["game"].rpartition("-")[0] for e in entries if "game" in e and "reason" in e}
    matches = tournament.parts.find_all(Match, [f"match/{table}" for table in tables])
    own = [match for match in matches if match and tournament.actor.id in match.entrants]
    return {game.id: match.since for match in own for game in match.games}


def _redacted(tournament: Tournament, entry: LogEntry, own_games: dict[str, int]) -> LogEntry:
    """An entry for someone who is not an official. A reason is only for those it concerns."""
    kind, number, shown = entry["type"], entry.get("round", 0), entry.copy()
    concerned = tournament.actor.role == model.ENTRANT and (
        kind in _FOR_EVERY_ENTRANT
        or entry.get("entrant") == tournament.actor.id
        or entry["n"] > own_games.get(entry.get("game", ""), entry["n"])
    )
    if not concerned:
        shown.pop("reason", None)
        shown.pop("accepted", None)
    if kind == "no_pairing":
        shown["text"] = no_pairing(number)
    elif kind == "manual_pairings":
        shown["text"] = f"An official ruled on the pairings of round {number}."
    elif kind == "paired":
        shown["text"] = _UNKEPT_PAIR.sub("", entry["text"])
    return shown
