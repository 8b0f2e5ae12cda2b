"""The result of a simulation."""

from typing import Any

from marshmallow import fields

from service.api.schemas.common import Answer, always, closed_set


def _by_side(value: fields.Field[Any], description: str = "") -> fields.Dict:
    return fields.Dict(values=value, **always(f"By side. {description}".strip()))


class IntervalSchema(Answer):
    rate = fields.Float(**always())
    low = fields.Float(**always())
    high = fields.Float(**always())


class IntervalsSchema(Answer):
    confidence = fields.Float(**always("Of these Wilson score intervals."))
    wins = _by_side(fields.Nested(IntervalSchema))
    draws = fields.Nested(IntervalSchema, **always())


class DistributionSchema(Answer):
    mean = fields.Float(**always())
    min = fields.Integer(**always())
    max = fields.Integer(**always())
    counts = fields.Dict(values=fields.Integer(), **always("The games that had each value."))


class DistributionsSchema(Answer):
    grades = _by_side(fields.Dict(values=fields.Integer()), "Its wins of each grade.")
    turns = fields.Nested(DistributionSchema, **always())
    vp = _by_side(fields.Nested(DistributionSchema))
    eliminated = _by_side(fields.Nested(DistributionSchema))
    wia = _by_side(fields.Nested(DistributionSchema))
    kia = _by_side(fields.Nested(DistributionSchema))
    engagement_level = _by_side(fields.Nested(DistributionSchema))


class SimulationResultSchema(Answer):
    scenario = fields.String(**always("Its id and revision, or else its name."))
    seed = fields.String(**always())
    bots = _by_side(fields.String())
    games = fields.Integer(**always())
    wins = _by_side(fields.Integer())
    draws = fields.Integer(**always())
    orders = fields.Integer(**always("The moves and attacks played."))
    seconds = fields.Float(**always("From the job's start to its end."))
    engine = closed_set("compiled", "interpreted")
    intervals = fields.Nested(IntervalsSchema, **always())
    distributions = fields.Nested(DistributionsSchema, **always())
