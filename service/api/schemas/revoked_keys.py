"""Revoked keys, and what they owned."""

from marshmallow import fields

from riotact.scenarios.schemas.fields import Strict, Text
from riotact.service.api.schemas.common import Answer, always, closed_set, many, open_set
from riotact.service.api.schemas.derived import page_of
from riotact.service.store.catalogue import KINDS
from riotact.service.store.revoked_keys import Status


class HoldingsSchema(Answer):
    games = fields.Integer(**always("Counting those of its tournaments."))
    riots = fields.Integer(**always())
    tournaments = fields.Integer(**always())
    scenarios = fields.Integer(**always("Counting deleted ones, whose revisions are kept."))
    rulesets = fields.Integer(**always("Likewise."))
    stored_bytes = fields.Integer(**always())


class RenamingSchema(Answer):
    kind = closed_set(*KINDS)
    was = fields.String(**always("An id that the heir had already."))
    id = fields.String(**always())


class RevokedKeySchema(Answer):
    id = fields.String(**always())
    name = fields.String(**always("Null if release 0.1.0 revoked it.", nullable=True))
    status = open_set(*Status)
    revoked_at = fields.DateTime(**always("Likewise.", nullable=True))
    owns = fields.Nested(HoldingsSchema, **always("What is left."))
    heir = fields.String(**always("The key that is given what it owned.", nullable=True))
    renamed = many(RenamingSchema, "The documents that the heir has under new ids.")


RevokedKeyPageSchema = page_of(RevokedKeySchema)


class HandoverSchema(Strict):
    to = Text(100, required=True, metadata={"description": "The id of a key that is in use."})
