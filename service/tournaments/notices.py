"""Telling an event's people that it has changed, and what it wants of each."""

from redis.client import Pipeline

from riotact.engine.plain import listed
from riotact.service.store import Store
from riotact.service.store.feeds import Duty, Notice
from riotact.service.store.tournaments import KIND, StoredTournament
from riotact.tournaments import forces, model, progress
from riotact.tournaments.fields import moment
from riotact.tournaments.model import Entrant, Match
from riotact.tournaments.tournament import Tournament


def stage(event: Tournament) -> tuple[object, ...]:
    """What concerns every entrant."""
    current = event.current
    return (
        event.head.status,
        event.paused,
        current and (current.number, current.status, current.forces_due),
    )


def post(
    store: Store,
    pipe: Pipeline,
    filed: StoredTournament,
    event: Tournament,
    changed: list[str],
    everyone: bool,
) -> None:
    """Officials hear of every change, and entrants of those to the round or their own games."""

    def tell(reader: str, role: str, duty: Duty | None) -> None:
        store.feeds.post(pipe, reader, Notice(KIND, filed.id, event.head.status, role, duty))

    tell(filed.owner, model.ORGANISER, _ruling(event) or _organising(event))
    for token in event.head.referee_tokens.values():
        tell(token, model.REFEREE, _ruling(event))

    matches = [event.shelf.find(Match, name) for name in changed if name.startswith("match/")]
    ids = {e for m in matches if m and m.round == event.head.round for e in m.entrants}
    ids |= {name.partition("/")[2] for name in changed if name.startswith(("entrant/", "forces/"))}
    if everyone and event.head.round:
        event.matches(event.head.round)  # in one reading
    for entrant in event.entrants() if everyone else event.entrants_by_id(ids):
        if entrant.token:
            match = event.match_for(entrant.id, event.head.round)
            tell(entrant.token, model.ENTRANT, _playing(event, entrant, match))


def _ruling(event: Tournament) -> Duty | None:
    if not event.head.disputes:
        return None
    games = listed(event.head.disputes)
    return Duty("rule_on_dispute", f"Rule on game {games} of {event.settings['name']}.")


def _organising(event: Tournament) -> Duty | None:
    current = event.current
    if event.head.status != model.RUNNING or current is None or current.status != model.FINISHED:
        return None
    return Duty("advance", f"{event.settings['name']}: {progress.waiting_for(event).message}")


def _playing(event: Tournament, entrant: Entrant, match: Match | None) -> Duty | None:
    """A game online has duties of its own."""
    current, name = event.current, event.settings["name"]
    if match is None or current is None or current.status == model.FINISHED:
        return None
    games = [game for game in match.games if game.result is None]
    if current.status == model.AWAITING_FORCES:
        sides = [game.side_of(entrant.id) or "" for game in games]
        if lacking := [s for s in sides if not forces.own_force(event, entrant.id, match.round, s)]:
            text = f"Send your force as {listed(lacking)} for round {match.round} of {name}."
            return Duty("send_force", text, None if event.paused else moment(current.forces_due))
    elif due := [g.id for g in games if g.venue == model.TABLE and entrant.id not in g.reports]:
        return Duty("report_result", f"Play and report game {listed(due)} of {name}.")
    return None
