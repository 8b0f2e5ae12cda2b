"""Rearranging a side's set-up before the first turn."""

from typing import Final

from mypy_extensions import i64

from riotact.data.records import OrderFields
from riotact.engine.model.board import Square
from riotact.engine.model.game import Game, OrderType, Position, Rehearsal
from riotact.engine.model.refusals import Reason
from riotact.engine.model.units import Unit
from riotact.engine.orders.base import ANY_TIME, UnitOrder, cannot_act, square_order
from riotact.engine.rules.hiding import stumbles_on_enemy
from riotact.engine.rules.paths import standing_cost

TOO_LATE: Final = Reason("already_begun", "3.1", "Units are placed only before the first turn.")
FIXED: Final = Reason(
    "fixed_unit", "3.1", "{unit} starts outside the set-up area, so it stays there."
)
OUTSIDE: Final = Reason("outside_setup", "3.1", "{at} is not in the set-up area of {side}.")
IMPASSABLE: Final = Reason("impassable", "1.3", "{unit} cannot stand in {at}.")
OCCUPIED: Final = Reason("enemy_square", "2.9", "{at} holds an enemy unit.")
NO_ROOM: Final = Reason("overstacked", "7.2", "{unit} would take {at} past the stacking limit.")


def cannot_stand(view: Position, unit: Unit, square: Square) -> Reason | None:
    if standing_cost(view, unit, square) == 0:
        return IMPASSABLE
    if view.meets_enemy(square, unit):
        return OCCUPIED
    return None if view.has_room(square, unit) else NO_ROOM


class Place(UnitOrder):
    def __init__(self, side: i64, unit: Unit, at: Square) -> None:
        super().__init__(PLACE_ORDER, side, unit)
        self.at = at

    def check(self, view: Position) -> Reason | None:
        unit = view.units[self.unit]
        day = view.day()
        reason = TOO_LATE if view.begun else cannot_act(unit, self.side)
        if reason is not None:
            return reason
        if not day.is_in_setup(self.side, unit.at):
            return FIXED
        return cannot_stand(view, unit, self.at) if day.is_in_setup(self.side, self.at) else OUTSIDE

    def resolve(self, game: Game) -> None:
        unit = game.position.units[self.unit]
        if stumbles_on_enemy(game, self.at, unit):
            return
        game.position.put(unit, self.at)
        if game.narrating:
            text = f"{unit.id} sets up in {game.board.name(self.at)}."
            event = game.report("place", "3.1", text, self.fields(game.position))
            if unit.hidden:
                event.only_for = self.side

    def rehearse(self, rehearsal: Rehearsal) -> None:
        if self.at in rehearsal.lairs:
            rehearsal.displace(rehearsal.position.units[self.unit])
        else:
            self.resolve(rehearsal)

    def is_stealthy(self, position: Position) -> bool:
        return True

    def fields(self, view: Position) -> OrderFields:
        return {**super().fields(view), "at": view.board.name(self.at)}


def setup_squares(view: Position, unit: Unit) -> list[Square]:
    return [] if view.begun else view.day().setups[unit.side]


def _squares(view: Position, unit: Unit) -> list[Square]:
    return [square for square in setup_squares(view, unit) if square != unit.at]


PLACE_ORDER: Final[OrderType] = square_order("place", ANY_TIME, Place, _squares, field="at")
