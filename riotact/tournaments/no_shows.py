"""Withdrawing whoever misses too many matches, and undoing that if the result was wrong."""

from collections import Counter
from collections.abc import Collection

from riotact.engine.plain import counted
from riotact.tournaments import entry, scoring
from riotact.tournaments.model import Match
from riotact.tournaments.tournament import Tournament


def withdraw(tournament: Tournament, number: int, among: Collection[str] | None = None) -> None:
    """Withdraw those for whom missing this round was once too often."""
    most = tournament.settings["no_shows"]
    if not most or number == tournament.state.rounds:
        return
    missed = [
        (entrant, match.round)
        for match in tournament.history()
        for entrant in match.entrants
        if match.round <= number
        and scoring.missed(match, entrant)
        and tournament.entrant(entrant).plays_in(match.round)
    ]
    counts = Counter(entrant for entrant, _ in missed)
    for entrant_id, when in missed:
        if when == number and counts[entrant_id] >= most and (among is None or entrant_id in among):
            entrant = tournament.entrant(entrant_id)
            reason = f"Did not come to {counted(counts[entrant_id], 'round')}."
            entry.withdraw(tournament, entrant, reason)
            entrant.withdrawn_for = number
            tournament.warn("withdrawn", f"{entrant.name} is withdrawn for not coming.")


def reinstate(tournament: Tournament, match: Match) -> None:
    """Bring back whoever was withdrawn for missing a match that they are no longer said to have."""
    for entrant in tournament.entrants_by_id(match.entrants):
        if entrant.withdrawn_for == match.round and not scoring.missed(match, entrant.id):
            entry.reinstate(tournament, entrant, f"The no-show in round {match.round} was undone.")
            tournament.warn("reinstated", f"{entrant.name} is no longer withdrawn.")
