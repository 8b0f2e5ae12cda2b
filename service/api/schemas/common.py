"""Answers about the server itself. These schemas describe; nothing is dumped through them."""

from typing import Any

from marshmallow import EXCLUDE, Schema, fields

from riotact.service.store.job import Status


class Answer(Schema):
    """Later releases may add fields."""

    class Meta:
        unknown = EXCLUDE


def always(description: str = "", *, nullable: bool = False) -> dict[str, Any]:
    """The arguments of a field that is always there."""
    return {**sometimes(description, nullable=nullable), "required": True}


def sometimes(description: str = "", *, nullable: bool = False) -> dict[str, Any]:
    return {"allow_none": nullable, "metadata": {"description": description} if description else {}}


def open_set(*known: str) -> fields.String:
    """A word from a list that later releases may lengthen."""
    description = "An open set: be ready for values that you do not know."
    return fields.String(required=True, metadata={"description": description, "examples": [*known]})


def closed_set(*words: str) -> fields.String:
    return fields.String(required=True, metadata={"enum": [*words]})


def many(schema: type[Schema], description: str = "") -> fields.List[Any]:
    return fields.List(fields.Nested(schema), **always(description))


class Page(Answer):
    next_cursor = fields.String(**always("Send it as `cursor`. Null at the end.", nullable=True))


class FaultSchema(Answer):
    code = open_set("missing_field", "unknown_field", "wrong_type", "unknown_scenario")
    path = fields.String(**always("A JSON pointer into what was sent."))
    message = fields.String(**always())
    line = fields.Integer(**sometimes("Counted from 1."))
    rule = fields.String(**sometimes("For a refused order, the number of the rule."))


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


class KeyPageSchema(Page):
    items = many(KeySchema)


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


class JobPageSchema(Page):
    items = many(JobSchema, "Newest first.")
