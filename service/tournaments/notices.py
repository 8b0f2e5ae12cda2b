"""Telling a tournament's people that it has changed, and what it wants of each."""

from redis.client import Pipeline

from riotact.engine.plain import listed
from riotact.service.store import Store
from riotact.service.store.feeds import Duty, Notice
from riotact.service.store.tournaments import KIND, StoredTournament
from riotact.tournaments import forces, model, progress
from riotact.tournaments.fields import maybe_timestamp
from riotact.tournaments.model import Entrant, Match
from riotact.tournaments.tournament import Tournament

_ORGANISERS_TURN = (model.REVIEW, model.FINISHED)  # of a round


def stage(tournament: Tournament) -> tuple[object, ...]:
    """The state whose changes every entrant is told of."""
    current = tournament.current
    return (
        tournament.step,
        tournament.paused,
        current and (current.number, current.status, current.forces_due),
    )


def post(
    store: Store,
    pipe: Pipeline,
    stored: StoredTournament,
    tournament: Tournament,
    changed: list[str],
    everyone: bool,
) -> None:
    """Notify officials of every change, and entrants of those to the round or their own games."""

    def tell(reader: str, role: str, duty: Duty | None) -> None:
        store.feeds.post(pipe, reader, Notice(KIND, stored.id, tournament.state.status, role, duty))

    tell(stored.owner, model.ORGANISER, _ruling(tournament) or _organising(tournament))
    for token in tournament.state.referee_tokens.values():
        tell(token, model.REFEREE, _ruling(tournament))

    matches = [tournament.parts.find(Match, name) for name in changed if name.startswith("match/")]
    ids = {e for m in matches if m and m.round == tournament.state.round for e in m.entrants}
    ids |= {name.partition("/")[2] for name in changed if name.startswith(("entrant/", "forces/"))}
    if everyone and tournament.state.round:
        tournament.matches(tournament.state.round)  # in one reading
    for entrant in tournament.entrants() if everyone else tournament.entrants_by_id(ids):
        if entrant.token:
            match = tournament.match_for(entrant.id, tournament.state.round)
            tell(entrant.token, model.ENTRANT, _playing(tournament, entrant, match))


def _ruling(tournament: Tournament) -> Duty | None:
    if not tournament.state.disputes:
        return None
    games = listed(tournament.state.disputes)
    return Duty("rule_on_dispute", f"Rule on game {games} of {tournament.settings['name']}.")


def _organising(tournament: Tournament) -> Duty | None:
    current = tournament.current
    if not tournament.running or current is None or current.status not in _ORGANISERS_TURN:
        return None
    waiting = progress.waiting_for(tournament)
    return Duty("advance", f"{tournament.settings['name']}: {waiting.message}")


def _playing(tournament: Tournament, entrant: Entrant, match: Match | None) -> Duty | None:
    """What an entrant must do next, apart from games online, which have duties of their own."""
    current, name = tournament.current, tournament.settings["name"]
    if match is None or current is None or current.status in _ORGANISERS_TURN:
        return None
    games = [game for game in match.games if game.result is None]
    if current.status == model.AWAITING_FORCES:
        sides = [game.side_of(entrant.id) or "" for game in games]
        lacking = [s for s in sides if not forces.own_force(tournament, entrant.id, match.round, s)]
        if lacking:
            text = f"Send your force as {listed(lacking)} for round {match.round} of {name}."
            deadline = None if tournament.paused else maybe_timestamp(current.forces_due)
            return Duty("send_force", text, deadline)
    elif due := [g.id for g in games if g.venue == model.TABLE and entrant.id not in g.reports]:
        return Duty("report_result", f"Play and report game {listed(due)} of {name}.")
    return None
