"""Makes schemas from the engine's declarations of fields."""

from collections.abc import Callable, Mapping
from functools import partial
from typing import Any

from marshmallow import Schema, fields

from riotact.engine.model.fields import FLAG, ID, IDS, NUMBER, SQUARE, Field
from riotact.scenarios.schemas.fields import BoundedList, Flag, Id, SquareName, Strict, Whole

_KINDS: dict[str, Callable[..., fields.Field[Any]]] = {
    FLAG: Flag,
    ID: Id,
    IDS: partial(BoundedList, Id(), 200),
    SQUARE: SquareName,
}


def _field(field: Field, **options: Any) -> fields.Field[Any]:
    """A default is left for the engine to supply, so that no stored document gains a field."""
    if field.kind == NUMBER:
        return Whole(field.least, field.most, **options)
    return _KINDS[field.kind](**options)


def state_fields(declared: Mapping[str, Field]) -> dict[str, fields.Field[Any]]:
    """For a position, which may leave any of them out."""
    return {
        name: _field(field, metadata={"description": field.meaning} if field.meaning else {})
        for name, field in declared.items()
    }


def declared_schema(
    title: str, declared: Mapping[str, Field], base: type[Schema] = Strict
) -> type[Schema]:
    """`title` names it in the API's description and in the JSON Schemas."""
    made = {name: _field(field, required=field.required) for name, field in declared.items()}
    return base.from_dict(made, name=f"{title}Schema")


def camel_case(name: str) -> str:
    return name.title().replace("_", "")
