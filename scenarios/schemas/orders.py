"""Orders. Whether one is legal is for the engine to say."""

from typing import Any

from marshmallow import Schema, validates_schema

from riotact.engine.model.standing import CHOICES
from riotact.scenarios import limits
from riotact.scenarios.schemas.fields import (
    BoundedList,
    Choice,
    Flag,
    Id,
    SquareName,
    Strict,
    Text,
    Whole,
    refuse,
)
from riotact.scenarios.schemas.position import StandingSchema


def _needs_one_of(order: dict[str, Any], keys: list[str]) -> None:
    if not any(key in order for key in keys):
        names = ", ".join(repr(key) for key in keys)
        refuse("missing_field", f"This order needs at least one of {names}.")


class _Order(Strict):
    side = Id(required=True)
    type = Id(required=True)
    bot = Id(
        metadata={"description": "The bot that gave it, after seeing the last order's outcome."}
    )


class _UnitOrder(_Order):
    unit = Id(required=True)


class _SquareOrder(_UnitOrder):
    square = SquareName(required=True)


class MoveOrderSchema(_UnitOrder):
    to = SquareName(metadata={"description": "Alone, it leaves the path to the referee."})
    path = BoundedList(SquareName(), limits.MOVEMENT + 1, least=1)

    @validates_schema
    def _goes_somewhere(self, order: dict[str, Any], **_: Any) -> None:
        _needs_one_of(order, ["to", "path"])


class _TargetOrder(_UnitOrder):
    target = Id(required=True)


class FireOrderSchema(_TargetOrder):
    pass


class GasOrderSchema(_SquareOrder):
    pass


class EscalateOrderSchema(_Order):
    level = Whole(0, 99, metadata={"description": "The next one up, if absent."})


class EndTurnOrderSchema(_Order):
    pass


class BuildBarricadeOrderSchema(_UnitOrder):
    pass


class ClearBarricadeOrderSchema(_SquareOrder):
    pass


class MolotovOrderSchema(_TargetOrder):
    pass


class BatonRoundOrderSchema(_TargetOrder):
    pass


class WaterOrderSchema(_SquareOrder):
    pass


class BeamOrderSchema(_TargetOrder):
    pass


class RevealOrderSchema(_UnitOrder):
    pass


class PlaceBarrierOrderSchema(_SquareOrder):
    pass


class ErectBarrierOrderSchema(_SquareOrder):
    pass


class PullDownOrderSchema(_SquareOrder):
    pass


class BoardOrderSchema(_UnitOrder):
    vehicle = Id(required=True)


class DismountOrderSchema(_UnitOrder):
    to = SquareName(required=True)


class PlaceOrderSchema(_UnitOrder):
    at = SquareName(required=True)


class StandingOrderSchema(_Order, StandingSchema):
    unit = Id(metadata={"description": "The whole side, if absent."})

    @validates_schema
    def _says_something(self, order: dict[str, Any], **_: Any) -> None:
        _needs_one_of(order, CHOICES)


class ResignOrderSchema(_Order):
    pass


class TimeoutOrderSchema(_Order):
    outcome = Choice(["pass", "forfeit"])


class AmendOrderSchema(_Order):
    """A referee's change to the side's score, or to one of its units."""

    reason = Text(1_000, required=True)
    vp = Whole(metadata={"description": "Added to the side's score."})
    unit = Id()
    at = SquareName()
    suppressed = Flag()
    eliminated = Flag()

    @validates_schema
    def _changes_something(self, order: dict[str, Any], **_: Any) -> None:
        changes = [key for key in ("at", "suppressed", "eliminated") if key in order]
        if changes:
            _needs_one_of(order, ["unit"])
        elif "unit" in order:
            _needs_one_of(order, ["at", "suppressed", "eliminated"])
        else:
            _needs_one_of(order, ["at", "suppressed", "eliminated", "vp"])
        if order.get("eliminated") and len(changes) > 1:
            refuse("invalid_value", "An eliminated unit has no square, and is not suppressed.")
        if order.get("eliminated") is False:
            _needs_one_of(order, ["at"])


ORDER_SCHEMAS: dict[str, type[Schema]] = {
    "move": MoveOrderSchema,
    "fire": FireOrderSchema,
    "gas": GasOrderSchema,
    "escalate": EscalateOrderSchema,
    "end_turn": EndTurnOrderSchema,
    "build_barricade": BuildBarricadeOrderSchema,
    "clear_barricade": ClearBarricadeOrderSchema,
    "molotov": MolotovOrderSchema,
    "baton_round": BatonRoundOrderSchema,
    "water": WaterOrderSchema,
    "beam": BeamOrderSchema,
    "reveal": RevealOrderSchema,
    "place_barrier": PlaceBarrierOrderSchema,
    "erect_barrier": ErectBarrierOrderSchema,
    "pull_down": PullDownOrderSchema,
    "board": BoardOrderSchema,
    "dismount": DismountOrderSchema,
    "place": PlaceOrderSchema,
    "standing": StandingOrderSchema,
    "resign": ResignOrderSchema,
    "timeout": TimeoutOrderSchema,
    "amend": AmendOrderSchema,
}
