"""What a tournament answers, and the requests that only a server takes."""

from marshmallow import fields

from riotact.scenarios.schemas.fields import BoundedList, Flag, Strict, Text
from riotact.scenarios.schemas.record import DoctrineSchema
from riotact.service.api.schemas.callers import TokenSchema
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
from riotact.service.api.schemas.deadlines import DeadlineSchema
from riotact.service.api.schemas.game_requests import AmendmentsSchema, ExtensionSchema
from riotact.service.api.schemas.requests import PAGE_ITEMS, PageQuery, numbered_cursor, page_limit
from riotact.service.api.schemas.tournaments.rounds import BilledScenarioSchema, PairSchema
from riotact.tournaments import limits, model
from riotact.tournaments.fields import Name, noted
from riotact.tournaments.results import ScoringSchema
from riotact.tournaments.schemas import OwnForcesSchema, ReasonSchema, TournamentClockSchema
from riotact.tournaments.tiebreaks import TITLES, UNPLAYED


class TournamentsQuery(PageQuery):
    published = Flag(load_default=False, **noted("Everybody's published ones. It needs no key."))


class NumberedQuery(Strict):
    cursor = numbered_cursor()
    limit = page_limit(PAGE_ITEMS)


class LinksRequestSchema(Strict):
    entrants = BoundedList(
        Name(), limits.ENTRANTS, 1, **noted("If absent, all whose tokens are not claimed.")
    )


class ReasonedExtensionSchema(ReasonSchema, ExtensionSchema):
    pass


class ReasonedDeadlineSchema(ReasonSchema, DeadlineSchema):
    """Give either `at` or `seconds`."""


class OptionalReasonSchema(Strict):
    reason = Text(2_000)


class ReasonedAmendmentsSchema(ReasonSchema, AmendmentsSchema):
    pass


class WaitingSchema(Answer):
    code = open_set(
        "start", "forces", "games", "dispute", "objections", "organiser", "no_pairing", "paused"
    )
    message = fields.String(**always())
    until = fields.DateTime(**always("When it will go on regardless.", nullable=True))


class ActorSchema(Answer):
    role = open_set(model.ORGANISER, model.REFEREE, model.ENTRANT, model.PUBLIC, model.SERVER)
    id = fields.String(**sometimes("Of an entrant or a referee.", nullable=True))
    name = fields.String(**always(nullable=True))


class RefereeSchema(Answer):
    id = fields.String(**always())
    name = fields.String(**always())


class AppointmentSchema(RefereeSchema):
    token = fields.String(**always("Shown only now."))
    link = fields.String(**always())


class FixedPairSchema(PairSchema):
    round = fields.Integer(**always())


class TournamentSchema(Answer):
    id = fields.String(**always())
    name = fields.String(**always())
    description = fields.String(**always(nullable=True))
    status = closed_set(*model.STATUSES)
    paused = fields.Boolean(**always("An official has stopped all its clocks."))
    waiting_for = fields.Nested(WaitingSchema, **always("Null at the end.", nullable=True))
    system = open_set(*model.SYSTEMS)
    round = fields.Integer(**always("The latest to be paired; 0 before the start."))
    rounds = fields.Integer(**always("Settled at the start.", nullable=True))
    cycles = fields.Integer(**always())
    entrants = fields.Integer(**always("How many, counting those who have withdrawn."))
    scenarios = many(BilledScenarioSchema)
    seed = fields.String(**always("Only the organiser's until the end.", nullable=True))
    seeding = open_set("listed", "lot")
    games_per_match = fields.Integer(**always())
    venue = open_set(model.ONLINE, model.TABLE)
    advance = open_set("automatic", "manual")
    published = fields.Boolean(**always())
    rematches = fields.Boolean(**always())
    dispute_seconds = fields.Integer(**always())
    no_shows = fields.Integer(**always())
    setup = fields.Boolean(**always())
    clock = fields.Nested(TournamentClockSchema, **always())
    forces = fields.Nested(OwnForcesSchema, **always("Null if they are fixed.", nullable=True))
    scoring = fields.Nested(ScoringSchema, **always())
    tiebreaks = fields.List(open_set(*TITLES), **always())
    unplayed = open_set(*UNPLAYED)
    referees = many(RefereeSchema)
    disputes = fields.List(fields.String(), **always("The games that are in dispute."))
    forbidden = fields.List(fields.List(fields.String()), **sometimes("For officials."))
    manual_pairings = fields.List(fields.Nested(FixedPairSchema), **sometimes("For officials."))
    you = fields.Nested(ActorSchema, **always())
    version = fields.Integer(**always("It rises with every change to any part of it."))
    created_at = fields.DateTime(**always())
    started_at = fields.DateTime(**always(nullable=True))
    finished_at = fields.DateTime(**always(nullable=True))


class TournamentPageSchema(Page):
    items = many(TournamentSchema, "Newest first.")


class EntrantSchema(Answer):
    id = fields.String(**always())
    name = fields.String(**always())
    kind = open_set("person", "bot", "doctrine")
    bot = fields.String(**always(nullable=True))
    rating = fields.Integer(**always(nullable=True))
    from_round = fields.Integer(**always())
    absent = fields.List(fields.Integer(), **always())
    withdrawn = fields.Boolean(**always())
    email = fields.String(**sometimes("For the organiser and the entrant.", nullable=True))
    doctrine = fields.Nested(DoctrineSchema, **sometimes("For those two, and for all at the end."))
    doctrines = fields.Dict(fields.String(), fields.Nested(DoctrineSchema), **sometimes())
    access = fields.Nested(TokenSchema, **sometimes("How its token stands.", nullable=True))


class EntrantPageSchema(Page):
    items = many(EntrantSchema, "In order of entry.")


class InvitationSchema(EntrantSchema):
    token = fields.String(**always("Shown only now. A plain bot has none.", nullable=True))
    link = fields.String(**always("To the web pages, with the token in it.", nullable=True))


class InvitationPageSchema(Page):
    items = many(InvitationSchema)
    warnings = fields.List(fields.Nested(FaultSchema), **sometimes("Of a CSV's unused columns."))


class CreatedTournamentSchema(TournamentSchema):
    invitations = many(InvitationSchema, "For the entrants that came with it.")


class LogEntrySchema(Answer):
    n = fields.Integer(**always())
    at = fields.DateTime(**always())
    by = fields.Nested(ActorSchema, **always())
    type = open_set("entered", "paired", "withdrawn", "result", "dispute", "correction")
    text = fields.String(**always())
    reason = fields.String(**sometimes("For officials, and the entrants whom it concerns."))
    entrant = fields.String(**sometimes("An id."))
    round = fields.Integer(**sometimes())
    game = fields.String(**sometimes())
    changes = fields.Dict(**sometimes("The new settings."))


class LogPageSchema(Page):
    items = many(LogEntrySchema, "Oldest first.")
