"""The places at which a special rule may step into the core rules."""

from __future__ import annotations

from typing import TYPE_CHECKING

from mypy_extensions import i64

from engine.board import Square
from engine.game import Game
from engine.orders.base import OrderType
from engine.position import Position, Unit
from engine.refusals import Reason
from engine.tables import Modifiers

if TYPE_CHECKING:
    from engine.scenario import Scenario


class SpecialRule:
    """Made once for a scenario and shared by its games, so it keeps no state of play."""

    def __init__(self, scenario: Scenario) -> None:
        self.in_play = True

    def orders(self) -> list[OrderType]:
        return []

    def elevates(self, position: Position, unit: Unit, square: Square) -> bool:
        return False

    def entry_cost(self, position: Position, unit: Unit, square: Square, cost: i64) -> i64:
        """Asked only of a square that holds a marker. 0 keeps the unit out."""
        return cost

    def forbids_fire(self, position: Position, unit: Unit, target: Unit) -> Reason | None:
        return None

    def modify_fire(self, position: Position, unit: Unit, target: Unit, roll: Modifiers) -> None:
        pass

    def modify_morale(self, position: Position, unit: Unit, roll: Modifiers) -> None:
        pass

    def modify_shock(
        self, position: Position, square: Square, entering: bool, roll: Modifiers
    ) -> None:
        pass

    def after_move(self, game: Game, unit: Unit) -> None:
        pass

    def after_elimination(self, game: Game, unit: Unit) -> None:
        pass

    def check_phase(self, game: Game) -> None:
        pass


def with_trait(scenario: Scenario, trait: str) -> list[i64]:
    """The indexes of the scenario's units that have it."""
    return [counter.index for counter in scenario.counters if trait in counter.type.traits]
