"""The result of an adjudication."""

from marshmallow import INCLUDE, fields

from riotact.engine.rules.victory import GRADES
from riotact.scenarios.schemas.position import PositionSchema
from riotact.scenarios.schemas.record import RecordSchema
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


class ModifierSchema(Answer):
    rule = fields.String(**always())
    value = fields.Integer(**always())
    reason = fields.String(**always())


class EventSchema(Answer):
    class Meta:
        unknown = INCLUDE  # each type has facts of its own

    n = fields.Integer(**always("Counted from 1."))
    turn = fields.Integer(**always())
    type = open_set("move", "fire", "gas", "morale_check", "retreat", "shock", "game_over")
    rule = fields.String(**always("Its number in the rulebook."))
    text = fields.String(**always("One plain sentence. Its wording may change."))
    side = fields.String()
    unit = fields.String()
    target = fields.String()
    square = fields.String()
    path = fields.List(fields.String())
    roll = fields.Integer()
    modifiers = fields.List(fields.Nested(ModifierSchema))
    total = fields.Integer(**sometimes("The roll with its modifiers."))
    morale = fields.Integer()
    outcome = fields.String(**sometimes("Of a morale check: passed, suppressed, retreated..."))
    wia = fields.Integer()
    kia = fields.Integer()


class RefusalSchema(Answer):
    order = fields.Integer(**always("Its index in the record."))
    code = open_set("not_your_turn", "wrong_phase", "game_over")
    rule = fields.String(**always())
    message = fields.String(**always())
    voided = fields.Boolean(**always("True if play went on without it."))


class ScoreLineSchema(Answer):
    rule = fields.String(**always())
    kind = open_set("hold", "eliminate", "wia", "kia")
    vp = fields.Integer(**always())
    text = fields.String(**always())


class ScoreSchema(Answer):
    side = fields.String(**always())
    vp = fields.Integer(**always())
    grades_paid = fields.Integer(**always("For escalation."))
    lines = many(ScoreLineSchema)


class GameResultSchema(Answer):
    winner = fields.String(**always("Null for a draw.", nullable=True))
    grade = closed_set(*GRADES)
    reason = open_set("last_turn", "side_out", "resignation", "forfeit")
    text = fields.String(**always())
    score = many(ScoreSchema)


class NextRollSchema(Answer):
    order = fields.Integer(**always("The index of the order that needs it."))
    rule = fields.String(**always())
    text = fields.String(**always())
    so_far = fields.List(fields.String(), **always("What that order's earlier rolls did."))


class DivergenceSchema(Answer):
    order = fields.Integer(**always("The first whose outcome differs.", nullable=True))
    message = fields.String(**always())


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


class RulingPageSchema(Page):
    items = many(RulingSchema, "In input order.")
