"""Standings for callers with no part in a tournament, worked out once for each version."""

import threading

from riotact.service.store.tournaments import StoredTournament
from riotact.tournaments import model, scoring
from riotact.tournaments.standings import Standings
from riotact.tournaments.tournament import Tournament

CACHED_TOURNAMENTS = 8  # in each process

_lock = threading.Lock()  # so that a crowd of readers waits for one working
_kept: dict[str, tuple[int, Standings]] = {}  # by id, the least lately read first


def standings(tournament: Tournament, stored: StoredTournament) -> Standings:
    """The standings, cached for the public, who cannot change the version to force more work."""
    if tournament.actor.role != model.PUBLIC:
        return scoring.table(tournament)
    with _lock:
        kept = _kept.pop(stored.id, None)
        if kept is None or kept[0] != stored.version:
            kept = stored.version, scoring.table(tournament)
        _kept[stored.id] = kept
        if len(_kept) > CACHED_TOURNAMENTS:
            del _kept[next(iter(_kept))]
        return kept[1]
