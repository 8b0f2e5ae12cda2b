"""Parts for the schemas of answers that are not derived from a type."""

from typing import Any

from marshmallow import Schema, fields

from riotact.data.validations import FaultData
from riotact.service.api.schemas.derived import Answer as Answer
from riotact.service.api.schemas.derived import closed_set as closed_set
from riotact.service.api.schemas.derived import open_set as open_set
from riotact.service.api.schemas.derived import schema_of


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
