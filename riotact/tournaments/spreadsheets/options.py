"""The options that settle what a table of results leaves open."""

from collections.abc import Mapping
from typing import TypedDict, cast

from riotact.scenarios.headings import ColumnChoices
from riotact.scenarios.schemas.fields import Choice, Strict
from riotact.tournaments.fields import noted

MATCH_POINTS, VICTORY_POINTS = "match_points", "victory_points"
ONCE, TWICE = "once", "twice"
AS_BYE, AS_NOTE = "bye", "note"

SCORES_HELP = "Whether scores are added up (match_points), or say only who won (victory_points)."
MIRRORED_HELP = "How A v B and B v A count: once, as one game, or twice, as a game and its return."
LONE_HELP = "What a row is that has only a name, of nobody who plays: a bye, or a note."


class Reading(TypedDict, total=False):
    column: list[str]
    scores: str
    mirrored: str
    lone: str


class ReadingSchema(Strict):
    column = ColumnChoices()
    scores = Choice([MATCH_POINTS, VICTORY_POINTS], **noted(SCORES_HELP))
    mirrored = Choice([ONCE, TWICE], **noted(f"For a CSV. {MIRRORED_HELP}"))
    lone = Choice([AS_BYE, AS_NOTE], **noted(f"For a CSV. {LONE_HELP}"))


def reading_in(loaded: Mapping[str, object]) -> Reading:
    """The options among all that a schema which includes them has loaded."""
    return cast(Reading, {key: loaded[key] for key in Reading.__annotations__ if key in loaded})
