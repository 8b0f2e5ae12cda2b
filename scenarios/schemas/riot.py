"""Riots. With dice and orders in it, a riot is its own record."""

from typing import Any

from marshmallow import fields, validates_schema

from riotact.data.riots import STAGES
from riotact.engine.plain import Json, listed
from riotact.engine.referee import RULES_VERSION
from riotact.engine.riot.sequence import MOST_ROLLS, SEATS
from riotact.engine.riot.situation import MEASURES
from riotact.engine.riot.tables import CHARGE, NUMERALS, OVER, RESULTS, SHOUT, TOP_THREAT
from riotact.scenarios import limits
from riotact.scenarios.claims import MARK_DIGITS
from riotact.scenarios.schemas.alternatives import IdOr, Tagged
from riotact.scenarios.schemas.fields import (
    BoundedList,
    Choice,
    Flag,
    Id,
    Strict,
    Text,
    Version,
    Whole,
    each,
    refuse,
)
from riotact.scenarios.schemas.record import DiceSchema
from riotact.scenarios.schemas.riot_tables import MOST_CLUSTERS, MOST_PEOPLE, RiotTablesSchema
from riotact.scenarios.schemas.ruleset import RulesetSchema

MOST_MINUTES = 24 * 60
MOST_CHOICES = 10
MOST_ORDERS = 5_000


def is_riot(data: object) -> bool:
    """Whether a document is meant as a riot, however faulty it is."""
    keys = data.keys() if isinstance(data, dict) else set()
    return bool(keys & {"cause", "crowd", "guards"}) and not keys & {"scenario", "sides"}


def _about(description: str) -> Json:
    return {"metadata": {"description": description}}


def table_rolls() -> BoundedList:
    return BoundedList(Whole(0, 99), limits.ROLLS, **_about("0 to 99 or 0 to 9, used in order."))


class ThreatLevel(Whole):
    """3 or III."""

    def _deserialize(self, value: Any, *args: Any, **options: Any) -> int:
        numeral = str(value).strip().upper()
        number = NUMERALS.index(numeral) + 1 if numeral in NUMERALS else value
        return super()._deserialize(number, *args, **options)


class RiotDiceSchema(DiceSchema):
    class Meta:
        exclude = ("commitment",)

    rolls = table_rolls()


class RiotAgitatorsSchema(Strict):
    count = Whole(0, 100, load_default=1)
    skill = Whole(0, 50, load_default=0, **_about("Their best leader's Diplomacy skill level."))
    inciting = Flag(load_default=True)


class _MeasuresSchema(Strict):
    guards = Whole(0, MOST_PEOPLE)
    mounted = Flag()
    ordered_to_disperse = Flag()
    attacked = Flag()


class RiotChoiceSchema(_MeasuresSchema):
    name = Text(60, required=True)


class _RiotOrderSchema(Strict):
    side = Choice(SEATS, **_about("If absent, a referee gives it for the seat that may."))
    type = Choice(["roll", "respond", "incite", "direct", "pass"], required=True)


class RiotRollSchema(_RiotOrderSchema):
    steps = Whole(1, MOST_ROLLS, **_about("1 if absent."))


class RiotRespondSchema(_MeasuresSchema, _RiotOrderSchema):
    @validates_schema
    def _changes_something(self, order: Json, **_: Any) -> None:
        if not order.keys() & MEASURES:
            refuse("missing_field", f"A response sets {listed(MEASURES, 'or')}.")


class RiotInciteSchema(_RiotOrderSchema):
    inciting = Flag(load_default=True)


class RiotDirectSchema(_RiotOrderSchema):
    cluster = Whole(1, MOST_CLUSTERS, **_about("If absent, the lowest-numbered that may be tried."))
    result = Choice(RESULTS[SHOUT : CHARGE + 1], **_about("If absent, the most violent."))


class RiotPassSchema(_RiotOrderSchema):
    pass


def riot_orders() -> BoundedList:
    variants: dict[str, type[Strict]] = {
        "roll": RiotRollSchema,
        "respond": RiotRespondSchema,
        "incite": RiotInciteSchema,
        "direct": RiotDirectSchema,
        "pass": RiotPassSchema,
    }
    return BoundedList(Tagged("type", variants), MOST_ORDERS)


class RiotSchema(Strict):
    format = Version()
    name = Text()
    cause = Id(required=True, **_about("One of the ruleset's, such as `persecution` (21.1)."))
    crowd = Whole(1, MOST_PEOPLE, required=True)
    guards = Whole(0, MOST_PEOPLE, load_default=0)
    mounted = Flag(load_default=False, **_about("Horses or riot-control vehicles."))
    agitators = fields.Nested(RiotAgitatorsSchema)
    ordered_to_disperse = Flag(load_default=False)
    attacked = Flag(load_default=False)
    distance = Whole(1, 2_000, load_default=50, **_about("Hexes from the troops."))
    minutes = Whole(0, MOST_MINUTES, **_about("How long the crowd stays; for ever if absent."))

    stage = Choice(STAGES[:OVER], load_default="crowd", **_about("The one that it starts in."))
    threat_level = ThreatLevel(1, TOP_THREAT, load_default=1)
    clusters = Whole(1, MOST_CLUSTERS, **_about("If absent, a fifth of the crowd, from 1 to 10."))
    modifiers = Choice(["house", "none"], load_default="house", **_about("Of the clusters (24.3)."))
    riot_minutes = Choice(["fixed", "rolled"], load_default="fixed", **_about("Rule 22.2."))
    ruleset = IdOr(RulesetSchema, **_about("`standard` if absent."))
    tables = fields.Nested(
        RiotTablesSchema, **_about("Used in place of the ruleset's. A complete record has them.")
    )
    choices = each(RiotChoiceSchema, MOST_CHOICES, least=1, **_about("What a comparison compares."))

    dice = fields.Nested(RiotDiceSchema, **_about("If absent, a seed is drawn."))
    orders = riot_orders()
    on_illegal = Choice(["stop", "skip"], load_default="stop")
    finish = Choice(
        ["play", "stop"], load_default="play", **_about("`stop` waits after the last order.")
    )
    rules_version = Whole(1, RULES_VERSION)
    digest = Text(**_about("Of the outcome, in the complete record of a riot that is over."))
    trail = Text(MARK_DIGITS * MOST_ORDERS, **_about("Four hex digits for each order."))


class RiotMoveSchema(Strict):
    """What is added to a riot in progress."""

    orders = riot_orders()
    rolls = table_rolls()

    @validates_schema
    def _adds_something(self, move: Json, **_: Any) -> None:
        if not any(move.values()):
            refuse("missing_field", "Give some 'orders', or the 'rolls' thrown at a table.")
