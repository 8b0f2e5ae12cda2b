"""What officials may do to an event's clocks: stop them all, start them again, or set one."""

from riotact.tournaments import model
from riotact.tournaments.fields import in_minutes
from riotact.tournaments.progress import running_round
from riotact.tournaments.tournament import Objection, Tournament


def pause(event: Tournament, reason: str | None = None) -> None:
    """Nothing moves on until it is resumed, though results can still be reported."""
    running_round(event)
    if not event.paused:
        event.head.paused_at = event.play_time
        event.log("paused", "The tournament was paused.", reason=reason)


def resume(event: Tournament, reason: str | None = None) -> None:
    current, paused_at = running_round(event), event.head.paused_at
    if paused_at is None:
        return
    event.head.paused_at = None
    delay = event.play_time - paused_at
    if current.status == model.AWAITING_FORCES and current.forces_due is not None:
        current.forces_due += delay
    if current.closes_at is not None:
        current.closes_at += delay
    event.log("resumed", "The tournament was resumed.", reason=reason)


def when(seconds: float, now: float | None) -> str:
    """When a clock with so many seconds left will run out. One that is paused has no `now`."""
    if now is None:
        return f"{round(seconds):,} s after it is resumed"
    return f"at {in_minutes(now + seconds)}"


def set_deadline(event: Tournament, seconds: float, reason: str) -> None:
    """Have the wait for forces, or the time for disputes, end after so many more seconds."""
    current = running_round(event)
    if current.status == model.AWAITING_FORCES:
        what, current.forces_due = "wait for forces", event.play_time + seconds
    elif current.status == model.PLAYING and current.closes_at is not None:
        what, current.closes_at = "time for disputes", event.play_time + seconds
    else:
        message = (
            f"Round {current.number} is waiting neither for forces nor for disputes. "
            "A game online has a deadline of its own."
        )
        raise Objection("no_deadline", message)
    end = when(seconds, None if event.paused else event.now)
    text = f"The {what} in round {current.number} was set to end {end}."
    event.log("deadline", text, round=current.number, reason=reason)
