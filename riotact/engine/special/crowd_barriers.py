"""Portable crowd barriers (rule 12.10). A unit that carries some puts them out at set-up, or one at
a time in place of moving. A barrier keeps out crowds, vehicles and horses, and slows the rest."""

from typing import Final

from mypy_extensions import i64

from riotact.engine.model.board import Square
from riotact.engine.model.fields import Field
from riotact.engine.model.game import (
    MOVEMENT,
    Game,
    OrderType,
    Position,
    Rehearsal,
)
from riotact.engine.model.markers import BARRICADE_BIT, BARRIER_BIT, FIRE_BIT, Marker, MarkerType
from riotact.engine.model.refusals import Placeholders, Reason
from riotact.engine.model.ruleset import IN_A_CROWD, RIDING
from riotact.engine.model.units import Unit
from riotact.engine.orders.base import ANY_TIME, SquareOrder, cannot_act, cannot_work, square_order
from riotact.engine.orders.place import OUTSIDE, TOO_LATE, setup_squares
from riotact.engine.plain import counted
from riotact.engine.rules.hiding import stumbles_on_enemy
from riotact.engine.special.base import Obstacle, RuleType

BARRIER: Final = MarkerType("barrier", BARRIER_BIT, IN_A_CROWD | RIDING, lasts_overnight=True)

NONE_LEFT: Final = Reason("no_barriers", "12.10", "{unit} carries no barrier.")
BAD_GROUND: Final = Reason(
    "cannot_build", "12.10", "A barrier needs a clear square out of doors, which {square} is not."
)
OCCUPIED: Final = Reason("enemy_square", "12.10", "The enemy holds {square}.")
NOT_BESIDE: Final = Reason("out_of_range", "12.10", "{unit} is not in or next to {square}.")
NOT_A_CROWD: Final = Reason(
    "cannot_clear", "12.10", "Only a crowd pulls barriers down, and {unit} is not one."
)
NOTHING_THERE: Final = Reason(
    "no_barrier", "12.10", "There is no barrier in {square}.", contingent=True
)


class _PutUp(SquareOrder):
    def cannot_put_up(self, view: Position, unit: Unit) -> Reason | None:
        if unit.barriers == 0:
            return NONE_LEFT
        terrain = view.board.terrain[self.square]
        cluttered = view.marks[self.square] & (BARRICADE_BIT | BARRIER_BIT | FIRE_BIT)
        if terrain.cost == 0 or terrain.indoors or cluttered:
            return BAD_GROUND
        if view.holds_enemy(self.square, self.side):
            return OCCUPIED
        shut_out = any(BARRIER.keeps_out(each.type) for each in view.stacks[self.square])
        return BAD_GROUND if shut_out else None

    def resolve(self, game: Game) -> None:
        unit = game.position.units[self.unit]
        if stumbles_on_enemy(game, self.square, unit):
            return
        unit.barriers -= 1
        game.position.add_marker(Marker(BARRIER, self.square, self.side))
        if game.narrating:
            name, left = game.board.name(self.square), counted(unit.barriers, "barrier")
            text = f"{unit.id} puts up a barrier in {name}, and has {left} left."
            game.report("barrier", "12.10", text, self.fields(game.position))


class PlaceBarrier(_PutUp):
    """Puts a barrier anywhere in the side's set-up area, before the first turn."""

    def __init__(self, side: i64, unit: Unit, square: Square) -> None:
        super().__init__(PLACE_BARRIER_ORDER, side, unit, square)

    def check(self, view: Position) -> Reason | None:
        unit = view.units[self.unit]
        reason = TOO_LATE if view.begun else cannot_act(unit, self.side)
        if reason is not None:
            return reason
        inside = not view.begun and view.day().is_in_setup(unit.side, self.square)
        return self.cannot_put_up(view, unit) if inside else OUTSIDE

    def facts(self, view: Position) -> Placeholders:
        return {"at": view.board.name(self.square)}


class ErectBarrier(_PutUp):
    def __init__(self, side: i64, unit: Unit, square: Square) -> None:
        super().__init__(ERECT_BARRIER_ORDER, side, unit, square)

    def check(self, view: Position) -> Reason | None:
        unit = view.units[self.unit]
        reason = cannot_work(unit, self.side)
        if reason is not None:
            return reason
        beside = view.board.distance(unit.at, self.square) <= 1
        return self.cannot_put_up(view, unit) if beside else NOT_BESIDE

    def resolve(self, game: Game) -> None:
        game.position.units[self.unit].moved = True
        super().resolve(game)


class PullDown(SquareOrder):
    def __init__(self, side: i64, unit: Unit, square: Square) -> None:
        super().__init__(PULL_DOWN_ORDER, side, unit, square)

    def check(self, view: Position) -> Reason | None:
        unit = view.units[self.unit]
        reason = cannot_work(unit, self.side)
        if reason is not None:
            return reason
        if not unit.type.is_crowd:
            return NOT_A_CROWD
        if not view.marks[self.square] & BARRIER_BIT:
            return NOTHING_THERE
        return NOT_BESIDE if view.board.distance(unit.at, self.square) > 1 else None

    def resolve(self, game: Game) -> None:
        position = game.position
        unit = position.units[self.unit]
        manned = position.holds_enemy(self.square, self.side)
        needed = RULE.value(game.ruleset, "pull_down_manned" if manned else "pull_down")
        roll = game.roll("12.10", "the pulling down of a barrier by", unit.id)
        unit.moved = True
        if roll >= needed:
            position.remove_marker(BARRIER, self.square)
        if game.narrating:
            game.report(
                "pull_down",
                "12.10",
                f"{unit.id} needs {needed} to pull down the {'manned ' if manned else ''}barrier "
                f"in {game.board.name(self.square)} and rolls {roll}: it "
                f"{'falls' if roll >= needed else 'stands'}.",
                {**self.fields(position), "roll": roll, "cleared": roll >= needed},
            )

    def rehearse(self, rehearsal: Rehearsal) -> None:
        rehearsal.position.units[self.unit].moved = True
        rehearsal.position.remove_marker(BARRIER, self.square)
        rehearsal.unsettled = True


def _at_setup(view: Position, unit: Unit) -> list[Square]:
    return setup_squares(view, unit) if unit.barriers else []


def _beside(view: Position, unit: Unit) -> list[Square]:
    return view.board.within(unit.at, 1) if unit.barriers else []


def _barred(view: Position, unit: Unit) -> list[Square]:
    return view.marked_squares(BARRIER)


PLACE_BARRIER_ORDER: Final[OrderType] = square_order(
    "place_barrier", ANY_TIME, PlaceBarrier, _at_setup
)
ERECT_BARRIER_ORDER: Final[OrderType] = square_order(
    "erect_barrier", MOVEMENT, ErectBarrier, _beside
)
PULL_DOWN_ORDER: Final[OrderType] = square_order("pull_down", MOVEMENT, PullDown, _barred)


RULE: Final[RuleType] = RuleType(
    "crowd_barriers",
    lambda scenario: Obstacle(BARRIER, RULE.value(scenario.ruleset, "cost")),
    "Crowd barriers (12.10).",
    optional=True,
    marker=BARRIER,
    orders=[PLACE_BARRIER_ORDER, ERECT_BARRIER_ORDER, PULL_DOWN_ORDER],
    values={
        "cost": Field("Added to the terrain's."),
        "pull_down": Field("The least roll that pulls one down."),
        "pull_down_manned": Field("The same, where it is manned."),
    },
    needed=lambda scenario: any(counter.barriers for counter in scenario.counters),
)
