"""Standings."""

from marshmallow import fields

from riotact.scenarios.schemas.fields import Choice, Strict
from riotact.service.api.schemas.common import (
    Answer,
    FaultSchema,
    Page,
    always,
    closed_set,
    many,
    open_set,
    sometimes,
)
from riotact.tournaments.fields import noted
from riotact.tournaments.results import RankingSchema
from riotact.tournaments.tiebreaks import OUTCOMES, TITLES, UNPLAYED


class TableQuery(Strict):
    format = Choice(["json", "csv"], **noted("If absent, the Accept header decides."))


class StandingsQuery(TableQuery, RankingSchema):
    pass


class TiebreaksSchema(Answer):
    """All are given, whether or not they count."""

    grades = fields.Float(**always("Victory grades won, less those lost."))
    buchholz = fields.Float(**always("The sum of the opponents' points."))
    sonneborn_berger = fields.Float(**always("The points of those beaten, and half for a draw."))
    head_to_head = fields.Float(**always("Points against those who were still level."))
    buchholz_cut_1 = fields.Float(**always("Buchholz, less its lowest term."))
    wins = fields.Float(**always("Matches won by play."))


class PlacingMatchSchema(Answer):
    round = fields.Integer(**always(nullable=True))
    opponent = fields.String(**always("Null for a bye.", nullable=True))
    outcome = closed_set(*OUTCOMES)
    points = fields.Float(**always())
    grades = fields.Integer(**always())


class PlacingSchema(Answer):
    rank = fields.Integer(**always("Shared by those who are level on everything."))
    name = fields.String(**always())
    points = fields.Float(**always())
    tiebreaks = fields.Nested(TiebreaksSchema, **always())
    won = fields.Integer(**always())
    drawn = fields.Integer(**always())
    lost = fields.Integer(**always())
    byes = fields.Integer(**always())
    placing = fields.String(**always("Why the entrant is not one place higher."))
    working = fields.Dict(
        fields.String(), fields.String(), **always("The sum for `points` and for each tie-break.")
    )
    matches = many(PlacingMatchSchema)
    id = fields.String(**sometimes("In a tournament, the entrant's."))
    withdrawn = fields.Boolean(**sometimes("In a tournament."))


class UnplayedSchema(Answer):
    rule = open_set(*UNPLAYED)
    text = fields.String(**always())


class StandingsSchema(Page):
    items = many(PlacingSchema, "All of them, from the top.")
    tiebreaks = fields.List(open_set(*TITLES), **always("Those that count, in order."))
    unplayed = fields.Nested(UnplayedSchema, **always("How byes and forfeits count in them."))
    warnings = fields.List(fields.Nested(FaultSchema), **sometimes("Of a CSV's unused columns."))
    round = fields.Integer(**sometimes("In a tournament, the latest to have started."))
    final = fields.Boolean(**sometimes("In a tournament, whether it is finished."))
