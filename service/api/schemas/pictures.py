"""Pictures, kits and the rulebook."""

from marshmallow import fields

from riotact.scenarios.schemas.fields import Choice, Strict
from riotact.scenarios.schemas.position import PositionSchema
from riotact.scenarios.schemas.scenario import ScenarioSchema
from riotact.service.api.schemas.common import Answer, Page, always, many, sometimes

WIDTHS = ("320", "640", "1280")  # few, so that each can be kept


class PictureQuery(Strict):
    to = Choice(("png", "svg"), load_default="png")
    width = Choice(WIDTHS, load_default="640", metadata={"description": "Its longer edge at most."})


class KitGridSchema(Answer):
    columns = fields.List(fields.String(), **always("Their letters, from the left."))
    rows = fields.Integer(**always("They are numbered from 1 at the top."))
    border = fields.Integer(**always("Pixels from each edge of `map` to the squares."))
    square = fields.Integer(**always("Pixels to a square, and to a marker."))
    counter = fields.Integer(**always("Pixels to a counter."))


class KitCounterSchema(Answer):
    front = fields.String(**always())
    suppressed = fields.String(**always())
    equipment = fields.Dict(
        values=fields.String(), **always("By each item that it may carry: a tab to lay over it.")
    )


class KitSideSchema(Answer):
    id = fields.String(**always())
    name = fields.String(**always())
    ground = fields.String(**always("The colour of its counters."))
    ink = fields.String(**always("The colour of what is printed on them."))
    emblem = fields.String(**always("A mark in that ink, which tells it apart without colour."))
    offered = fields.List(
        fields.String(), **always("The unit types and equipment that a force for it may have.")
    )
    counters = fields.Dict(
        values=fields.Nested(KitCounterSchema), **always("By each unit type of its role.")
    )


class KitMarkerSchema(Answer):
    fresh = fields.String(**always())
    old = fields.String(**always())


class KitObjectiveSchema(Answer):
    side = fields.String(**always())
    day = fields.Integer(**always("From 1, if it is one day's of a campaign.", nullable=True))
    text = fields.String(**always())


class KitSchema(Answer):
    """Each picture is the text of an SVG file."""

    scenario = fields.Nested(ScenarioSchema, **always("Resolved, with its whole ruleset."))
    state = fields.Nested(PositionSchema, **always("The set-up, or a game's present position."))
    objectives = many(KitObjectiveSchema)
    grid = fields.Nested(KitGridSchema, **always())
    font = fields.String(**always("A CSS rule, to put in a `style` element of each picture."))
    map = fields.String(**always("The squares, with no piece on them."))
    legend = fields.String(**always())
    sides = many(KitSideSchema, "In order of play.")
    markers = fields.Dict(values=fields.Nested(KitMarkerSchema), **always("By type."))
    veil = fields.String(**always("To lay over a hidden unit."))


class PreviewKitSchema(KitSchema):
    source = fields.Nested(
        ScenarioSchema, **always("What you sent, as it would be stored: for an editor to change.")
    )


class RuleBlockSchema(Answer):
    text = fields.String(**sometimes("A paragraph."))
    points = fields.List(fields.String(), **sometimes("A list."))
    rows = fields.List(fields.List(fields.String()), **sometimes("A table, its headings first."))


class RuleSchema(Answer):
    rule = fields.String(**always("Its number, as events and refusals cite it."))
    title = fields.String(**always())
    blocks = many(RuleBlockSchema)


class RulePageSchema(Page):
    items = many(RuleSchema, "In the rulebook's order.")
