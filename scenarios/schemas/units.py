"""Lists of units, as forces and packages have them."""

from engine.ruleset import MOB, POLICE
from scenarios import limits
from scenarios.schemas.fields import Choice, Id, SquareName, Strict, Text, Whole, each, ids

ROLES = [MOB, POLICE]


class ForceUnitSchema(Strict):
    id = Id(metadata={"description": "With a count, the units get this id and a number."})
    type = Id(required=True)
    count = Whole(1, limits.UNITS)
    at = SquareName(metadata={"description": "If absent, it is placed in its side's set-up area."})
    equipment = ids(10)


class RosterSchema(Strict):
    name = Text()
    role = Choice(ROLES)
    units = each(ForceUnitSchema, limits.UNITS)
