"""Scenarios."""

from marshmallow import fields

from riotact.engine.special.catalogue import OPTIONS
from riotact.scenarios import limits
from riotact.scenarios.schemas.alternatives import IdOr, Tagged
from riotact.scenarios.schemas.fields import (
    BoundedList,
    Choice,
    Id,
    Keyed,
    Reference,
    Strict,
    Text,
    Version,
    Whole,
    area,
    each,
    ids,
)
from riotact.scenarios.schemas.force import ForceSchema
from riotact.scenarios.schemas.maps import MapSchema
from riotact.scenarios.schemas.objectives import OBJECTIVE_SCHEMAS
from riotact.scenarios.schemas.position import MarkerSchema, PositionSchema
from riotact.scenarios.schemas.ruleset import RulesetSchema
from riotact.scenarios.schemas.units import ROLES


class CasualtyCostsSchema(Strict):
    wia = Whole(0, 10_000)
    kia = Whole(0, 10_000)


class VictorySchema(CasualtyCostsSchema):
    escalation = Whole(0, 6, metadata={"description": "The grades that each rise costs."})
    marginal = Whole(1)
    substantial = Whole(1)
    decisive = Whole(1)


class SideSchema(Strict):
    id = Id(required=True)
    name = Text(60)
    role = Choice(ROLES, required=True)
    engagement_level = Whole(0, 99)
    points = Whole(0, metadata={"description": "The limit; none if absent."})
    setup = area(metadata={"description": "Where units without `at` are placed."})
    handicap = Whole(
        -limits.HANDICAP,
        limits.HANDICAP,
        metadata={"description": "Victory points that it starts with."},
    )
    allowed = ids(
        metadata={"description": "The unit types and equipment that it may field; all, if absent."}
    )
    pays = fields.Nested(CasualtyCostsSchema)
    force = fields.Nested(ForceSchema)


class ExitSchema(Strict):
    squares = area(least=1, required=True)
    units = ids(metadata={"description": "The unit types that may use it; all, if absent."})
    side = Id()


def _objectives() -> BoundedList:
    return BoundedList(Tagged("kind", OBJECTIVE_SCHEMAS), limits.OBJECTIVES)


class DaySchema(Strict):
    """One game of a campaign."""

    name = Text(required=True)
    briefing = Text(20_000)
    turns = Whole(1, limits.TURNS, required=True)
    setup = Keyed(
        area(least=1), limits.SIDES, metadata={"description": "By side, where it differs that day."}
    )
    objectives = _objectives()


class ScenarioSchema(Strict):
    format = Version()
    id = Reference()
    name = Text(required=True)
    type = Choice(["riot", "war_in_the_streets"], load_default="riot")
    place = Text()
    date = Text()
    briefing = Text(20_000)
    ruleset = IdOr(RulesetSchema, load_default="standard")
    period = Whole(0, 9_999, metadata={"description": "The year, which limits what is fielded."})
    turns = Whole(1, limits.TURNS, metadata={"description": "Required, unless it has `days`."})
    days = each(DaySchema, limits.DAYS, least=2, metadata={"description": "They make a campaign."})
    options = BoundedList(Choice(OPTIONS), 50)
    map = fields.Nested(MapSchema, required=True)
    zones = Keyed(area(least=1), limits.ZONES)
    exits = each(ExitSchema, 50)
    markers = each(MarkerSchema, 20_000)
    sides = each(
        SideSchema, limits.SIDES, required=True, metadata={"description": "In order of play."}
    )
    objectives = _objectives()
    victory = fields.Nested(VictorySchema)
    start = fields.Nested(PositionSchema)
