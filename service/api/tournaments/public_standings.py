"""Standings for callers with no part in an event, worked out once for each of its versions."""

import threading

from riotact.service.store.tournaments import StoredTournament
from riotact.tournaments import model, scoring
from riotact.tournaments.standings import Standings
from riotact.tournaments.tournament import Tournament

EVENTS_KEPT = 8  # in each process

_lock = threading.Lock()  # so that a crowd of readers waits for one working
_kept: dict[str, tuple[int, Standings]] = {}  # by id, the least lately read first


def standings(event: Tournament, filed: StoredTournament) -> Standings:
    """The public cannot change an event, so they cannot have the work done again."""
    if event.actor.role != model.PUBLIC:
        return scoring.table(event)
    with _lock:
        kept = _kept.pop(filed.id, None)
        if kept is None or kept[0] != filed.version:
            kept = filed.version, scoring.table(event)
        _kept[filed.id] = kept
        if len(_kept) > EVENTS_KEPT:
            del _kept[next(iter(_kept))]
        return kept[1]
