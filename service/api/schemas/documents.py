"""Answers about scenarios, rulesets, forces and packages."""

from typing import Annotated, TypedDict

from marshmallow import fields

from riotact.data.annotations import Described
from riotact.engine.plain import Json
from riotact.scenarios.schemas.fields import Choice, Flag, Id, Reference, Strict, Whole
from riotact.scenarios.schemas.force import ForceSchema
from riotact.scenarios.schemas.units import ROLES, ForceUnitSchema
from riotact.service.api.schemas.common import Answer, FaultSchema, always, many
from riotact.service.api.schemas.derived import page_of
from riotact.service.api.schemas.requests import PageQuery


class Listing(TypedDict):
    id: str
    revision: Annotated[int, "`id@revision` names this revision for good."]
    name: str
    library: Annotated[bool, "False for one of your own."]


ListingPageSchema = page_of(Listing, "In order of id.")


class ListingQuery(PageQuery):
    deleted = Flag(
        load_default=False,
        metadata={"description": "Those that you have deleted, whose revisions are still kept."},
    )


class Erasure(TypedDict):
    erased: Annotated[int, "How many revisions have gone."]
    left: Annotated[int, "Unless it is 0, send the request again."]


class Stored(Listing):
    warnings: list[Annotated[Json, Described("FaultSchema")]]


class PointsItemSchema(Answer):
    type = fields.String(**always("A unit type or an item of equipment."))
    name = fields.String(**always())
    count = fields.Integer(**always())
    each = fields.Integer(**always())
    points = fields.Integer(**always())


class PointsSchema(Answer):
    total = fields.Integer(**always())
    limit = fields.Integer(**always("Null if there is none.", nullable=True))
    items = many(PointsItemSchema)


class ValidationSchema(Answer):
    valid = fields.Boolean(**always())
    points = fields.Dict(values=fields.Nested(PointsSchema), **always("By side."))
    errors = many(FaultSchema)
    warnings = many(FaultSchema)


class RulesetValidationSchema(ValidationSchema):
    inherited = fields.List(
        fields.String(), **always("JSON pointers to the parts that it takes from what it extends.")
    )


class ForceValidationSchema(Answer):
    valid = fields.Boolean(**always())
    points = fields.Nested(PointsSchema, **always())
    errors = many(FaultSchema)
    warnings = many(FaultSchema)


class ForceQuery(Strict):
    """Each takes the place of the force's own field. A CSV has no other way to give them."""

    role = Choice(ROLES)
    points = Whole(0)
    ruleset = Reference()
    scenario = Reference()
    side = Id()


class SuggestionSchema(Answer):
    force = fields.Nested(ForceSchema, **always())
    points = fields.Nested(PointsSchema, **always("With any units that the scenario keeps."))


class SuggestionsSchema(Answer):
    seed = fields.String(**always("Send it again for the same forces."))
    items = many(SuggestionSchema)


class JsonSchemaListing(TypedDict):
    id: Annotated[str, "The kind of document."]
    url: str


JsonSchemaPageSchema = page_of(JsonSchemaListing, "In order of id.", name="JsonSchema")


class PricedPackageSchema(Answer):
    id = fields.String(**always())
    name = fields.String(**always())
    role = fields.String(**always())
    points = fields.Integer(**always())
    units = many(ForceUnitSchema)


PackagePageSchema = page_of(PricedPackageSchema, "In order of id.", name="Package")
