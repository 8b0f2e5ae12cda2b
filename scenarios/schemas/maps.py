"""Maps."""

from typing import Any

from marshmallow import pre_load

from riotact.data import limits
from riotact.scenarios.schemas.fields import (
    BoundedList,
    Choice,
    Id,
    Keyed,
    Row,
    Strict,
    area,
    each,
)


class SheetSchema(Strict):
    """A sheet and how it is turned, clockwise. A bare id will do for one that is not."""

    sheet = Id(required=True)
    rotate = Choice(["0", "90", "180", "270"])

    @pre_load
    def _accept_bare_id(self, data: Any, **_: Any) -> Any:
        return {"sheet": data} if isinstance(data, str) else data


class MapSchema(Strict):
    rows = BoundedList(
        Row(limits.MAP_COLUMNS),
        limits.MAP_ROWS,
        least=1,
        metadata={"description": "One terrain symbol for each square."},
    )
    sheets = each(SheetSchema, 8, least=1, metadata={"description": "In place of rows."})
    join = Choice(
        ["across", "down"], metadata={"description": "How sheets lie: across, if absent."}
    )
    terrain = Keyed(
        area(), 50, metadata={"description": "Squares to change, by their new terrain."}
    )
    open = area(metadata={"description": "Building squares that crowds and vehicles may enter."})
