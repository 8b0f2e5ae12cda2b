"""Tokens, and what a key or a token is told about its own affairs."""

from marshmallow import fields

from riotact.scenarios.schemas.fields import Whole
from riotact.service.api.schemas.common import Answer, KeySchema, always, many, open_set
from riotact.service.api.schemas.requests import PAGE_ITEMS, WaitQuery, page_limit


class TokenSchema(Answer):
    id = fields.String(**always("It lasts when the secret changes."))
    resource = fields.String(**always("The id of the game, riot or tournament."))
    role = fields.String(**always("The bearer's part in it, such as a side."))
    claimed = fields.Boolean(**always("True if the owner has never seen its secret."))
    reissues = fields.Integer(**always("How often the owner has replaced its secret."))


class NewTokenSchema(TokenSchema):
    secret = fields.String(**always("Send it as `Authorization: Bearer SECRET`."))


class DutySchema(Answer):
    action = open_set("choose_force", "set_up", "play")
    text = fields.String(**always())
    deadline = fields.DateTime(**always(nullable=True))


class NoticeSchema(Answer):
    kind = open_set("game")
    id = fields.String(**always())
    status = open_set("in_progress", "finished", "deleted")
    role = fields.String(**always("Your part in it, such as a side.", nullable=True))
    duty = fields.Nested(DutySchema, **always("What it waits for you to do.", nullable=True))


class MeSchema(Answer):
    key = fields.Nested(KeySchema, **always("Null if you sent a token.", nullable=True))
    token = fields.Nested(TokenSchema, **always("Null if you sent a key.", nullable=True))
    awaited = many(NoticeSchema, "All that waits for you, the earliest deadline first.")


class ChangesQuery(WaitQuery):
    after = Whole(
        0,
        2**53,
        metadata={"type": "string", "description": "The last `next_cursor` that you had."},
    )
    limit = page_limit(PAGE_ITEMS)


class ChangePageSchema(Answer):
    items = many(NoticeSchema, "Oldest first. Only the latest change to each thing is listed.")
    next_cursor = fields.String(**always("Send it as `after`. A feed has no end."))
