"""Standings."""

from marshmallow import fields

from riotact.scenarios.schemas.fields import Choice, Strict
from riotact.service.api.schemas.common import Answer, always
from riotact.service.api.schemas.derived import schema_of
from riotact.tournaments.fields import noted
from riotact.tournaments.results import RankingSchema
from riotact.tournaments.standings import Standings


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


StandingsSchema = schema_of(Standings)
