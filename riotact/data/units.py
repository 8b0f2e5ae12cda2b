"""Units, as forces and packages list them."""

from typing import Annotated, Required, TypedDict

from riotact.data import limits
from riotact.data.annotations import Id, Length, OneOf, Range, SomeArea, SquareName


class ArrivalData(TypedDict, total=False):
    """When a reinforcement comes on, and where: in its side's set-up area, if that is not said."""

    turn: Annotated[int, Range(2, limits.TURNS)]
    day: Annotated[int, Range(2, limits.DAYS), "Of a campaign, in place of a turn."]
    edge: Annotated[str, OneOf(("north", "east", "south", "west"))]
    squares: Annotated[SomeArea, "In place of an edge."]


class UnitEntry(TypedDict, total=False):
    """In a resolved scenario each has an `id`, and none a `count`."""

    id: Annotated[Id, "With a count, the units get this id and a number."]
    type: Required[Id]
    count: Annotated[int, Range(1, limits.UNITS)]
    at: Annotated[SquareName, "If absent, it is placed in its side's set-up area."]
    equipment: Annotated[list[Id], Length(10)]
    hidden: Annotated[bool, "It needs the option `hidden_setup`."]
    aboard: Annotated[Id, "The id of the vehicle that it starts in."]
    arrives: ArrivalData
    keep: Annotated[bool, "It stays when a player brings a force for its side."]
