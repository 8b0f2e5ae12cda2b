"""A new deadline, as a date or as the time that is left."""

import time
from datetime import datetime
from typing import Any, TypedDict

from marshmallow import fields, validates_schema

from riotact.scenarios.faults import quoted
from riotact.scenarios.schemas.fields import Strict, Whole, refuse
from riotact.service.games.admission import Declined
from riotact.service.store.game import LONGEST_SECONDS
from riotact.tournaments.fields import noted


class FutureDate(fields.DateTime):
    def _deserialize(self, value: Any, *_: Any, **__: Any) -> datetime:
        example = "as in YYYY-MM-DDT18:00+02:00, or with Z for UTC"
        try:
            date = datetime.fromisoformat(str(value).strip().upper())
        except ValueError:
            refuse("wrong_type", f"Expected a date and time, {example}, but found {quoted(value)}.")
        if date.tzinfo is None:
            refuse("no_time_zone", f"{quoted(value)} has no time zone. Write it {example}.")
        now = time.time()
        if date.timestamp() <= now:
            refuse("out_of_range", "That time has passed. A deadline must be in the future.")
        if date.timestamp() > now + LONGEST_SECONDS:
            refuse("out_of_range", "That is over a year away, which a deadline may not be.")
        return date


class Deadline(TypedDict, total=False):
    at: datetime
    seconds: int


class DeadlineSchema(Strict):
    """Give one of the two."""

    at = FutureDate(
        **noted("Within a year, with its time zone. A clock that is paused takes only `seconds`.")
    )
    seconds = Whole(1, LONGEST_SECONDS, **noted("From now, or from when it is resumed."))

    @validates_schema
    def _one_of_the_two(self, given: Deadline, **_: object) -> None:
        if ("at" in given) == ("seconds" in given):
            refuse("one_needed", "Give either 'at' or 'seconds'.")


def seconds_left(given: Deadline, paused: bool) -> float:
    """The seconds that a deadline leaves on the clock."""
    if "at" not in given:
        return float(given["seconds"])
    if paused:
        raise Declined(
            "paused", "A clock that is paused has no date. Give 'seconds', or resume it."
        )
    return given["at"].timestamp() - time.time()
