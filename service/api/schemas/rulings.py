"""The result of an adjudication."""

from marshmallow import fields

from riotact.data import rulings
from riotact.scenarios.schemas.position import PositionSchema
from riotact.scenarios.schemas.record import RecordSchema
from riotact.service.api.schemas.common import (
    Answer,
    FaultSchema,
    always,
    closed_set,
    many,
    sometimes,
)
from riotact.service.api.schemas.derived import page_of, schema_of

ModifierSchema = schema_of(rulings.Modifier)
EventSchema = schema_of(rulings.EventData)
RefusalSchema = schema_of(rulings.RefusalData)
GameResultSchema = schema_of(rulings.GameResult)
NextRollSchema = schema_of(rulings.NextRoll)
DivergenceSchema = schema_of(rulings.Divergence)


class RulingSchema(Answer):
    index = fields.Integer(**always("The record's place in the batch, from 0."))
    status = closed_set("finished", "in_progress", "refused", "needs_dice")
    state = fields.Nested(PositionSchema, **always("Null with `errors`.", nullable=True))
    events = many(EventSchema)
    refusals = many(RefusalSchema)
    result = fields.Nested(GameResultSchema, **always("Null until the end.", nullable=True))
    record = fields.Nested(
        RecordSchema, **always("It replays to this ruling. Null with `errors`.", nullable=True)
    )
    errors = fields.List(fields.Nested(FaultSchema), **sometimes("Why it could not be ruled on."))
    next_roll = fields.Nested(NextRollSchema, **sometimes("With `needs_dice`."))
    unused_rolls = fields.List(fields.Integer(), **sometimes("Table dice that are left over."))
    divergence = fields.Nested(
        DivergenceSchema, **sometimes("A complete record did not replay as it claims to.")
    )


RulingPageSchema = page_of(RulingSchema, "In input order.")
