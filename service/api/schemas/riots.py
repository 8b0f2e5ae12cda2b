"""Riots: their rulings, and the ones that are stored."""

from typing import Any

from marshmallow import INCLUDE, fields

from riotact.engine.riot.sequence import SEATS
from riotact.engine.riot.state import ENDINGS
from riotact.engine.riot.tables import STAGES
from riotact.scenarios.schemas.alternatives import IdOr
from riotact.scenarios.schemas.fields import Strict, Whole
from riotact.scenarios.schemas.riot import RiotSchema
from riotact.scenarios.schemas.scenario import ScenarioSchema
from riotact.service.api.schemas.callers import TokenSchema
from riotact.service.api.schemas.common import (
    Answer,
    Page,
    always,
    closed_set,
    many,
    open_set,
    sometimes,
)
from riotact.service.api.schemas.derived import page_of
from riotact.service.api.schemas.requests import ANY_SIZE, WaitQuery
from riotact.service.api.schemas.rulings import DivergenceSchema, ModifierSchema, RefusalSchema


def _seconds(what: str, nullable: bool = False) -> fields.Integer:
    return fields.Integer(**always(f"{what}, in seconds from the start.", nullable=nullable))


def _status() -> fields.String:
    return closed_set("finished", "in_progress", "refused", "needs_dice")


class RiotEventSchema(Answer):
    class Meta:
        unknown = INCLUDE  # each type has facts of its own

    n = fields.Integer(**always("Counted from 1."))
    seconds = _seconds("When")
    stage = closed_set(*STAGES)
    type = open_set("crowd_check", "riot_check", "advance", "period", "cluster", "riot_over")
    rule = fields.String(**always("Its number in the rulebook."))
    text = fields.String(**always("One plain sentence. Its wording may change."))
    roll = fields.Integer()
    modifiers = fields.List(fields.Nested(ModifierSchema))
    chance = fields.Integer(**sometimes("Of a crowd check: the sum of its modifiers."))
    total = fields.Integer(**sometimes("The roll with its modifiers."))
    outcome = fields.String(**sometimes("The next stage, or a cluster's result."))
    cluster = fields.Integer()
    distance = fields.Integer()
    threat_level = fields.Integer()


class ClusterSchema(Answer):
    number = fields.Integer(**always("Counted from 1."))
    result = fields.String(**always("Its latest, or null before its first.", nullable=True))
    gone = fields.Boolean(**always())


class DirectingSchema(Answer):
    tries = fields.Integer(**always("The agitators who have yet to try."))
    clusters = fields.List(fields.Integer(), **always("Those that may be tried."))
    results = fields.List(fields.String(), **always("Those that may be chosen."))


class RiotMeasuresSchema(Answer):
    guards = fields.Integer(**always())
    mounted = fields.Boolean(**always())
    ordered_to_disperse = fields.Boolean(**always())
    attacked = fields.Boolean(**always())


class RiotStateSchema(RiotMeasuresSchema):
    stage = closed_set(*STAGES)
    seconds = _seconds("The time")
    awaiting = fields.List(closed_set(*SEATS), **always("Whose the next step is."))
    agitators = fields.Integer(**always("How many the crowd has."))
    inciting = fields.Boolean(**always())
    distance = fields.Integer(**always("Hexes from the troops."))
    threat_level = fields.Integer(**always("1 to 4."))
    clusters = many(ClusterSchema, "Empty until the line forms.")
    directing = fields.Nested(DirectingSchema, **sometimes("While the agitators are awaited."))


class RiotResultSchema(Answer):
    ending = open_set(*ENDINGS)
    seconds = _seconds("When it ended")
    riot_at = _seconds("When the crowd first rioted", nullable=True)
    line_at = _seconds("When the line formed", nullable=True)
    line_distance = fields.Integer(**always("Hexes from the troops.", nullable=True))
    highest_threat_level = fields.Integer(**always())
    firearms = fields.Boolean(**always())
    text = fields.String(**always())


class NextRiotRollSchema(Answer):
    rule = fields.String(**always())
    faces = fields.Integer(**always("10 or 100. The die reads from 0."))
    text = fields.String(**always())


class RiotRulingSchema(Answer):
    index = fields.Integer(**sometimes("In a batch, the record's place, from 0."))
    status = _status()
    state = fields.Nested(RiotStateSchema, **always())
    events = many(RiotEventSchema)
    refusals = many(RefusalSchema)
    result = fields.Nested(RiotResultSchema, **always("Null until the end.", nullable=True))
    record = fields.Nested(
        RiotSchema,
        **always("It replays to this ruling. Null while it would give a seed away.", nullable=True),
    )
    next_roll = fields.Nested(NextRiotRollSchema, **sometimes("With `needs_dice`."))
    unused_rolls = fields.List(fields.Integer(), **sometimes("Table dice that are left over."))
    divergence = fields.Nested(
        DivergenceSchema, **sometimes("A complete record did not replay as it claims to.")
    )


class MixedRulingPageSchema(Page):
    """The rulings on a batch that has riots in it."""

    items = fields.List(
        fields.Raw(
            metadata={
                "anyOf": [{"$ref": f"#/components/schemas/{n}"} for n in ("Ruling", "RiotRuling")]
            }
        ),
        **always("In input order."),
    )


class RiotListingSchema(Answer):
    id = fields.String(**always())
    name = fields.String(**always(nullable=True))
    created_at = fields.DateTime(**always())
    status = _status()
    result = fields.Nested(RiotResultSchema, **always("Null until the end.", nullable=True))


RiotPageSchema = page_of(RiotListingSchema, "Newest first.", name="Riot")


def _by_seat(value: fields.Field[Any], description: str) -> fields.Dict:
    return fields.Dict(values=value, **always(f"By seat. {description}"))


class RiotRestoreSchema(Answer):
    after_rolls = fields.Integer(**always("How many had been made."))
    seed_hash = fields.String(**always("The SHA-256 of the seed from then on."))


class StoredRiotSchema(RiotListingSchema, RiotRulingSchema):
    seats = _by_seat(fields.Nested(TokenSchema), "Empty if the riot was played straight through.")
    seed_hash = fields.String(
        **always("The seed's SHA-256, to check it by at the end.", nullable=True)
    )
    restores = fields.List(
        fields.Nested(RiotRestoreSchema),
        **sometimes("Each restore from a backup gives it a new seed."),
    )


class NewRiotSchema(StoredRiotSchema):
    tokens = _by_seat(fields.String(), "The secrets, which are shown only here.")


class RiotQuery(WaitQuery):
    after = Whole(
        0,
        ANY_SIZE,
        load_default=0,
        metadata={"description": "Leave out the events up to this `n`."},
    )


class OpeningRequestSchema(Strict):
    riot = fields.Nested(RiotSchema, required=True)
    scenario = IdOr(ScenarioSchema, required=True)


class OpeningSchema(Answer):
    riot = fields.Nested(RiotRulingSchema, **always("Played until its line forms."))
    squares = fields.Integer(**always("From the Mob to the Police.", nullable=True))
    scenario = fields.Nested(ScenarioSchema, **always("Null if no line formed.", nullable=True))
