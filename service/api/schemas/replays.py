"""A game as a series of frames."""

from marshmallow import fields

from riotact.scenarios.schemas.position import MarkerSchema, PositionSchema
from riotact.service.api.schemas.common import Answer, always, many
from riotact.service.api.schemas.pictures import KitSchema
from riotact.service.api.schemas.rulings import EventSchema


class FrameSchema(Answer):
    events = many(EventSchema, "Those of one order.")
    state = fields.Nested(
        PositionSchema,
        **always(
            "The position after them. `units` has only those that changed, and only the first "
            "frame has `markers`."
        ),
    )
    unseen = fields.List(fields.String(), **always("The ids of units that have left your view."))
    markers_placed = many(MarkerSchema, "Each takes the place of any of its type in its square.")
    markers_removed = many(MarkerSchema)


class ReplaySchema(Answer):
    name = fields.String(**always())
    kit = fields.Nested(KitSchema, **always())
    frames = many(FrameSchema, "The first is the set-up, with every unit that you could see.")
