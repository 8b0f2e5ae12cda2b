"""Answers about the server itself. These schemas describe; nothing is dumped through them."""

from typing import Any

from marshmallow import Schema, fields

from riotact.data.validations import FaultData
from riotact.service.api.schemas.derived import Answer as Answer
from riotact.service.api.schemas.derived import closed_set as closed_set
from riotact.service.api.schemas.derived import open_set as open_set
from riotact.service.api.schemas.derived import page_of, schema_of
from riotact.service.store.job import Status


def always(description: str = "", *, nullable: bool = False) -> dict[str, Any]:
    """The arguments of a field that is always there."""
    return {**sometimes(description, nullable=nullable), "required": True}


def sometimes(description: str = "", *, nullable: bool = False) -> dict[str, Any]:
    return {"allow_none": nullable, "metadata": {"description": description} if description else {}}


def many(schema: type[Schema], description: str = "") -> fields.List[Any]:
    return fields.List(fields.Nested(schema), **always(description))


class Page(Answer):
    next_cursor = fields.String(**always("Send it as `cursor`. Null at the end.", nullable=True))


FaultSchema = schema_of(FaultData)


class ProblemSchema(Answer):
    type = fields.String(**always())
    title = fields.String(**always())
    status = fields.Integer(**always())
    code = open_set("invalid", "not_found", "missing_key", "unavailable")
    detail = fields.String(**always())
    errors = many(FaultSchema, "At least one.")


class KeySchema(Answer):
    id = fields.String(**always())
    name = fields.String(**always())
    admin = fields.Boolean(**always())
    quota_mb = fields.Integer(**always("Null if it has the server's default.", nullable=True))
    created_at = fields.DateTime(**always())
    rotated_at = fields.DateTime(**always("When it was last given a new secret.", nullable=True))


class NewKeySchema(KeySchema):
    secret = fields.String(**always("Send it as `Authorization: Bearer SECRET`."))


KeyPageSchema = page_of(KeySchema)


class ProgressSchema(Answer):
    done = fields.Integer(**always())
    total = fields.Integer(**always("The number of records, games or files."))


class JobSchema(Answer):
    id = fields.String(**always())
    kind = open_set("adjudication", "simulation", "comparison", "balance", "calibration", "export")
    status = closed_set(*Status)
    progress = fields.Nested(ProgressSchema, **always())
    error = fields.String(**always("Why it failed.", nullable=True))
    created_at = fields.DateTime(**always())
    started_at = fields.DateTime(**always(nullable=True))
    ended_at = fields.DateTime(**always(nullable=True))
    expires_at = fields.DateTime(**always("When it and its result are removed.", nullable=True))


JobPageSchema = page_of(JobSchema, "Newest first.")
