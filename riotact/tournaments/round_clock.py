"""The clock of a round at tables. It tells the room the time left, and decides nothing.

It runs in Unix time and not in play time, since people at tables play on through an outage.
"""

from riotact.engine.plain import counted
from riotact.scenarios.reader import Document
from riotact.scenarios.schemas.fields import Strict, Whole
from riotact.stamps import timestamp
from riotact.tournaments import model
from riotact.tournaments.answers import RoundClockView
from riotact.tournaments.fields import noted
from riotact.tournaments.model import Round
from riotact.tournaments.tournament import Objection, Tournament

_LONGEST = 24 * 60


class RoundLengthSchema(Strict):
    minutes = Whole(0, _LONGEST, required=True, **noted("The whole round's. 0 removes the clock."))


def set_length(tournament: Tournament, number: int, document: Document) -> None:
    """Start a round's clock or, if it has one, change its length and keep the time used."""
    tournament.require_official()
    minutes = document.load(RoundLengthSchema())["minutes"]
    paired = tournament.round(number)
    if paired.status != model.PLAYING:
        raise Objection("not_playing", f"Round {number} is not being played, so it has no clock.")
    if minutes == (paired.clock["minutes"] if paired.clock else 0):
        return
    length = counted(minutes, "minute")
    if not minutes:
        paired.clock, text = None, f"The clock of round {number} was removed."
    elif paired.clock:
        paired.clock["minutes"], text = minutes, f"Round {number} now lasts {length} in all."
    else:
        since = None if tournament.paused else tournament.now
        paired.clock = {"minutes": minutes, "used": 0, "since": since}
        text = f"The clock of round {number} was set to {length}."
    tournament.log("round_clock", text, round=number)


def stop(paired: Round, now: float) -> None:
    if paired.clock and (since := paired.clock["since"]) is not None:
        paired.clock["used"] += now - since
        paired.clock["since"] = None


def restart(paired: Round, now: float) -> None:
    if paired.clock and paired.clock["since"] is None:
        paired.clock["since"] = now


def view(paired: Round) -> RoundClockView | None:
    clock = paired.clock
    if clock is None:
        return None
    left, since = 60 * clock["minutes"] - clock["used"], clock["since"]
    return {
        "minutes": clock["minutes"],
        "ends_at": None if since is None else timestamp(since + left),
        "seconds_left": max(0, round(left)) if since is None else None,
    }
