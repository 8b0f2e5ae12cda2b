"""A tournament's rounds, with their pairings, games and forces."""

from marshmallow import fields

from riotact.engine.rules.victory import GRADES
from riotact.scenarios.schemas.force import ForceSchema
from riotact.service.api.schemas.common import Answer, Page, always, closed_set, many, open_set
from riotact.service.api.schemas.documents import PointsSchema
from riotact.tournaments import model
from riotact.tournaments.tiebreaks import OUTCOMES


class BilledSideSchema(Answer):
    id = fields.String(**always())
    name = fields.String(**always())
    role = fields.String(**always())
    points = fields.Integer(**always("The limit for an entrant's own force."))


class BilledScenarioSchema(Answer):
    id = fields.String(**always("Null if it was given whole.", nullable=True))
    name = fields.String(**always())
    sides = many(BilledSideSchema)


class PairSchema(Answer):
    first = fields.String(**always("A name. It has the scenario's first side in the first game."))
    second = fields.String(**always("A bye has none.", nullable=True))
    first_id = fields.String(**always())
    second_id = fields.String(**always(nullable=True))


class TournamentResultSchema(Answer):
    winner = fields.String(**always("A side. Null if nobody won.", nullable=True))
    winner_name = fields.String(**always(nullable=True))
    grade = closed_set(*GRADES)
    vp = fields.Dict(fields.String(), fields.Integer(), **always("By side, if they are known."))
    no_shows = fields.List(fields.String(), **always("The sides that forfeited without playing."))
    source = open_set("played", "record", "report", "correction", "withdrawal")
    text = fields.String(**always())


class PendingReportSchema(Answer):
    by = fields.String(**always())
    result = fields.Nested(TournamentResultSchema, **always())


class DisputeSchema(Answer):
    reason = fields.String(**always("For officials and the two entrants.", nullable=True))
    opened_at = fields.DateTime(**always())


class TournamentGameSchema(Answer):
    id = fields.String(**always("ROUND-TABLE-GAME."))
    round = fields.Integer(**always())
    table = fields.Integer(**always())
    status = open_set("scheduled", model.PLAYING, model.FINISHED, "abandoned")
    paused = fields.Boolean(**always("By itself, or with the whole tournament."))
    venue = open_set(*model.VENUES)
    seats = fields.Dict(fields.String(), fields.String(), **always("Entrants' names, by side."))
    seat_ids = fields.Dict(fields.String(), fields.String(), **always())
    game = fields.String(**always("Its id under /games, if it is online.", nullable=True))
    has_record = fields.Boolean(**always())
    result = fields.Nested(TournamentResultSchema, **always(nullable=True))
    reports = many(PendingReportSchema, "Entrants' reports that are not yet agreed.")
    dispute = fields.Nested(DisputeSchema, **always(nullable=True))


class MatchResultSchema(Answer):
    score = fields.List(fields.Float(), **always("The match points of the first and the second."))
    outcome = closed_set(*OUTCOMES)
    winner = fields.String(**always("A name.", nullable=True))
    grades = fields.Integer(**always("The winner's lead."))
    text = fields.String(**always())


class PairingSchema(PairSchema):
    table = fields.Integer(**always())
    manual = fields.Boolean(**always())
    games = many(TournamentGameSchema)
    result = fields.Nested(MatchResultSchema, **always(nullable=True))


class RoundSchema(Answer):
    round = fields.Integer(**always())
    status = open_set(model.AWAITING_FORCES, model.PLAYING, model.FINISHED)
    scenario = fields.Nested(BilledScenarioSchema, **always())
    notes = fields.List(fields.String(), **always("Of a rematch, say, that could not be avoided."))
    forces_due = fields.DateTime(**always(nullable=True))
    started_at = fields.DateTime(**always(nullable=True))
    finished_at = fields.DateTime(**always(nullable=True))
    pairings = many(PairingSchema)


class RoundPageSchema(Page):
    items = many(RoundSchema, "Those that have been paired.")


class EnteredForceSchema(Answer):
    entrant = fields.String(**always())
    entrant_id = fields.String(**always())
    round = fields.Integer(**always())
    side = fields.String(**always())
    submitted = fields.Boolean(**always())
    sealed = fields.Boolean(**always("A force that the round did not field stays so."))
    force = fields.Nested(
        ForceSchema, **always("Null if it is sealed, or is the scenario's own.", nullable=True)
    )


class EnteredForcePageSchema(Page):
    items = many(EnteredForceSchema)


class ForceCostSchema(Answer):
    round = fields.Integer(**always())
    side = fields.String(**always())
    scenario = fields.String(**always())
    points = fields.Nested(PointsSchema, **always())


class ForceCostPageSchema(Page):
    items = many(ForceCostSchema, "One for each scenario that it was checked against.")
