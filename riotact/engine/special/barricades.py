"""Barricades (rule 11.1)."""

from typing import Final

from mypy_extensions import i64

from riotact.engine.model.board import Square
from riotact.engine.model.fields import IDS, Field, modifier
from riotact.engine.model.game import (
    MOVEMENT,
    Game,
    OrderType,
    Position,
    Rehearsal,
    Scenario,
)
from riotact.engine.model.markers import BARRICADE_BIT, Marker, MarkerType
from riotact.engine.model.refusals import Reason
from riotact.engine.model.ruleset import RIDING
from riotact.engine.model.tables import Modifier, Modifiers
from riotact.engine.model.units import Unit
from riotact.engine.orders.base import SquareOrder, UnitOrder, cannot_work, square_order, unit_order
from riotact.engine.special.base import Obstacle, RuleType
from riotact.engine.special.vehicles import ARMOUR

BARRICADE: Final = MarkerType("barricade", BARRICADE_BIT, RIDING, lasts_overnight=True)

NOT_A_BUILDER: Final = Reason(
    "cannot_build", "11.1", "Only a Mob crowd or group builds barricades, and {unit} is neither."
)
WRONG_GROUND: Final = Reason("cannot_build", "11.1", "{unit} is not in a street.")
ALREADY_BUILT: Final = Reason(
    "cannot_build", "11.1", "The square of {unit} has a barricade already."
)
IN_THE_WAY: Final = Reason(
    "cannot_build", "11.1", "A vehicle or horses stand in the square of {unit}."
)
NOT_A_CLEARER: Final = Reason(
    "cannot_clear", "11.1", "{unit} is neither a group nor an armoured vehicle."
)
NOTHING_THERE: Final = Reason(
    "no_barricade", "11.1", "There is no barricade in {square}.", contingent=True
)
NOT_BESIDE: Final = Reason("out_of_range", "11.1", "{unit} is not in or next to {square}.")
MANNED: Final = Reason("cannot_clear", "11.1", "The enemy holds the barricade in {square}.")


def clears_barricades(unit: Unit) -> bool:
    return unit.type.is_group or ARMOUR in unit.type.traits


class BuildBarricade(UnitOrder):
    def __init__(self, side: i64, unit: Unit) -> None:
        super().__init__(BUILD_ORDER, side, unit)

    def check(self, view: Position) -> Reason | None:
        unit = view.units[self.unit]
        reason = cannot_work(unit, self.side)
        if reason is not None:
            return reason
        if not (unit.type.is_mob and (unit.type.is_crowd or unit.type.is_group)):
            return NOT_A_BUILDER
        if view.marks[unit.at] & BARRICADE_BIT:
            return ALREADY_BUILT
        for other in view.stacks[unit.at]:
            if BARRICADE.keeps_out(other.type):
                return IN_THE_WAY
        grounds: list[str] = view.ruleset.sections["barricades"]["terrain"]
        return None if view.board.terrain[unit.at].id in grounds else WRONG_GROUND

    def resolve(self, game: Game) -> None:
        unit = game.position.units[self.unit]
        unit.moved = True
        game.position.add_marker(Marker(BARRICADE, unit.at, self.side))
        if game.narrating:
            name = game.board.name(unit.at)
            text = f"{unit.id} builds a barricade in {name}."
            game.report("build_barricade", "11.1", text, {"unit": unit.id, "square": name})


class ClearBarricade(SquareOrder):
    def __init__(self, side: i64, unit: Unit, square: Square) -> None:
        super().__init__(CLEAR_ORDER, side, unit, square)

    def check(self, view: Position) -> Reason | None:
        unit = view.units[self.unit]
        reason = cannot_work(unit, self.side)
        if reason is not None:
            return reason
        if not clears_barricades(unit):
            return NOT_A_CLEARER
        if not view.marks[self.square] & BARRICADE_BIT:
            return NOTHING_THERE
        if view.board.distance(unit.at, self.square) > 1:
            return NOT_BESIDE
        return MANNED if view.holds_enemy(self.square, self.side) else None

    def resolve(self, game: Game) -> None:
        unit = game.position.units[self.unit]
        needed = RULE.value(game.ruleset, "clear")
        roll = game.roll("11.1", "the clearing of a barricade by", unit.id)
        unit.moved = True
        if roll >= needed:
            game.position.remove_marker(BARRICADE, self.square)
        if game.narrating:
            name = game.board.name(self.square)
            game.report(
                "clear_barricade",
                "11.1",
                f"{unit.id} needs {needed} to clear the barricade in {name} "
                f"and rolls {roll}: it {'is cleared' if roll >= needed else 'stands'}.",
                {**self.fields(game.position), "roll": roll, "cleared": roll >= needed},
            )

    def rehearse(self, rehearsal: Rehearsal) -> None:
        rehearsal.position.units[self.unit].moved = True
        rehearsal.position.remove_marker(BARRICADE, self.square)
        rehearsal.unsettled = True


def _barricaded(view: Position, unit: Unit) -> list[Square]:
    return view.marked_squares(BARRICADE)


BUILD_ORDER: Final[OrderType] = unit_order("build_barricade", MOVEMENT, BuildBarricade)
CLEAR_ORDER: Final[OrderType] = square_order(
    "clear_barricade", MOVEMENT, ClearBarricade, _barricaded
)


class Barricades(Obstacle):
    def __init__(self, scenario: Scenario) -> None:
        super().__init__(BARRICADE, RULE.value(scenario.ruleset, "cost"))
        self.cover = Modifier("11.1", "cover of a barricade", RULE.value(scenario.ruleset, "cover"))
        self.storming = Modifier(
            "11.1", "storming a barricade", RULE.value(scenario.ruleset, "shock")
        )

    def modify_fire(self, position: Position, unit: Unit, target: Unit, roll: Modifiers) -> None:
        if position.marks[target.at] & BARRICADE_BIT and not target.type.flies:
            roll.add(self.cover)

    def modify_shock(
        self, position: Position, square: Square, entering: bool, first: bool, roll: Modifiers
    ) -> None:
        if entering and position.marks[square] & BARRICADE_BIT:
            roll.add(self.storming)


RULE: Final[RuleType] = RuleType(
    "barricades",
    Barricades,
    "Barricades (11.1).",
    marker=BARRICADE,
    orders=[BUILD_ORDER, CLEAR_ORDER],
    values={
        "terrain": Field("Where one may be built.", IDS),
        "cost": Field("Added to the terrain's."),
        "cover": modifier("The modifier to fire at it."),
        "shock": modifier("The modifier to Shock into it."),
        "clear": Field("The least roll that clears one."),
    },
    needed=lambda scenario: True,
)
