"""The places at which a special rule may step into the core rules."""

from __future__ import annotations

from typing import TYPE_CHECKING

from librt.vecs import vec
from mypy_extensions import i64

from riotact.engine.model.board import Square
from riotact.engine.model.game import Game
from riotact.engine.model.markers import MarkerType
from riotact.engine.model.position import Position, Unit
from riotact.engine.model.refusals import Reason
from riotact.engine.model.ruleset import Arm
from riotact.engine.model.tables import Modifiers
from riotact.engine.orders.base import OrderType

if TYPE_CHECKING:
    from riotact.engine.model.scenario import Scenario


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

    def forbids_aim(self, position: Position, unit: Unit, square: Square) -> Reason | None:
        """Asked of every attack at a distance."""
        return None

    def forbids_fire(self, position: Position, unit: Unit, arm: Arm, target: Unit) -> Reason | None:
        return None

    def modify_fire(self, position: Position, unit: Unit, target: Unit, roll: Modifiers) -> None:
        pass

    def modify_morale(self, position: Position, unit: Unit, roll: Modifiers) -> None:
        pass

    def modify_shock(
        self, position: Position, square: Square, entering: bool, first: bool, roll: Modifiers
    ) -> None:
        """`first` is true in the first round."""

    def downgrades(self, position: Position, square: Square) -> bool:
        return False

    def after_move(self, game: Game, unit: Unit) -> None:
        pass

    def after_elimination(self, game: Game, unit: Unit, square: Square) -> None:
        pass

    def after_player_turn(self, game: Game) -> None:
        pass

    def check_phase(self, game: Game) -> None:
        pass


def cannot_aim(position: Position, unit: Unit, square: Square) -> Reason | None:
    for rule in position.scenario.hooks.forbids_aim:
        reason = rule.forbids_aim(position, unit, square)
        if reason is not None:
            return reason
    return None


def is_downgraded(position: Position, square: Square) -> bool:
    for rule in position.scenario.hooks.downgrades:
        if rule.downgrades(position, square):
            return True
    return False


def starts_with(scenario: Scenario, kind: MarkerType) -> bool:
    """Whether such a marker is on the map from the start."""
    parts = [scenario.document, scenario.document.get("start", {})]
    return any(entry["type"] == kind.name for part in parts for entry in part.get("markers", []))


def has_friend_by(position: Position, unit: Unit, friends: vec[i64]) -> bool:
    """Whether another of its side's units, among those, is in view in or next to its square."""
    for index in friends:
        friend = position.units[index]
        if friend.side != unit.side or friend is unit or not friend.is_in_view():
            continue
        if position.board.distance(friend.at, unit.at) <= 1:
            return True
    return False


def with_trait(scenario: Scenario, trait: str) -> vec[i64]:
    """The indexes of the scenario's units that have it."""
    return vec[i64]([each.index for each in scenario.counters if trait in each.type.traits])
