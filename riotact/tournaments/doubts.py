"""What standings that come from records say of each file."""

from typing import Annotated, NotRequired, TypedDict

from riotact.data.annotations import OneOf

File = Annotated[str, "Its path; in a request, the record's `name`, or `record 3` for the third."]
_CODES = OneOf(("deviation", "unfinished", "no_players", "no_round", "copy", "two_matches"))


class Cause(TypedDict):
    """One reason not to count a record, or a row of results."""

    code: Annotated[str, _CODES]
    message: str
    order: NotRequired[Annotated[int, "Its index in the record."]]
    line: NotRequired[Annotated[int, "In the file or the score sheet, from 1."]]


class LeftOut(TypedDict):
    file: File
    doubts: list[Cause]
    remedy: Annotated[str, "What to do."]
    acceptable: Annotated[bool, "Whether accepting it would lift these doubts."]


class CountedGame(TypedDict):
    file: File
    round: int | None
    players: Annotated[dict[str, str], "By side."]
    winner: Annotated[str | None, "A side; null for a draw."]
    grade: str
    accepted: NotRequired[Annotated[str, "The reason for which it counts despite its warnings."]]


class PassedOver(TypedDict):
    """A file that is neither a record nor a table of results."""

    file: File
    message: str
