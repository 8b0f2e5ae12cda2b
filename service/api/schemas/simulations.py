"""The results of the lab's studies."""

from typing import Any

from marshmallow import fields

from riotact.service.api.schemas.common import Answer, always, closed_set, many, open_set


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
    escalations = _by_side(fields.Nested(DistributionSchema), "An overreaction counts as one.")


class PrecisionSchema(Answer):
    wanted = fields.Float(**always(nullable=True))
    reached = fields.Float(**always("Half the widest interval."))


class ObjectiveRecordSchema(Answer):
    kind = open_set("hold", "clear", "eliminate")
    text = fields.String(**always())
    vp = fields.Float(**always("The mean."))
    scored = fields.Float(**always("The share of games in which it scored."))


class UnitRecordSchema(Answer):
    """Its deeds and losses are means, for one unit in one game."""

    type = fields.String(**always())
    name = fields.String(**always())
    count = fields.Integer(**always())
    points = fields.Integer(**always("Of one, without equipment."))
    moves = fields.Float(**always())
    assaults = fields.Float(**always("The moves that ended in an enemy's square."))
    attacks = fields.Float(**always())
    eliminated = fields.Float(**always())
    exited = fields.Float(**always())
    wia = fields.Float(**always())
    kia = fields.Float(**always())


def _by_square(description: str) -> fields.Dict:
    return fields.Dict(values=fields.Integer(), **always(f"By square, in all games. {description}"))


class HeatSchema(Answer):
    presence = _by_square("Units there at the end of the side's player-turns.")
    casualties = _by_square("WIA and KIA suffered.")
    eliminations = _by_square("Units lost.")


class WinRatesSchema(Answer):
    games = fields.Integer(**always())
    wins = _by_side(fields.Integer())
    draws = fields.Integer(**always())
    intervals = fields.Nested(IntervalsSchema, **always())


class _Run(Answer):
    seed = fields.String(**always())
    seconds = fields.Float(**always("From the job's start to its end."))
    engine = closed_set("compiled", "interpreted")


class _ScenarioRun(_Run):
    scenario = fields.String(**always("Its id and revision, or else its name."))


class SimulationResultSchema(_ScenarioRun, WinRatesSchema):
    bots = _by_side(fields.String())
    doctrines = _by_side(fields.Dict())
    orders = fields.Integer(**always("The moves and attacks played."))
    precision = fields.Nested(PrecisionSchema, **always())
    distributions = fields.Nested(DistributionsSchema, **always())
    objectives = _by_side(fields.List(fields.Nested(ObjectiveRecordSchema)))
    units = _by_side(fields.List(fields.Nested(UnitRecordSchema)))
    heat = _by_side(fields.Nested(HeatSchema))


class DifferenceSchema(Answer):
    difference = fields.Float(**always())
    low = fields.Float(**always())
    high = fields.Float(**always())


class DifferencesSchema(Answer):
    wins = _by_side(fields.Nested(DifferenceSchema), "In its win rate.")
    vp = _by_side(fields.Nested(DifferenceSchema), "In its mean victory points.")


class VariantResultSchema(WinRatesSchema):
    name = fields.String(**always())
    bots = _by_side(fields.String())
    points = _by_side(fields.Integer(), "What its force costs.")
    vp = _by_side(fields.Float(), "The mean.")
    change = fields.Nested(DifferencesSchema, **always("From the original.", nullable=True))


class ComparisonResultSchema(_ScenarioRun):
    games = fields.Integer(**always("Of each variant."))
    precision = fields.Nested(PrecisionSchema, **always())
    variants = many(VariantResultSchema, "The first is the original.")


class BalanceChangeSchema(Answer):
    side = fields.String(**always())
    before = fields.Integer(**always())
    after = fields.Integer(**always())


class BalanceTrialSchema(WinRatesSchema):
    values = _by_side(fields.Integer(), "Its handicap, or what its force costs.")


class BalanceResultSchema(_ScenarioRun):
    bots = _by_side(fields.String())
    by = open_set("handicap", "points")
    even = fields.Boolean(**always("Whether the gap is within the tolerance."))
    gap = fields.Float(**always("Between the best and worst win rates, on the fresh seeds."))
    changes = many(BalanceChangeSchema)
    before = fields.Nested(WinRatesSchema, **always())
    after = fields.Nested(WinRatesSchema, **always("On seeds that no trial used."))
    trials = many(BalanceTrialSchema)
    balanced = fields.Dict(**always("The changed scenario."))


class WorthSchema(Answer):
    type = fields.String(**always("A unit type, or an item of equipment."))
    name = fields.String(**always())
    role = fields.String(**always())
    points = fields.Integer(**always("What it costs."))
    worth = fields.Float(**always("On the ground that suits it best."))
    low = fields.Float(**always())
    high = fields.Float(**always())
    by_ground = fields.List(fields.Float(allow_none=True), **always("Null where not fielded."))
    pairings = fields.Integer(**always("Those in which it was fielded."))
    suggested = fields.Integer(**always("Its worth, but at least half its cost."))


class CalibrationResultSchema(_Run):
    ruleset = fields.String(**always())
    grounds = fields.List(fields.String(), **always())
    pairings = fields.Integer(**always("Those whose forces could be set up."))
    games = fields.Integer(**always())
    items = many(WorthSchema)
    calibrated = fields.Dict(**always("A ruleset with the suggested points."))
