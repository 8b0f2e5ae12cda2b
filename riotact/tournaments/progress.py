"""Moving an event on. `proceed` follows every change, and does all that has become due."""

from collections import Counter
from typing import NamedTuple

from riotact.engine.plain import counted, listed
from riotact.scenarios.reader import Document
from riotact.tournaments import draw, entry, forces, model, scoring
from riotact.tournaments.model import Actor, Round
from riotact.tournaments.schemas import ReasonSchema
from riotact.tournaments.tournament import Objection, Tournament


class Wait(NamedTuple):
    code: str
    message: str


def start(event: Tournament) -> None:
    event.require_organiser()
    head = event.head
    if head.status != model.OPEN:
        raise Objection("already_started", "The tournament has started already.")
    draw.seed(event)
    head.status, head.started_at = model.RUNNING, event.now
    size = counted(len(event.draw.seeding), "entrant")
    text = f"The tournament has started, with {size} and {counted(head.rounds or 0, 'round')}."
    if event.settings["rounds"] not in (None, head.rounds):
        text += f" That is what its system needs, though {event.settings['rounds']} were asked for."
    event.log("started", text)
    draw.pair_next(event)


def advance(event: Tournament) -> None:
    """The organiser's word. It cuts short a wait, but never a game or a dispute."""
    event.require_organiser()
    current = running_round(event)
    event.require_unpaused()
    if current.status == model.AWAITING_FORCES:
        _begin(event, current)
        return
    if event.head.disputes or current.unfinished:
        waiting = waiting_for(event)
        raise Objection(f"awaiting_{waiting.code}", waiting.message)
    if current.status == model.PLAYING:
        _close(event, current)
    _go_on(event)


def finish(event: Tournament, document: Document) -> None:
    """End it early. Matches that are not decided count for nothing."""
    event.require_organiser()
    reason = document.load(ReasonSchema())["reason"]
    current = running_round(event)
    if event.head.disputes:
        raise Objection("awaiting_dispute", _disputed(event))
    if current.status == model.AWAITING_FORCES:
        draw.unpair(event)
    elif current.status == model.PLAYING:
        event.called_off += [game for game in event.unfinished_games() if game.live]
        current.status, current.finished_at = model.FINISHED, event.now
    _end(event, "The tournament was ended early.", reason)


def proceed(event: Tournament) -> None:
    actor, event.actor = event.actor, Actor(model.SERVER)
    try:
        while event.head.status == model.RUNNING and not event.paused and _step(event):
            pass
    finally:
        event.actor = actor
    if (current := event.current) and not current.seated:
        event.note_seats(current.number)
    if current and current.status == model.AWAITING_FORCES:
        forces.lacking(event, current)  # counted now, so that no reader has to


def due_at(event: Tournament) -> float | None:
    """When `proceed` will have something to do, though nobody acts."""
    current = event.current
    if event.head.status != model.RUNNING or current is None or event.paused:
        return None
    if current.status == model.AWAITING_FORCES:
        return current.forces_due
    return (
        current.closes_at if current.status == model.PLAYING and not event.head.disputes else None
    )


def waiting_for(event: Tournament) -> Wait:
    """What stands between an unfinished event and its next step."""
    head, current = event.head, event.current
    if current is None:
        code, message = "start", "The organiser has not started the tournament."
    elif event.paused:
        code, message = "paused", "The tournament is paused, with all its clocks."
    elif head.disputes:
        code, message = "dispute", _disputed(event)
    elif head.stalled:
        code, message = "no_pairing", head.stalled
    elif current.status == model.AWAITING_FORCES:
        lacking = counted(forces.lacking(event, current), "force")
        code, message = "forces", f"Round {current.number} is waiting for {lacking}."
    elif current.unfinished:
        code = "games"
        message = f"Round {current.number} has {counted(current.unfinished, 'game')} to finish."
    elif current.status == model.PLAYING:
        code, message = "objections", f"The results of round {current.number} may be disputed."
    else:
        code, message = "organiser", f"Round {current.number} is over. The organiser will go on."
    return Wait(code, message)


def running_round(event: Tournament) -> Round:
    event.require_unfinished()
    if event.current is None:
        raise Objection("not_started", "The tournament has not started.")
    return event.current


def _disputed(event: Tournament) -> str:
    return f"A referee must rule on game {listed(event.head.disputes)}."


def _step(event: Tournament) -> bool:
    current = running_round(event)
    if event.head.disputes and current.status != model.AWAITING_FORCES:
        return False
    if current.status == model.AWAITING_FORCES:
        if event.play_time < (current.forces_due or 0) and forces.lacking(event, current):
            return False
        _begin(event, current)
    elif current.status == model.PLAYING:
        if current.unfinished:
            return False
        if current.closes_at is None:
            current.closes_at = event.play_time + event.settings["dispute_seconds"]
        if event.play_time < current.closes_at:
            return False
        _close(event, current)
    elif event.settings["advance"] == "manual":
        return False
    else:
        try:
            _go_on(event)
        except Objection as objection:
            if event.head.stalled != objection.message:
                event.log("no_pairing", objection.message, round=current.number + 1)
            event.head.stalled = objection.message
            return False
    return True


def _begin(event: Tournament, current: Round) -> None:
    late = list(dict.fromkeys(entrant.name for entrant in forces.awaited(event)))
    current.status, current.started_at = model.PLAYING, event.now
    defaults = f" The default force stands in for {listed(late)}." if late else ""
    event.log(
        "round_started", f"Round {current.number} has started.{defaults}", round=current.number
    )


def _close(event: Tournament, current: Round) -> None:
    current.status, current.finished_at = model.FINISHED, event.now
    event.log("round_finished", f"Round {current.number} is finished.", round=current.number)
    most = event.settings["no_shows"]
    if most and current.number != event.head.rounds:
        missed = [
            (entrant, match.round)
            for match in event.history()
            for entrant in match.entrants
            if scoring.missed(match, entrant) and event.entrant(entrant).plays_in(match.round)
        ]
        counts = Counter(entrant for entrant, _ in missed)
        for entrant, number in missed:
            if number == current.number and counts[entrant] >= most:
                reason = f"Did not come to {counted(counts[entrant], 'round')}."
                entry.withdraw(event, event.entrant(entrant), reason)


def _go_on(event: Tournament) -> None:
    if event.head.round == event.head.rounds:
        _end(event, "The tournament is finished.")
    elif event.settings["system"] != model.KNOCKOUT and _remaining(event) < 2:
        _end(event, "The tournament is finished, as fewer than two entrants are left.")
    else:
        draw.pair_next(event)
        event.head.stalled = None


def _remaining(event: Tournament) -> int:
    return sum(not entrant.withdrawn for entrant in event.entrants())


def _end(event: Tournament, text: str, reason: str | None = None) -> None:
    head = event.head
    head.status, head.finished_at, head.stalled = model.FINISHED, event.now, None
    head.rounds, head.paused_at = head.round, None
    event.log("finished", text, reason=reason)
