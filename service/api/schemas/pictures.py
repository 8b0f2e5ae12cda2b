"""Pictures, kits and the rulebook."""

from typing import Annotated, TypedDict

from riotact.data.annotations import Described
from riotact.engine.plain import Json
from riotact.scenarios.schemas.fields import Choice, Strict
from riotact.service.api.schemas.derived import page_of, schema_of

WIDTHS = ("320", "640", "1280")  # few, so that each can be kept


class PictureQuery(Strict):
    to = Choice(("png", "svg"), load_default="png")
    width = Choice(WIDTHS, load_default="640", metadata={"description": "Its longer edge at most."})


class KitGrid(TypedDict):
    columns: Annotated[list[str], "Their letters, from the left."]
    rows: Annotated[int, "They are numbered from 1 at the top."]
    border: Annotated[int, "Pixels from each edge of `map` to the squares."]
    square: Annotated[int, "Pixels to a square, and to a marker."]
    counter: Annotated[int, "Pixels to a counter."]


class KitCounter(TypedDict):
    front: str
    suppressed: str
    equipment: Annotated[dict[str, str], "By each item that it may carry: a tab to lay over it."]


class KitSide(TypedDict):
    id: str
    name: str
    ground: Annotated[str, "The colour of its counters."]
    ink: Annotated[str, "The colour of what is printed on them."]
    emblem: Annotated[str, "A mark in that ink, which tells it apart without colour."]
    offered: Annotated[list[str], "The unit types and equipment that a force for it may have."]
    counters: Annotated[dict[str, KitCounter], "By each unit type of its role."]


class KitMarker(TypedDict):
    fresh: str
    old: str


class KitObjective(TypedDict):
    side: str
    day: Annotated[int | None, "From 1, if it is one day's of a campaign."]
    text: str


_Scenario = Annotated[Json, Described("ScenarioSchema")]
_Position = Annotated[Json, Described("PositionSchema")]


class Kit(TypedDict):
    """All that a client needs to draw a scenario. Each picture is the text of an SVG file."""

    scenario: Annotated[_Scenario, "Resolved, with its whole ruleset."]
    state: Annotated[_Position, "The set-up, or a game's present position."]
    objectives: list[KitObjective]
    grid: KitGrid
    font: Annotated[str, "A CSS rule, to put in a `style` element of each picture."]
    map: Annotated[str, "The squares, with no piece on them."]
    legend: str
    sides: Annotated[list[KitSide], "In order of play."]
    markers: Annotated[dict[str, KitMarker], "By type."]
    veil: Annotated[str, "To lay over a hidden unit."]


KitSchema = schema_of(Kit)


class PreviewKit(Kit):
    source: Annotated[_Scenario, "What you sent, as it would be stored: for an editor to change."]


class RuleBlock(TypedDict, total=False):
    text: Annotated[str, "A paragraph."]
    points: Annotated[list[str], "A list."]
    rows: Annotated[list[list[str]], "A table, its headings first."]


class Rule(TypedDict):
    rule: Annotated[str, "Its number, as events and refusals cite it."]
    title: str
    blocks: list[RuleBlock]


RulePageSchema = page_of(Rule, "In the rulebook's order.")
