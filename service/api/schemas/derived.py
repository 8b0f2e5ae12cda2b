"""Deriving the schema of an answer from its TypedDict, so that it is declared once."""

from functools import cache
from types import NoneType
from typing import Annotated, Any, NotRequired, get_args, get_origin, is_typeddict

from marshmallow import Schema, fields

from riotact.data.annotations import DATE_TIME, Described, OneOf
from riotact.service.api.schemas.common import Answer, closed_set, open_set

_SCALARS: dict[type, type[fields.Field[Any]]] = {
    str: fields.String,
    int: fields.Integer,
    float: fields.Float,
    bool: fields.Boolean,
}


@cache
def schema_of(shape: Any) -> type[Schema]:
    declared = {name: _field(hint) for name, hint in shape.__annotations__.items()}
    for name, field in declared.items():
        field.required = name in shape.__required_keys__
    title = shape.__name__.removesuffix("View").removesuffix("Data")
    return type(f"{title}Schema", (Answer,), declared)


def _field(hint: Any, *notes: object) -> fields.Field[Any]:
    origin, args = get_origin(hint), get_args(hint)
    if origin in (Annotated, NotRequired):
        return _field(*args, *notes)
    field = _field(args[0], *notes) if NoneType in args else _bare_field(hint, notes)
    field.allow_none = NoneType in args
    if texts := [note for note in notes if isinstance(note, str)]:
        field.metadata = {"description": " ".join(texts)}
    return field


def _bare_field(hint: Any, notes: tuple[object, ...]) -> fields.Field[Any]:
    for note in notes:
        if note is DATE_TIME:
            return fields.DateTime()
        if isinstance(note, OneOf):
            return (closed_set if note.closed else open_set)(*note.words)
        if isinstance(note, Described):
            return fields.Nested(note.schema)
    if is_typeddict(hint):
        return fields.Nested(schema_of(hint))
    if get_origin(hint) is list:
        return fields.List(_field(*get_args(hint)))
    if get_origin(hint) is dict:
        values = get_args(hint)[1]
        return (
            fields.Dict()
            if values in (object, Any)
            else fields.Dict(fields.String(), _field(values))
        )
    return _SCALARS[hint]()
