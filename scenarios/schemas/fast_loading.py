"""Loading thousands of small, well-formed mappings, such as a record's orders, in little time.

It holds no rule of its own. Each value goes through its schema's field, which is asked only once
for a value that recurs. Whatever is faulty or unusual is left to marshmallow, which words the
faults."""

from collections.abc import Callable
from functools import lru_cache
from typing import Any

from marshmallow import Schema, ValidationError, fields, missing
from marshmallow.decorators import PRE_LOAD, VALIDATES_SCHEMA

from riotact.engine.budget import spend
from riotact.engine.plain import Json
from riotact.scenarios.schemas.fields import BoundedList, Strict

Reader = Callable[[Any], Any]

_SCALAR_FIELDS = (fields.String, fields.Integer, fields.Boolean)
_VALUES_KEPT = 1_024  # for each field
_LONGEST_KEPT = 64
_KEY_SETS_KEPT = 64


class _Unusual(Exception):
    pass


class FastLoader:
    """Gives what `schema.load` would, or None where that has to be asked."""

    def __init__(self, schema: Schema) -> None:
        self._fields = schema.load_fields
        hooks = {kind: found for kind, found in schema._hooks.items() if found}
        validators = hooks.pop(VALIDATES_SCHEMA, [])
        self._validators = [getattr(schema, name) for name, _, _ in validators]
        self._is_plain = (
            [name for name, _, _ in hooks.pop(PRE_LOAD, [])] == ["_drop_nulls"]
            and getattr(type(schema), "_drop_nulls", None) is Strict._drop_nulls
            and not hooks
            and not any(many or options.get("pass_original") for _, many, options in validators)
            and not any(field.data_key or field.attribute for field in self._fields.values())
        )
        self._readers = {name: _reader(field) for name, field in self._fields.items()}
        self._readers_of = lru_cache(_KEY_SETS_KEPT)(self._choose_readers)

    def load(self, written: Json) -> Json | None:
        if not self._is_plain:
            return None
        loaded = {}
        try:
            for name, read in self._readers_of(*written):
                loaded[name] = read(written[name])
            for validate in self._validators:
                validate(loaded)
        except (_Unusual, ValidationError, TypeError):  # a list or a mapping cannot be looked up
            return None
        return loaded

    def _choose_readers(self, *keys: object) -> list[tuple[str, Reader]]:
        """In the schema's order, as marshmallow has them."""
        spend(3 + len(keys) // 10)
        absent = [field for name, field in self._fields.items() if name not in keys]
        has_unknown = len(keys) + len(absent) > len(self._fields)
        if has_unknown or any(each.required or each.load_default is not missing for each in absent):
            raise _Unusual
        return [(name, read) for name, read in self._readers.items() if name in keys]


def _reader(field: fields.Field[Any]) -> Reader:
    if isinstance(field, _SCALAR_FIELDS):
        return _scalar_reader(field)
    has_extras = any(getattr(field, name, None) for name in ("validators", "pre_load", "post_load"))
    if type(field) is BoundedList and isinstance(field.inner, _SCALAR_FIELDS) and not has_extras:
        return _list_reader(field)

    def read(value: object) -> Any:
        if value is None:
            raise _Unusual
        spend(3)
        return field.deserialize(value)

    return read


def _scalar_reader(field: fields.Field[Any]) -> Reader:
    @lru_cache(_VALUES_KEPT, typed=True)  # since True == 1
    def read(value: object) -> Any:
        if type(value) not in (str, int, bool) or len(str(value)) > _LONGEST_KEPT:
            raise _Unusual
        spend(4)
        return field.deserialize(value)

    return read


def _list_reader(field: BoundedList) -> Reader:
    read_item, least, most = _scalar_reader(field.inner), field.least, field.most

    def read(value: object) -> Any:
        if type(value) is not list or not least <= len(value) <= most:
            raise _Unusual
        spend(len(value) // 8)
        return [*map(read_item, value)]

    return read
