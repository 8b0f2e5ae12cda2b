"""Trucks and armoured vehicles (rule 12.11).

A group on foot boards from in or next to the vehicle's square, and dismounts likewise, each in
place of its move. Aboard, it is off the map. If the vehicle is eliminated its passengers bail out
in that square, suppressed, and any that cannot are eliminated too. Only heavy weapons can fire at
armour.
"""

from typing import Final

from mypy_extensions import i64

from riotact.data.records import OrderFields
from riotact.engine.model.board import NOWHERE, Square
from riotact.engine.model.game import (
    MOVEMENT,
    Game,
    OrderType,
    Position,
    Rehearsal,
    Scenario,
    SpecialRule,
)
from riotact.engine.model.markers import NOBODY
from riotact.engine.model.refusals import Placeholders, Reason
from riotact.engine.model.ruleset import Arm
from riotact.engine.model.units import Unit
from riotact.engine.orders.base import (
    ALREADY_MOVED,
    NOT_YOURS,
    UnitOrder,
    cannot_move,
    square_order,
    target_order,
)
from riotact.engine.orders.place import cannot_stand
from riotact.engine.rules.casualties import eliminate
from riotact.engine.rules.clouds import suffer_gas
from riotact.engine.rules.hiding import reveal, stumbles_on_enemy
from riotact.engine.rules.paths import is_squeezed, standing_cost
from riotact.engine.special.base import RuleType, with_trait

ARMOUR: Final = "armour"

ARMOURED: Final = Reason("immune", "12.11", "{target} is armoured, and proof against {weapon}.")
NOT_A_PASSENGER: Final = Reason(
    "cannot_board", "12.11", "Only a group on foot boards a vehicle, and {unit} is not one."
)
NO_SEAT: Final = Reason("cannot_board", "12.11", "{vehicle} has no room for {unit}.")
NOT_BESIDE: Final = Reason("out_of_range", "12.11", "{unit} cannot step across to {vehicle}.")
IN_A_FIGHT: Final = Reason("enemy_square", "12.11", "Nobody boards in an enemy's square.")
NOT_ABOARD: Final = Reason("not_aboard", "12.11", "{unit} is not aboard a vehicle on the map.")
TOO_FAR: Final = Reason("out_of_range", "12.11", "{unit} cannot step from its vehicle to {to}.")


def _is_a_step(view: Position, unit: Unit, origin: Square, square: Square) -> bool:
    direction = view.board.direction(origin, square)
    return origin == square or (direction >= 0 and not is_squeezed(view, unit, origin, direction))


def cannot_board(view: Position, unit: Unit, side: i64) -> Reason | None:
    """Why the unit may not board any vehicle."""
    return cannot_move(unit, side) or (None if unit.type.rides else NOT_A_PASSENGER)


class Board(UnitOrder):
    def __init__(self, side: i64, unit: Unit, vehicle: Unit) -> None:
        super().__init__(BOARD_ORDER, side, unit)
        self.vehicle = vehicle.index

    def check(self, view: Position) -> Reason | None:
        unit, vehicle = view.units[self.unit], view.units[self.vehicle]
        reason = cannot_board(view, unit, self.side)
        if reason is not None:
            return reason
        if vehicle.side != self.side or len(view.passengers(vehicle)) >= vehicle.type.carries:
            return NO_SEAT
        if vehicle.at == NOWHERE or not _is_a_step(view, unit, unit.at, vehicle.at):
            return NOT_BESIDE
        return IN_A_FIGHT if view.holds_enemy(vehicle.at, self.side) else None

    def resolve(self, game: Game) -> None:
        unit, vehicle = game.position.units[self.unit], game.position.units[self.vehicle]
        reveal(game, vehicle, "breaks cover")
        game.position.put(unit, NOWHERE)
        unit.aboard, unit.moved = vehicle.index, True
        if game.narrating:
            text = f"{unit.id} boards {vehicle.id}."
            game.report("board", "12.11", text, self.fields(game.position))

    def fields(self, view: Position) -> OrderFields:
        return {**super().fields(view), "vehicle": view.units[self.vehicle].id}


class Dismount(UnitOrder):
    def __init__(self, side: i64, unit: Unit, to: Square) -> None:
        super().__init__(DISMOUNT_ORDER, side, unit)
        self.to = to

    def check(self, view: Position) -> Reason | None:
        unit = view.units[self.unit]
        if unit.side != self.side:
            return NOT_YOURS
        if unit.aboard == NOBODY or view.units[unit.aboard].at == NOWHERE:
            return NOT_ABOARD
        if unit.moved:
            return ALREADY_MOVED
        if not _is_a_step(view, unit, view.units[unit.aboard].at, self.to):
            return TOO_FAR
        return cannot_stand(view, unit, self.to)

    def resolve(self, game: Game) -> None:
        unit = game.position.units[self.unit]
        unit.moved = True
        if not stumbles_on_enemy(game, self.to, unit):
            _alight(game, unit, self.to, "dismounts")

    def rehearse(self, rehearsal: Rehearsal) -> None:
        unit = rehearsal.position.units[self.unit]
        unit.moved = True
        if self.to not in rehearsal.lairs:
            unit.aboard = NOBODY
            rehearsal.position.put(unit, self.to)

    def fields(self, view: Position) -> OrderFields:
        return {**super().fields(view), "to": view.board.name(self.to)}

    def facts(self, view: Position) -> Placeholders:
        return {"at": view.board.name(self.to)}


def _alight(game: Game, unit: Unit, square: Square, how: str) -> None:
    vehicle = game.position.units[unit.aboard]
    unit.aboard = NOBODY
    game.position.put(unit, square)
    if game.narrating:
        name = game.board.name(square)
        facts = {"unit": unit.id, "vehicle": vehicle.id, "to": name, "suppressed": unit.suppressed}
        game.report("dismount", "12.11", f"{unit.id} {how} from {vehicle.id} into {name}.", facts)
    suffer_gas(game, unit)


def _around_vehicle(view: Position, unit: Unit) -> list[Square]:
    square = view.units[unit.aboard].at
    return [] if square == NOWHERE else view.board.within(square, 1)


BOARD_ORDER: Final[OrderType] = target_order("board", MOVEMENT, Board, cannot_board, "vehicle")
DISMOUNT_ORDER: Final[OrderType] = square_order(
    "dismount", MOVEMENT, Dismount, _around_vehicle, "to", for_passengers=True
)


class Vehicles(SpecialRule):
    def __init__(self, scenario: Scenario) -> None:
        self.armour = with_trait(scenario, ARMOUR)

    def forbids_fire(self, position: Position, unit: Unit, arm: Arm, target: Unit) -> Reason | None:
        return ARMOURED if not arm.weapon.heavy and target.index in self.armour else None

    def after_elimination(self, game: Game, unit: Unit, square: Square) -> None:
        position = game.position
        for passenger in position.passengers(unit):
            if standing_cost(position, passenger, square) and position.has_room(square, passenger):
                passenger.suppressed = True
                _alight(game, passenger, square, "bails out, suppressed,")
            else:
                position.put(passenger, square)
                eliminate(
                    game, passenger, unit.eliminated_by, "12.11", f"it cannot get out of {unit.id}"
                )


RULE: Final[RuleType] = RuleType(
    "vehicles",
    Vehicles,
    optional=True,
    trait=ARMOUR,
    orders=[BOARD_ORDER, DISMOUNT_ORDER],
    needed=lambda scenario: any(counter.type.carries for counter in scenario.counters),
)
