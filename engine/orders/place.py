"""Rearranging a side's set-up before the first turn."""

from typing import Final

from mypy_extensions import i64

from engine.board import Square
from engine.game import Game
from engine.orders.base import (
    ANY_TIME,
    Order,
    OrderType,
    UnitOrder,
    cannot_act,
    legal,
    square_named,
    unit_named,
)
from engine.paths import standing_cost
from engine.plain import Json
from engine.position import Position, Unit
from engine.refusals import Reason

TOO_LATE: Final = Reason("already_begun", "3.1", "Units are placed only before the first turn.")
FIXED: Final = Reason(
    "fixed_unit", "3.1", "The scenario sets up {unit} outside the set-up area, so it stays there."
)
OUTSIDE: Final = Reason("outside_setup", "3.1", "{at} is not in the set-up area of {side}.")
IMPASSABLE: Final = Reason("impassable", "1.3", "{unit} cannot stand in {at}.")
OCCUPIED: Final = Reason("enemy_square", "2.9", "{at} holds an enemy unit.")
NO_ROOM: Final = Reason("overstacked", "7.2", "{unit} would take {at} past the stacking limit.")


def cannot_stand(view: Position, unit: Unit, square: Square) -> Reason | None:
    if standing_cost(view, unit, square) == 0:
        return IMPASSABLE
    if view.holds_enemy(square, unit.side):
        return OCCUPIED
    return None if view.has_room(square, unit) else NO_ROOM


class Place(UnitOrder):
    def __init__(self, side: i64, unit: Unit, at: Square) -> None:
        super().__init__(PLACE_ORDER, side, unit)
        self.at = at

    def check(self, view: Position) -> Reason | None:
        unit = view.units[self.unit]
        area = view.scenario.sides[self.side].setup
        reason = TOO_LATE if view.begun else cannot_act(unit, self.side)
        if reason is not None:
            return reason
        if unit.at not in area:
            return FIXED
        return cannot_stand(view, unit, self.at) if self.at in area else OUTSIDE

    def resolve(self, game: Game) -> None:
        unit = game.position.units[self.unit]
        game.position.put(unit, self.at)
        if game.narrating:
            text = f"{unit.id} sets up in {game.board.name(self.at)}."
            game.report("place", "3.1", text, self.fields(game.position))

    def fields(self, view: Position) -> Json:
        return {**super().fields(view), "at": view.board.name(self.at)}


def _read(view: Position, side: i64, fields: Json) -> Order:
    return Place(side, unit_named(view, fields["unit"]), square_named(view, fields["at"]))


def _options(view: Position, unit: Unit) -> list[Order]:
    area = [] if view.begun else view.scenario.sides[unit.side].setup
    return legal(view, [Place(unit.side, unit, square) for square in area if square != unit.at])


PLACE_ORDER: Final = OrderType("place", ANY_TIME, _read, unit_options=_options)
