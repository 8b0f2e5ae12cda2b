"""Records."""

from typing import Any, ClassVar

from marshmallow import fields, post_load

from riotact.data import limits
from riotact.data.records import CommitmentData, DiceData, DoctrineData, Record
from riotact.engine.bots.doctrine import PLAYOUTS
from riotact.engine.model.dice import SEEDED_SCHEME, TABLE_SCHEME
from riotact.engine.referee import RULES_VERSION
from riotact.scenarios.claims import MARK_DIGITS
from riotact.scenarios.commitment import METHOD, TEXT_LENGTH
from riotact.scenarios.faults import quoted
from riotact.scenarios.schemas.alternatives import IdOr, Tagged
from riotact.scenarios.schemas.fields import (
    BoundedList,
    Keyed,
    Text,
    Whole,
    refuse,
)
from riotact.scenarios.schemas.force import ForceSchema
from riotact.scenarios.schemas.orders import ORDER_SCHEMAS
from riotact.scenarios.schemas.scenario import ScenarioSchema
from riotact.scenarios.schemas.typed import Typed, field_of


def bots_by_side() -> fields.Field[Any]:
    return field_of(Record, "bots")


def doctrines_by_side() -> fields.Field[Any]:
    return field_of(Record, "doctrines")


class DoctrineSchema(Typed):
    shape = DoctrineData
    playouts = Whole(
        2, 2_000, metadata={"description": f"For each decision of `search`; {PLAYOUTS}, if absent."}
    )


class CommitmentSchema(Typed):
    shape = CommitmentData
    method = Text(required=True, metadata={"description": f"`{METHOD}`."})
    texts = Keyed(
        Text(TEXT_LENGTH), limits.SIDES, metadata={"description": "What each side added."}
    )


class DiceSchema(Typed):
    shape = DiceData
    scheme = Text(metadata={"description": f"`{SEEDED_SCHEME}` or `{TABLE_SCHEME}`."})

    @post_load
    def _pin_scheme(self, dice: DiceData, **_: Any) -> DiceData:
        if ("seed" in dice) == ("rolls" in dice):
            refuse("invalid_value", "Give either a 'seed' or the 'rolls' thrown at a table.")
        counts = [each["after_rolls"] for each in dice.get("restores", [])]
        if counts and ("rolls" in dice or counts != sorted(counts)):
            refuse(
                "invalid_value",
                "Restores go with a 'seed', in the order of their rolls.",
                "restores",
            )
        scheme = SEEDED_SCHEME if "seed" in dice else TABLE_SCHEME
        if dice.get("scheme", scheme).lower() != scheme:
            text = f"The scheme of these dice is '{scheme}', not {quoted(dice['scheme'])}."
            refuse("unknown_scheme", text, "scheme")
        return {**dice, "scheme": scheme}


class RecordSchema(Typed):
    shape = Record
    insert_before: ClassVar = {"dice": {"forces": Keyed(fields.Nested(ForceSchema), limits.SIDES)}}
    scenario = IdOr(ScenarioSchema, required=True)
    orders = BoundedList(Tagged("type", ORDER_SCHEMAS), limits.ORDERS)
    rules_version = Whole(1, RULES_VERSION)
    trail = Text(
        MARK_DIGITS * limits.ORDERS, metadata={"description": "Four hex digits for each order."}
    )
