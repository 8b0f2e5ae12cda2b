"""How much a key owns. The command line reads it, so nothing here needs Redis."""

from typing import Annotated, TypedDict


class Holdings(TypedDict):
    games: Annotated[int, "Counting those of its tournaments."]
    riots: int
    tournaments: int
    scenarios: Annotated[int, "Counting deleted ones, whose revisions are kept."]
    rulesets: Annotated[int, "Likewise."]
    stored_bytes: int
