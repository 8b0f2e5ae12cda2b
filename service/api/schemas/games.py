"""What a live game answers."""

from marshmallow import fields

from riotact.scenarios.commitment import METHOD
from riotact.scenarios.schemas.alternatives import Tagged
from riotact.scenarios.schemas.force import ForceSchema
from riotact.scenarios.schemas.position import PositionSchema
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
from riotact.service.api.schemas.game_requests import PLAYER_ORDERS
from riotact.service.api.schemas.rulings import (
    EventSchema,
    GameResultSchema,
    NextRollSchema,
    RefusalSchema,
)
from riotact.service.store.game import Expiry, Stage


def _orders(description: str) -> fields.List[dict[str, object]]:
    return fields.List(Tagged("type", PLAYER_ORDERS), **always(description))


class SeatSchema(Answer):
    side = fields.String(**always())
    name = fields.String(**always(nullable=True))
    bot = fields.String(**always(nullable=True))
    token = fields.Nested(TokenSchema, **always("Null for a bot.", nullable=True))
    ready = fields.Boolean(**always("It has finished choosing its force, or setting up."))
    timeouts = fields.Integer(**always("How many deadlines it has missed."))


class ClockSchema(Answer):
    seconds = fields.Integer(**always())
    on_expiry = open_set(*Expiry)
    seconds_left = fields.Float(**always("While the game is paused.", nullable=True))


class RestoredDiceSchema(Answer):
    after_rolls = fields.Integer(**always("How many had been made."))
    commitment = fields.String(**always("The hash of the new secret. Note it too."))
    texts = fields.Dict(fields.String(), fields.String(), **always("What each side has added."))
    open = fields.Boolean(**always("No die is rolled since, so a seat may add its text."))


class GameDiceSchema(Answer):
    method = fields.String(**always(f"`{METHOD}`; null with a given seed.", nullable=True))
    commitment = fields.String(**always("The hash of the secret. Note it.", nullable=True))
    texts = fields.Dict(fields.String(), fields.String(), **always("What each side has added."))
    open = fields.Boolean(**always("No die is rolled yet, so a seat may add its text."))
    restores = fields.List(
        fields.Nested(RestoredDiceSchema),
        **sometimes("Each restore from a backup gives the game a new secret."),
    )


class GameSummarySchema(Answer):
    id = fields.String(**always())
    name = fields.String(**always(nullable=True))
    scenario_name = fields.String(**always())
    status = closed_set("in_progress", "finished")
    stage = open_set(*Stage)
    paused = fields.Boolean(**always())
    side = fields.String(**always("Yours. Null for a spectator.", nullable=True))
    turn = fields.Integer(**always())
    awaiting = fields.List(fields.String(), **always("The sides that must act in this stage."))
    deadline = fields.DateTime(**always(nullable=True))
    result = fields.Nested(GameResultSchema, **always("Null until the end.", nullable=True))
    parent = fields.String(**always("The id of its tournament.", nullable=True))
    created_at = fields.DateTime(**always())
    ended_at = fields.DateTime(**always(nullable=True))


class GamePageSchema(Page):
    items = many(GameSummarySchema, "Newest first.")


class GameSchema(GameSummarySchema):
    state = fields.Nested(PositionSchema, **always("As you see it; at the end, all of it."))
    last_event = fields.Integer(**always("The `n` of the latest event that you can see."))
    undoable = fields.Integer(**always("How many of your orders you can take back."))
    seats = many(SeatSchema)
    force = fields.Nested(ForceSchema, **always("Yours, while it is sealed.", nullable=True))
    clock = fields.Nested(ClockSchema, **always(nullable=True))
    dice = fields.Nested(GameDiceSchema, **always())


class NewGameSchema(GameSchema):
    tokens = fields.Dict(fields.String(), fields.String(), **always("By side. Shown only now."))
    spectator_token = fields.String(**always("For any number of people to watch with."))


class IgnoredSchema(Answer):
    code = open_set("by_hand", "not_yours", "dice")
    message = fields.String(**always())


class PlayedSchema(GameSchema):
    events = many(EventSchema, "What came of it.")
    refusals = many(RefusalSchema, "The orders that a roll made impossible, and were voided.")
    ignored = many(IgnoredSchema, "What a VASSAL file did that is not an order.")


class DryRunSchema(Answer):
    status = closed_set("in_progress", "needs_dice", "finished")
    state = fields.Nested(PositionSchema, **always("Before the first order that needs a roll."))
    events = many(EventSchema, "Numbered from 1.")
    refusals = many(RefusalSchema)
    orders = _orders("As they were understood, with the path of each move that was tried.")
    ignored = many(IgnoredSchema)
    next_roll = fields.Nested(NextRollSchema, **always("With `needs_dice`.", nullable=True))


class LegalPageSchema(Page):
    items = _orders("Each can be sent as it is. `standing` and `resign` are open, but not listed.")
    reachable = fields.Dict(
        fields.String(), fields.List(fields.String()), **always("Where each unit can move to.")
    )


class EventPageSchema(Page):
    items = many(EventSchema)
