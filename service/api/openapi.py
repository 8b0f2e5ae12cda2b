"""The OpenAPI description, generated from the routes and the schemas that check their input."""

import json
from collections.abc import Iterable
from copy import deepcopy
from importlib.resources import files
from typing import Any

import yaml
from apispec.ext.marshmallow.openapi import OpenAPIConverter
from flask import Flask
from flask_smorest import Api
from marshmallow import fields

from riotact.engine.plain import Json
from riotact.scenarios.schemas.alternatives import IdOr, Tagged
from riotact.scenarios.schemas.ruleset import RulesetSchema
from riotact.scenarios.schemas.shorthand import Shorthand
from riotact.scenarios.writer import PortableDumper
from riotact.service.api.routes import Section

BEARER = {"type": "http", "scheme": "bearer", "description": "An API key, or a token."}
_EXTENSION = "RulesetExtension"


def register(app: Flask, sections: Iterable[Section]) -> Json:
    """Add the sections' routes to the application, and describe them."""
    app.config.update(API_TITLE="riotact", API_VERSION="1", OPENAPI_VERSION="3.1.0")
    introduction = files(__package__).joinpath("description.md").read_text("utf-8")
    info = {"description": introduction, "license": {"name": "MIT", "identifier": "MIT"}}
    api = Api(app, spec_kwargs={"info": info})
    api.DEFAULT_ERROR_RESPONSE_NAME = None  # each route lists its own problems
    api.spec.components.security_scheme("key", BEARER)
    api.ma_plugin.converter.add_attribute_function(_describe_field)
    for section in sections:
        api.register_blueprint(section.blueprint)
    description: Json = json.loads(json.dumps(api.spec.to_dict()))
    for schema in description["components"]["schemas"].values():
        # Documents come back in answers, where a client must allow for fields added later.
        if schema.get("additionalProperties") is False:
            del schema["additionalProperties"]
    _allow_extending(description)
    order = ["openapi", "info", "tags", "paths", "components"]
    return {part: description[part] for part in order}


def _allow_extending(description: Json) -> None:
    """A ruleset that is sent may leave out, at any depth, what it inherits."""
    schemas = description["components"]["schemas"]
    parts = {
        name: {"type": "object"} if "$ref" in part or part.get("type") == "object" else part
        for name, part in schemas["Ruleset"]["properties"].items()
    }
    schemas[_EXTENSION] = {
        "type": "object",
        "description": "The fields of a Ruleset, and only those that differ from what it extends.",
        "properties": deepcopy(parts),
        "required": ["extends"],
    }
    for operations in description["paths"].values():
        for operation in operations.values():
            body = operation.get("requestBody", {}) if isinstance(operation, dict) else {}
            for content in body.get("content", {}).values():
                if content.get("schema") == _component("Ruleset"):
                    content["schema"] = {"anyOf": [content["schema"], _component(_EXTENSION)]}


def _component(name: str) -> dict[str, str]:
    return {"$ref": f"#/components/schemas/{name}"}


def as_yaml(description: Json) -> str:
    header = "# Generated: python -m riotact.service.api > openapi.yaml\n"
    return header + yaml.dump(
        description, Dumper=PortableDumper, sort_keys=False, allow_unicode=True, width=100
    )


def _describe_field(converter: OpenAPIConverter, field: fields.Field[Any], **_: Any) -> Json:
    if isinstance(field, IdOr):
        reference = {"type": "string", "description": "`id`, or `id@revision`."}
        forms = [reference, converter.resolve_nested_schema(field.inline)]
        if field.inline is RulesetSchema:
            return {"anyOf": [*forms, _component(_EXTENSION)]}
        return {"oneOf": forms}
    if isinstance(field, Shorthand):
        return {"anyOf": [converter.field2property(field.full), *field.forms]}
    if isinstance(field, Tagged):
        return _describe_union(converter, field)
    return {"examples": field.metadata["examples"]} if "examples" in field.metadata else {}


def _describe_union(converter: OpenAPIConverter, union: Tagged) -> Json:
    """One of today's variants, or one that a later release adds."""
    variants = []
    for word, schema in union.variants.items():
        variant = converter.resolve_nested_schema(schema)
        component = converter.spec.components.schemas[variant["$ref"].rpartition("/")[2]]
        component["properties"][union.tag] = {"type": "string", "const": word}
        variants.append(variant)
    later = {
        "type": "object",
        "description": f"`{union.tag}` is an open set: a later release may add to it.",
        "properties": {union.tag: {"type": "string", "not": {"enum": list(union.variants)}}},
        "required": [union.tag],
    }
    return {"oneOf": [*variants, later]}
