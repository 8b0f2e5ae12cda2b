"""What the exact odds, and many played riots, say of a riot."""

from marshmallow import fields

from riotact.service.api.schemas.common import Answer, always, closed_set, many, sometimes
from riotact.service.api.schemas.riots import RiotMeasuresSchema
from riotact.service.api.schemas.simulations import (
    DistributionSchema,
    IntervalSchema,
    PrecisionSchema,
)


def _chance(description: str = "") -> fields.Float:
    return fields.Float(**always(description))


def _chances(description: str) -> fields.Dict:
    return fields.Dict(values=fields.Float(), **always(description))


class RiotCheckSchema(Answer):
    crowd = _chance()
    riot = _chance()
    advance = _chance()


class RiotDurationSchema(Answer):
    mean_seconds = fields.Float(**always("From the start to the end."))
    mean_periods = fields.Float(**always("Of the skirmish line, if one forms."))
    over_by_minute = fields.Dict(
        values=fields.Integer(allow_none=True),
        **always("For 50, 90 and 99 percent of riots. Null if later than the odds look."),
    )


class RiotMomentSchema(Answer):
    minute = fields.Integer(**always())
    riot = _chance("That a riot has begun by then.")
    skirmish_line = _chance()
    over = _chance()


class RiotChecksSchema(Answer):
    crowd_check = _chance("That one check starts a riot.")
    riot_check = fields.Nested(RiotCheckSchema, **always("The stage that one check leads to."))
    advance_checks = _chances("By hexes: that the line forms there, if the rioters get there.")
    cluster_checks = fields.Dict(
        values=fields.Dict(values=fields.Float()),
        **always("By threat level and result: one cluster's roll in the next period."),
    )
    line_distance = _chances("By hexes from the troops, given an advance.")


class RiotOddsSchema(RiotChecksSchema):
    riot = _chance("That there is ever a riot.")
    skirmish_line = _chance("That a line ever forms.")
    highest_threat_level = _chances("By level, 1 to 4. The starting level counts.")
    firearms = _chance()
    ending = _chances("By ending.")
    duration = fields.Nested(RiotDurationSchema, **always())
    timeline = many(RiotMomentSchema, "Until 99.99% of riots are over, or for 26 hours.")


class ComparedChoiceSchema(RiotMeasuresSchema):
    name = fields.String(**always())
    odds = fields.Nested(RiotOddsSchema, **always("Null if it would never end.", nullable=True))
    reason = fields.String(**sometimes("Why there are no odds."))


class RiotComparisonSchema(Answer):
    name = fields.String(**always("The riot's.", nullable=True))
    choices = many(ComparedChoiceSchema)


class RiotIntervalsSchema(Answer):
    confidence = fields.Float(**always("Of these Wilson score intervals."))
    riots = fields.Nested(IntervalSchema, **always())
    skirmish_lines = fields.Nested(IntervalSchema, **always())
    firearms = fields.Nested(IntervalSchema, **always())
    endings = fields.Dict(values=fields.Nested(IntervalSchema), **always())


def _spread() -> fields.Nested:
    return fields.Nested(DistributionSchema, **always("Null if it never came up.", nullable=True))


class RiotDistributionsSchema(Answer):
    seconds = _spread()
    riot_at = _spread()
    line_at = _spread()
    line_distance = _spread()
    highest_threat_level = _spread()


class RiotSimulationResultSchema(Answer):
    name = fields.String(**always("The riot's.", nullable=True))
    seed = fields.String(**always())
    games = fields.Integer(**always("The times that it was played."))
    riots = fields.Integer(**always("Those in which the crowd rioted."))
    skirmish_lines = fields.Integer(**always())
    firearms = fields.Integer(**always())
    endings = fields.Dict(values=fields.Integer(), **always())
    unfinished = fields.Integer(**always("Those stopped at the limit of dice."))
    rolls = fields.Integer(**always())
    seconds = fields.Float(**always("From the job's start to its end."))
    engine = closed_set("compiled", "interpreted")
    precision = fields.Nested(PrecisionSchema, **always())
    intervals = fields.Nested(RiotIntervalsSchema, **always())
    distributions = fields.Nested(RiotDistributionsSchema, **always())
