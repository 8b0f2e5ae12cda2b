"""What officials may do to a tournament's clocks: stop them, start them again, or set one."""

from riotact.stamps import to_the_minute
from riotact.tournaments import model, round_clock
from riotact.tournaments.progress import running_round
from riotact.tournaments.tournament import Objection, Tournament


def pause(tournament: Tournament, reason: str | None = None) -> None:
    """Stop every clock and hold the round. Results can still be reported."""
    current = running_round(tournament)
    if not tournament.paused:
        round_clock.stop(current, tournament.now)
        tournament.state.paused_at = tournament.play_time
        tournament.log("paused", "The tournament was paused.", reason=reason)


def resume(tournament: Tournament, reason: str | None = None) -> None:
    current, paused_at = running_round(tournament), tournament.state.paused_at
    if paused_at is None:
        return
    tournament.state.paused_at = None
    round_clock.restart(current, tournament.now)
    delay = tournament.play_time - paused_at
    if current.status == model.AWAITING_FORCES and current.forces_due is not None:
        current.forces_due += delay
    if current.closes_at is not None:
        current.closes_at += delay
    tournament.log("resumed", "The tournament was resumed.", reason=reason)


def when(seconds: float, now: float | None) -> str:
    """When a clock with so many seconds left will run out. One that is paused has no `now`."""
    if now is None:
        return f"{round(seconds):,} s after it is resumed"
    return f"at {to_the_minute(now + seconds)} UTC"


def set_deadline(tournament: Tournament, seconds: float, reason: str) -> None:
    """Have the wait for forces, or the time for disputes, end after so many more seconds."""
    current = running_round(tournament)
    if current.status == model.AWAITING_FORCES:
        what, current.forces_due = "wait for forces", tournament.play_time + seconds
    elif current.status == model.PLAYING and current.closes_at is not None:
        what, current.closes_at = "time for disputes", tournament.play_time + seconds
    else:
        message = (
            f"Round {current.number} is waiting neither for forces nor for disputes. "
            "A game online has a deadline of its own."
        )
        raise Objection("no_deadline", message)
    end = when(seconds, None if tournament.paused else tournament.now)
    text = f"The {what} in round {current.number} was set to end {end}."
    tournament.log("deadline", text, round=current.number, reason=reason)
