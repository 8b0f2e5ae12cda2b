"""Units, as forces and packages list them."""

from typing import NotRequired, TypedDict


class ArrivalData(TypedDict, total=False):
    turn: int
    day: int
    edge: str
    squares: list[str]


class UnitEntry(TypedDict):
    """In a resolved scenario each has an `id`, and none a `count`."""

    id: NotRequired[str]
    type: str
    count: NotRequired[int]
    at: NotRequired[str]
    equipment: NotRequired[list[str]]
    hidden: NotRequired[bool]
    aboard: NotRequired[str]
    arrives: NotRequired[ArrivalData]
    keep: NotRequired[bool]
