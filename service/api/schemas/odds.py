"""The odds of an attack."""

from marshmallow import fields

from riotact.lab.odds import OUTCOMES
from riotact.scenarios.schemas.position import MarkerSchema, UnitStateSchema
from riotact.service.api.schemas.common import Answer, always, many


class UnitOddsSchema(Answer):
    id = fields.String(**always())
    side = fields.String(**always())
    suppressed = fields.Float(**always("The probability that it ends up so."))
    eliminated = fields.Float(**always())
    wia = fields.Float(**always("The expected number that it suffers."))
    kia = fields.Float(**always())
    at = fields.Dict(fields.String(), fields.Float(), **always("Where it ends up, how likely."))


class SideOddsSchema(Answer):
    id = fields.String(**always())
    vp = fields.Float(**always("The expected change in its score."))


class AttackOutcomeSchema(Answer):
    probability = fields.Float(**always())
    fraction = fields.String(**always("Such as `5/36`. Null in an estimate.", nullable=True))
    units = many(UnitStateSchema, "Those that change.")
    markers_placed = many(MarkerSchema)
    markers_removed = many(MarkerSchema)


class AttackOddsSchema(Answer):
    exact = fields.Boolean(**always("False if the dice can fall too many ways to follow."))
    trials = fields.Integer(**always("What an estimate rests on.", nullable=True))
    units = many(UnitOddsSchema, "Those that may change.")
    sides = many(SideOddsSchema)
    outcomes = many(AttackOutcomeSchema, f"The likeliest first, and at most {OUTCOMES}.")
    outcome_count = fields.Integer(**always())
