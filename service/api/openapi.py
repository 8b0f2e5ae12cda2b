"""The OpenAPI description, generated from the routes and the schemas that check their input."""

import json
from collections.abc import Iterable
from importlib.resources import files
from typing import Any

import yaml
from apispec.ext.marshmallow.openapi import OpenAPIConverter
from flask import Flask
from flask_smorest import Api
from marshmallow import fields

from engine.plain import Json
from scenarios.schemas.fields import IdOr, Tagged
from service.api.routes import Section

BEARER = {"type": "http", "scheme": "bearer", "description": "An API key, or a token."}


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
    order = ["openapi", "info", "tags", "paths", "components"]
    return {part: description[part] for part in order}


def as_yaml(description: Json) -> str:
    header = "# Generated: python -m service.api > openapi.yaml\n"
    return header + yaml.safe_dump(description, sort_keys=False, allow_unicode=True, width=100)


def _describe_field(converter: OpenAPIConverter, field: fields.Field[Any], **_: Any) -> Json:
    if isinstance(field, IdOr):
        reference = {"type": "string", "description": "`id`, or `id@revision`."}
        return {"oneOf": [reference, converter.resolve_nested_schema(field.inline)]}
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
