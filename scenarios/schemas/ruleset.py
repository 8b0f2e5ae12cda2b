"""Rulesets. The standard one, in the library, explains each value."""

import re
from typing import Any, ClassVar

from marshmallow import fields

from riotact.data import limits
from riotact.data.rulesets import ResultTableData, RulesetData, ShockRulesData
from riotact.scenarios.faults import quoted
from riotact.scenarios.schemas import special, units  # noqa: F401 - `units` loads a package's
from riotact.scenarios.schemas.alternatives import IdOr
from riotact.scenarios.schemas.fields import (
    BoundedList,
    Keyed,
    Text,
    Whole,
    refuse,
)
from riotact.scenarios.schemas.riot_tables import RiotTablesSchema
from riotact.scenarios.schemas.typed import Typed


class Cell(Text):
    """A table's result: `none`, or its effects with spaces between them."""

    def __init__(self, effect: str, examples: str) -> None:
        super().__init__(20)
        self.effect = effect
        self.examples = examples

    def _deserialize(self, value: Any, *args: Any, **options: Any) -> str:
        words = super()._deserialize(value, *args, **options).upper().split()
        if words in (["NONE"], ["-"]):
            return "none"
        if not all(re.fullmatch(self.effect, word) for word in words):
            refuse("bad_result", f"{quoted(value)} is not a result, such as {self.examples}.")
        return " ".join(f"1{word}" if word in "WK" else word for word in words)


def _rolls(cell: Cell) -> Keyed:
    return Keyed(BoundedList(cell, 50), 50, keys=Whole(-50, 50), required=True)


class FireTableSchema(Typed):
    shape = ResultTableData
    rolls = _rolls(Cell(r"[0-9]{0,2}[WK]", "none, 1W or 1K 2W"))


class ShockTableSchema(FireTableSchema):
    rolls = _rolls(Cell(r"[CR]|[0-9]{0,2}[WK]", "none, C, R or R 1W"))


class ShockRulesSchema(Typed):
    shape = ShockRulesData
    table = fields.Nested(ShockTableSchema, required=True)


# They make a ruleset, and are no part of it.
DIRECTIONS: dict[str, fields.Field[Any]] = {
    "extends": IdOr(
        "riotact.scenarios.schemas.ruleset.RulesetSchema",
        metadata={"description": "It inherits what it does not give, so nothing is required."},
    ),
    "remove": BoundedList(
        Text(), 1_000, metadata={"description": "What not to inherit, such as `units/tank`."}
    ),
    "units_csv": Text(
        limits.DOCUMENT_BYTES, metadata={"description": "Unit types as CSV text, one to a row."}
    ),
}


class RulesetSchema(Typed):
    shape = RulesetData
    insert_before: ClassVar = {"terrain": DIRECTIONS, "packages": special.SECTIONS}
    riot = fields.Nested(RiotTablesSchema, required=True)
