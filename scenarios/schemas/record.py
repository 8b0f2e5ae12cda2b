"""Records."""

from typing import Any

from marshmallow import fields, post_load

from riotact.engine.bots.catalogue import BOTS
from riotact.engine.bots.doctrine import PLAYOUTS
from riotact.engine.model.dice import SEEDED_SCHEME, TABLE_SCHEME
from riotact.engine.referee import RULES_VERSION
from riotact.scenarios import limits
from riotact.scenarios.claims import MARK_DIGITS
from riotact.scenarios.commitment import METHOD, TEXT_LENGTH
from riotact.scenarios.faults import quoted
from riotact.scenarios.schemas.alternatives import IdOr, Tagged
from riotact.scenarios.schemas.fields import (
    BoundedList,
    Choice,
    Flag,
    Keyed,
    Strict,
    Text,
    Version,
    Whole,
    refuse,
)
from riotact.scenarios.schemas.force import ForceSchema
from riotact.scenarios.schemas.orders import ORDER_SCHEMAS
from riotact.scenarios.schemas.scenario import ScenarioSchema

RESTORES = 1_000


def bots_by_side() -> Keyed:
    return Keyed(Choice(BOTS), limits.SIDES, metadata={"description": "`scripted`, if not named."})


class DoctrineSchema(Strict):
    """A bot's settings. `random` heeds only `escalate_to`, as its ceiling."""

    escalate_to = Whole(0, 99, metadata={"description": "The level to rise to; none, if absent."})
    escalate_on = Whole(1, limits.TURNS, metadata={"description": "The turn; 1, if absent."})
    odds = Whole(
        0, 1_000, metadata={"description": "Strength wanted to assault, in percent of the enemy's."}
    )
    restraint = Whole(
        0, 1_000, metadata={"description": "How much the price of casualties weighs, in percent."}
    )
    gas = Flag(metadata={"description": "False keeps the gas in its canisters."})
    builds = Flag(metadata={"description": "False puts up no barricade or barrier."})
    playouts = Whole(
        2, 2_000, metadata={"description": f"For each decision of `search`; {PLAYOUTS}, if absent."}
    )


def doctrines_by_side() -> Keyed:
    return Keyed(fields.Nested(DoctrineSchema), limits.SIDES)


class CommitmentSchema(Strict):
    """How a live game's seed was made. `riotact verify` checks it."""

    method = Text(required=True, metadata={"description": f"`{METHOD}`."})
    hash = Text(required=True, metadata={"description": "Of the secret; public from the start."})
    secret = Text(required=True)
    texts = Keyed(
        Text(TEXT_LENGTH), limits.SIDES, metadata={"description": "What each side added."}
    )


class RestoreSchema(Strict):
    """The seed that took over when the game was restored from a backup."""

    after_rolls = Whole(0, limits.ROLLS, required=True, metadata={"description": "Made before it."})
    seed = Text(1_000, required=True)
    commitment = fields.Nested(CommitmentSchema)


class DiceSchema(Strict):
    seed = Text(1_000)
    rolls = BoundedList(
        Whole(1, 6), limits.ROLLS, metadata={"description": "Used in order (rule 3.6)."}
    )
    scheme = Text(metadata={"description": f"`{SEEDED_SCHEME}` or `{TABLE_SCHEME}`."})
    commitment = fields.Nested(CommitmentSchema)
    restores = BoundedList(
        fields.Nested(RestoreSchema), RESTORES, metadata={"description": "In order."}
    )

    @post_load
    def _pin_scheme(self, dice: dict[str, Any], **_: Any) -> dict[str, Any]:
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


class RecordSchema(Strict):
    format = Version()
    name = Text(metadata={"description": "Yours, to tell records apart."})
    scenario = IdOr(ScenarioSchema, required=True)
    forces = Keyed(fields.Nested(ForceSchema), limits.SIDES)
    dice = fields.Nested(DiceSchema, metadata={"description": "If absent, none are thrown yet."})
    orders = BoundedList(Tagged("type", ORDER_SCHEMAS), limits.ORDERS)
    on_illegal = Choice(["stop", "skip"], load_default="stop")
    finish = Choice(["stop", "bots"], load_default="stop")
    bots = bots_by_side()
    doctrines = doctrines_by_side()
    rules_version = Whole(1, RULES_VERSION)
    digest = Text(metadata={"description": "Of the outcome, in a complete record."})
    trail = Text(
        MARK_DIGITS * limits.ORDERS, metadata={"description": "Four hex digits for each order."}
    )
