"""Forces."""

from scenarios.schemas.fields import Id, IdOr, Version, Whole
from scenarios.schemas.ruleset import RulesetSchema
from scenarios.schemas.units import RosterSchema


class ForceSchema(RosterSchema):
    """A force, on its own or as a side's. In a scenario, `ruleset` is the scenario's."""

    format = Version()
    ruleset = IdOr(RulesetSchema)
    points = Whole(0, metadata={"description": "The limit; none if absent."})
    package = Id()
