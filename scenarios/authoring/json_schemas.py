"""JSON Schemas of the documents, made from the schemas that read them, for editors to use.

They are in draft 7, which editors know best. They check shape alone: the rest takes a validation.
"""

import re
from collections.abc import Iterable
from functools import cache
from importlib.resources import files
from typing import Any

from marshmallow import Schema, fields, missing

from riotact.data.records import OWN_FIELD
from riotact.engine.plain import Json
from riotact.scenarios.kinds import KINDS
from riotact.scenarios.reader import read
from riotact.scenarios.schemas.alternatives import IdOr, Tagged
from riotact.scenarios.schemas.fields import BoundedList, Choice, Flag, Keyed, Ratio, Whole
from riotact.scenarios.schemas.maps import SheetSchema
from riotact.scenarios.schemas.record import RecordSchema
from riotact.scenarios.schemas.riot import ThreatLevel
from riotact.scenarios.schemas.ruleset import RulesetSchema
from riotact.scenarios.schemas.shorthand import Shorthand
from riotact.scenarios.schemas.special import MEANINGS

Field = fields.Field[Any]


@cache
def json_schema(kind: str) -> Json:
    """It is shared: do not alter it."""
    writer = _Writer()
    root = writer.reference(KINDS[kind]())
    return {
        "$schema": "http://json-schema.org/draft-07/schema#",
        "title": f"A riotact {kind}",
        "allOf": [root],
        "definitions": writer.definitions,
    }


def meaning(schema: Schema, name: str) -> str:
    """Of one field: from the glossary, or else as the API's description has it."""
    for ancestor in type(schema).__mro__:
        if text := _glossary().get(_title(ancestor), {}).get(name):
            return str(text)
    return str(schema.fields[name].metadata.get("description", ""))


@cache
def _glossary() -> Json:
    glossary: Json = read(
        (files("riotact.scenarios") / "library" / "glossary.yaml").read_bytes()
    ).data
    return glossary | {title: glossary.get(title, {}) | more for title, more in MEANINGS.items()}


def _title(schema: type) -> str:
    return schema.__name__.strip("_").removesuffix("Schema")


class _Writer:
    """A `partial` part is one of a ruleset, which may inherit what it does not give."""

    def __init__(self) -> None:
        self.definitions: Json = {}

    def reference(self, schema: Schema, partial: bool = False) -> Json:
        name = _title(type(schema)) + "Part" * partial
        if name not in self.definitions:
            self.definitions[name] = {}  # it may refer to itself
            self.definitions[name] = self._object(schema, partial)
        return {"$ref": f"#/definitions/{name}"}

    def _object(self, schema: Schema, partial: bool) -> Json:
        inherits = isinstance(schema, RulesetSchema)
        properties: Json = {"$schema": {"type": "string", "doNotSuggest": True}}
        for name, field in schema.load_fields.items():
            shape = self._shape(field, partial or inherits)
            notes = {"description": meaning(schema, name), "default": field.load_default}
            properties[name] = {
                **(shape if field.required and not (partial or inherits) else _or_null(shape)),
                **{key: note for key, note in notes.items() if note not in ("", missing)},
            }
        whole: Json = {"type": "object", "properties": properties, "additionalProperties": False}
        if inherits:
            assembled = [{"required": ["extends"]}, {"required": ["units_csv"]}]
            return {**whole, "if": {"anyOf": assembled}, "else": _needs(schema)}
        if isinstance(schema, RecordSchema):
            whole["patternProperties"] = {f"^{OWN_FIELD}": {}}
        if isinstance(schema, SheetSchema):
            whole["type"] = ["object", "string"]
        return whole if partial else {**whole, "required": _required(schema)}

    def _shape(self, field: Field, partial: bool) -> Json:
        if isinstance(field, fields.Nested):
            return {"allOf": [self.reference(field.schema, partial)]}
        if isinstance(field, IdOr):
            return {"type": ["string", "number", "object"], **self._if_object(field.inline())}
        if isinstance(field, Shorthand):
            return {"anyOf": [self._shape(field.full, partial), *field.forms]}
        if isinstance(field, Tagged):
            return self._union(field)
        if isinstance(field, BoundedList):
            return self._list(field)
        if isinstance(field, Keyed):
            assert field.key_field and field.value_field
            values = _or_null(self._shape(field.value_field, partial))
            keys = field.key_field
            named = dict.fromkeys(keys.values, values) if isinstance(keys, Choice) else {}
            return {"type": "object", "properties": named, "additionalProperties": values}
        return _scalar(field)

    def _if_object(self, schema: Schema) -> Json:
        return {"if": {"type": "object"}, "then": self.reference(schema)}

    def _list(self, field: BoundedList) -> Json:
        item = self._shape(field.inner, partial=False)  # a list replaces, so its items are whole
        listing = {"type": "array", "items": item, "minItems": field.least, "maxItems": field.most}
        return {"anyOf": [listing, item]} if isinstance(field.inner, fields.String) else listing

    def _union(self, union: Tagged) -> Json:
        variants = [
            {
                "if": {"properties": {union.tag: _choice([word])}, "required": [union.tag]},
                "then": self.reference(schema()),
            }
            for word, schema in union.variants.items()
        ]
        tag = {union.tag: _choice(union.variants)}
        return {"type": "object", "properties": tag, "required": [union.tag], "allOf": variants}


def _scalar(field: Field) -> Json:
    if isinstance(field, Whole):
        text = r"^\s*[+\u2212-]?[0-9]+(\.0{0,2}|\.0{4,})?\s*$"
        written = {} if isinstance(field, ThreatLevel) else {"pattern": text}
        return {"type": ["integer", "string"], "minimum": field.min, "maximum": field.max} | written
    if isinstance(field, Ratio):
        return {"type": ["number", "string"], "minimum": 0}
    if isinstance(field, Flag):
        words = _spelt(["true", "yes", "on", "1", "false", "no", "off", "0"])
        return {"type": ["boolean", "string", "integer"], "minimum": 0, "maximum": 1} | words
    if isinstance(field, Choice):
        return _choice(field.values)
    assert isinstance(field, fields.String), field
    return {"type": ["string", "number"]}


def _choice(words: Iterable[str]) -> Json:
    """The `enum` is what editors offer. The reader also ignores case, spaces and hyphens."""
    offered = [int(word) if word.isdecimal() else word for word in words]
    return {"anyOf": [{"enum": offered}, {"type": "string", **_spelt(words)}]}


def _spelt(words: Iterable[str]) -> Json:
    either_case = [re.sub("[a-z]", lambda m: f"[{m[0]}{m[0].upper()}]", word) for word in words]
    return {"pattern": rf"^\s*({'|'.join(either_case).replace('_', '[_ -]')})\s*$"}


def _or_null(shape: Json) -> Json:
    if "type" in shape:
        types = shape["type"]
        return {**shape, "type": [*([types] if isinstance(types, str) else types), "null"]}
    if "anyOf" in shape:
        return {"anyOf": [*shape["anyOf"], {"type": "null"}]}
    return {"if": {"type": "null"}, "else": shape}


def _required(schema: Schema) -> list[str]:
    return [name for name, field in schema.load_fields.items() if field.required]


def _needs(schema: Schema) -> Json:
    """What must be there, at every depth, in a ruleset that inherits nothing."""
    parts = {}
    for name, field in schema.load_fields.items():
        if isinstance(field, fields.Nested):
            parts[name] = _needs(field.schema)
        elif isinstance(field, Keyed) and isinstance(field.value_field, fields.Nested):
            parts[name] = {"additionalProperties": _needs(field.value_field.schema)}
    return {"required": _required(schema)} | ({"properties": parts} if parts else {})
