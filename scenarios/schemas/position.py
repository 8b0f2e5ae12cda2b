"""Positions: a ruling's `state`, and a scenario's `start`."""

from marshmallow import fields

from riotact.engine.model.board import DIRECTIONS
from riotact.engine.model.game import PHASES
from riotact.engine.special.catalogue import SIDE_FIELDS, UNIT_FIELDS
from riotact.scenarios import limits
from riotact.scenarios.schemas.declared import state_fields
from riotact.scenarios.schemas.fields import (
    BoundedList,
    Choice,
    Flag,
    Id,
    Keyed,
    Ratio,
    SquareName,
    Strict,
    Version,
    Whole,
    each,
    ids,
)

_SCORE = 10**12


class StandingSchema(Strict):
    on_gas = Choice(["stay", "retreat"])
    withdraw_below = Ratio(metadata={"description": "Own strength over the enemy's; 0 is never."})
    drive = Choice([*DIRECTIONS, "away"], metadata={"description": "Where enemies must retreat."})


class UnitStateSchema(Strict):
    id = Id(required=True)
    side = Id()
    type = Id()
    at = SquareName(allow_none=True, metadata={"description": "Null when it is off the map."})
    suppressed = Flag()
    eliminated = Flag()
    wia = Whole(0)
    kia = Whole(0)
    gas = Whole(0, 99, metadata={"description": "Canisters left."})
    molotovs = Whole(0, 99)
    barriers = Whole(0, 99)
    equipment = ids(10)
    hidden = Flag()
    locals().update(state_fields(UNIT_FIELDS))
    aboard = Id(metadata={"description": "The vehicle that carries it."})
    due = Flag(metadata={"description": "It has yet to come on."})
    exited = Flag()
    eliminated_by = Id()
    fired = Flag()
    moved = Flag()
    recovering = Flag(metadata={"description": "It recovers at the end of this player-turn."})
    came_from = SquareName()
    visited = ids(limits.ZONES)
    standing = fields.Nested(StandingSchema)


class MarkerSchema(Strict):
    type = Id(required=True)
    at = SquareName(required=True)
    age = Choice(["fresh", "old"])
    side = Id(metadata={"description": "Who put it there."})


class CasualtiesSchema(Strict):
    wia = Whole(0)
    kia = Whole(0)


class SideStateSchema(Strict):
    id = Id(required=True)
    engagement_level = Whole(0, 99)
    vp = Whole(-_SCORE, _SCORE)
    escalations = Whole(0, 99)
    locals().update(state_fields(SIDE_FIELDS))
    conceded = Choice(["resignation", "forfeit"])
    caused = Keyed(fields.Nested(CasualtiesSchema), limits.SIDES)
    adjustment = Whole(-_SCORE, _SCORE)
    standing = fields.Nested(StandingSchema)


class PositionSchema(Strict):
    format = Version()
    turn = Whole(1, limits.TURNS)
    phase = Choice(PHASES)
    awaiting = ids(1)
    begun = Flag(metadata={"description": "False while units may still be placed."})
    units = each(UnitStateSchema, limits.UNITS)
    markers = each(MarkerSchema, 20_000)
    sides = each(SideStateSchema, limits.SIDES)
    banked = BoundedList(
        Whole(-_SCORE, _SCORE),
        limits.OBJECTIVES * limits.DAYS * 2,
        metadata={"description": "Scored turn by turn, by objective."},
    )
