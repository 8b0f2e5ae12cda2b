"""Lists of units, as forces and packages have them."""

from typing import Any

from marshmallow import fields, validates_schema

from riotact.engine.model.ruleset import MOB, POLICE
from riotact.scenarios import limits
from riotact.scenarios.schemas.fields import (
    Choice,
    Flag,
    Id,
    SquareName,
    Strict,
    Text,
    Whole,
    area,
    each,
    ids,
    refuse,
)

ROLES = [MOB, POLICE]


class ArrivalSchema(Strict):
    """When a reinforcement comes on, and where: in its side's set-up area, if that is not said."""

    turn = Whole(2, limits.TURNS)
    day = Whole(2, limits.DAYS, metadata={"description": "Of a campaign, in place of a turn."})
    edge = Choice(["north", "east", "south", "west"])
    squares = area(least=1, metadata={"description": "In place of an edge."})

    @validates_schema
    def _is_definite(self, arrival: dict[str, Any], **_: Any) -> None:
        if ("turn" in arrival) == ("day" in arrival):
            refuse("invalid_value", "Give either the 'turn' or the 'day' on which it arrives.")
        if "edge" in arrival and "squares" in arrival:
            refuse("invalid_value", "Give either an 'edge' or 'squares', not both.")


class ForceUnitSchema(Strict):
    id = Id(metadata={"description": "With a count, the units get this id and a number."})
    type = Id(required=True)
    count = Whole(1, limits.UNITS)
    at = SquareName(metadata={"description": "If absent, it is placed in its side's set-up area."})
    equipment = ids(10)
    hidden = Flag(metadata={"description": "It needs the option `hidden_setup`."})
    aboard = Id(metadata={"description": "The id of the vehicle that it starts in."})
    arrives = fields.Nested(ArrivalSchema)
    keep = Flag(metadata={"description": "It stays when a player brings a force for its side."})


class RosterSchema(Strict):
    name = Text()
    role = Choice(ROLES)
    units = each(ForceUnitSchema, limits.UNITS)
