"""An event as its actor may see it. Its log is filtered in `audit`."""

from riotact.scenarios.syntax.csv_text import write_table
from riotact.stamps import timestamp
from riotact.tournaments import answers, audit, forces, model, progress, rulings, scoring
from riotact.tournaments.fields import figure, moment
from riotact.tournaments.model import Entrant, Game, GameResult, Match
from riotact.tournaments.settings import PublicSettings
from riotact.tournaments.tournament import Tournament


def overview(event: Tournament) -> answers.Overview:
    head, settings = event.head, event.settings.copy()
    settings.pop("format", None)
    public: PublicSettings = settings
    # The seed foretells the dice of games between bots.
    open_seed = event.actor.role == model.ORGANISER or head.status == model.FINISHED
    return {
        **public,
        "seed": settings["seed"] if open_seed else None,
        "status": head.status,
        "paused": event.paused,
        "round": head.round,
        "rounds": settings["rounds"] if head.rounds is None else head.rounds,
        "entrants": head.entrants,
        "referees": [{"id": key, "name": name} for key, name in head.referees.items()],
        "disputes": head.disputes,
        "waiting_for": None if head.status == model.FINISHED else _waiting(event),
        "you": {
            "role": event.actor.role,
            "id": event.actor.id or None,
            "name": event.name_of(event.actor),
        },
        "created_at": timestamp(head.created_at),
        "started_at": moment(head.started_at),
        "finished_at": moment(head.finished_at),
        **(_pairing_rules(event) if event.actor.officiates else answers.PairingRules()),
    }


def _pairing_rules(event: Tournament) -> answers.PairingRules:
    draw = event.draw
    fixed = [pair for pairs in draw.manual.values() for pair in pairs]
    event.entrants_by_id({each for pair in draw.forbidden + fixed for each in pair})
    return {
        "forbidden": [[event.entrant(e).name for e in pair] for pair in draw.forbidden],
        "manual_pairings": [
            {"round": int(number), **_pair(event, pair[0], pair[1] if pair[1:] else None)}
            for number, pairs in draw.manual.items()
            for pair in pairs
            if int(number) > event.head.round
        ],
    }


def _waiting(event: Tournament) -> answers.WaitingView:
    code, message = progress.waiting_for(event)
    if code == "no_pairing" and not event.actor.officiates:
        message = audit.no_pairing(event.head.round + 1)
    return {"code": code, "message": message, "until": event.date_of(progress.due_at(event))}


def entrant(event: Tournament, who: Entrant) -> answers.EntrantView:
    shown: answers.EntrantView = {
        "id": who.id,
        "name": who.name,
        "kind": who.kind,
        "bot": who.bot,
        "rating": who.rating,
        "from_round": who.from_round,
        "absent": who.absent,
        "withdrawn": who.withdrawn,
    }
    insider = event.actor.has_details_of(who.id)
    if insider:
        shown["email"] = who.email
    if who.kind == "doctrine" and (insider or event.head.status == model.FINISHED):
        shown |= {"doctrine": who.doctrine or {}, "doctrines": who.doctrines}
    return shown


def mail_merge(invitations: list[answers.InvitationView]) -> bytes:
    columns = ["name", "email", "link", "token"]
    return write_table(
        columns, ([*map(each.get, columns)] for each in invitations if each["token"])
    )


def round_(event: Tournament, number: int) -> answers.RoundView:
    paired = event.round(number)
    event.entrants()  # in one reading
    return {
        "round": number,
        "status": paired.status,
        "scenario": event.billing(number),
        "notes": paired.notes if event.actor.officiates else audit.open_notes(paired.notes),
        "forces_due": event.date_of(paired.forces_due),
        "started_at": moment(paired.started_at),
        "finished_at": moment(paired.finished_at),
        "pairings": [_pairing(event, match) for match in event.matches(number)],
    }


def game(event: Tournament, played: Game) -> answers.TournamentGameView:
    number, table = played.place
    status = {model.AWAITING_FORCES: "scheduled", model.PLAYING: model.PLAYING}.get(
        event.round(number).status, "abandoned"
    )
    dispute = played.dispute
    party = event.actor.officiates or played.side_of(event.actor.id)
    return {
        "id": played.id,
        "round": number,
        "table": table,
        "status": model.FINISHED if played.result else status,
        "paused": status == model.PLAYING and not played.result and (played.paused or event.paused),
        "venue": played.venue,
        "seats": {side: event.entrant(who).name for side, who in played.seats.items()},
        "seat_ids": played.seats,
        "game": played.live,
        "has_record": played.record is not None,
        "result": _result(event, played, played.result) if played.result else None,
        "reports": [
            {"by": event.entrant(who).name, "result": _result(event, played, claim["result"])}
            for who, claim in played.reports.items()
        ],
        "dispute": dispute
        and {"reason": dispute["reason"] if party else None, "opened_at": timestamp(dispute["at"])},
    }


def round_forces(event: Tournament, number: int) -> list[answers.EnteredForceView]:
    """Who has sent what for a round. Only its sender sees into a sealed force."""
    sides = event.billing(number)["sides"]
    entrants = event.entrants() if event.settings["forces"] else []
    forces.read_at_once(event, entrants)
    if entrants and number <= event.begun:
        event.matches(number)  # in one reading
    items: list[answers.EnteredForceView] = []
    for who in entrants:
        for side in sides:
            own = forces.own_force(event, who.id, number, side["id"])
            sealed = own is not None and forces.is_sealed(event, who.id, number, side["id"])
            shown = own or forces.default_force(event, side)
            items.append(
                {
                    "entrant": who.name,
                    "entrant_id": who.id,
                    "round": number,
                    "side": side["id"],
                    "submitted": own is not None,
                    "sealed": sealed,
                    "force": shown
                    if not sealed or forces.is_own(event, who.id, number, side["id"])
                    else None,
                }
            )
    return items


def _pair(event: Tournament, first: str, second: str | None) -> answers.PairView:
    return {
        "first": event.entrant(first).name,
        "second": second and event.entrant(second).name,
        "first_id": first,
        "second_id": second,
    }


def _pairing(event: Tournament, match: Match) -> answers.PairingView:
    result: answers.MatchResultView | None = None
    if verdict := scoring.verdict(event, match):
        winner = verdict.winner and event.entrant(verdict.winner).name
        result = {
            "score": [figure(points) for points in verdict.result.points],
            "outcome": verdict.result.outcome,
            "winner": winner,
            "grades": abs(verdict.result.grades),
            "text": verdict.text.format(winner),
        }
    return {
        "table": match.table,
        **_pair(event, match.first, match.second),
        "manual": match.manual,
        "games": [game(event, each) for each in match.games],
        "result": result,
    }


def _result(event: Tournament, played: Game, result: GameResult) -> answers.TournamentResultView:
    winner = result["winner"]
    return {
        "winner": winner,
        "winner_name": winner and event.entrant(played.seats[winner]).name,
        "grade": result["grade"],
        "vp": result.get("vp", {}),
        "no_shows": result.get("no_shows", []),
        "source": result["source"],
        "text": rulings.describe(event, played, result),
    }
