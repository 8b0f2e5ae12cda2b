"""Answers about scenarios, rulesets, forces and packages."""

from marshmallow import fields

from scenarios.schemas.units import ForceUnitSchema
from service.api.schemas.common import Answer, FaultSchema, Page, always, many


class ListingSchema(Answer):
    id = fields.String(**always())
    revision = fields.Integer(**always("`id@revision` names this revision for good."))
    name = fields.String(**always())
    library = fields.Boolean(**always("False for one of your own."))


class ListingPageSchema(Page):
    items = many(ListingSchema, "In order of id.")


class StoredSchema(ListingSchema):
    warnings = many(FaultSchema)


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


class PricedPackageSchema(Answer):
    id = fields.String(**always())
    name = fields.String(**always())
    role = fields.String(**always())
    points = fields.Integer(**always())
    units = many(ForceUnitSchema)


class PackagePageSchema(Page):
    items = many(PricedPackageSchema, "In order of id.")
