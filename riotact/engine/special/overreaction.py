"""Overreaction (rule 12.9)."""

from __future__ import annotations

from typing import TYPE_CHECKING, Final

from riotact.engine.model.board import Square
from riotact.engine.model.game import Game
from riotact.engine.model.position import Unit
from riotact.engine.special.base import SpecialRule

if TYPE_CHECKING:
    from riotact.engine.model.scenario import Scenario

OVERREACTION: Final = "overreaction"
OVERREACTING_ROLL: Final = 6


class Overreaction(SpecialRule):
    def __init__(self, scenario: Scenario) -> None:
        super().__init__(scenario)
        self.in_play = OVERREACTION in scenario.options

    def after_elimination(self, game: Game, unit: Unit, square: Square) -> None:
        player = game.position.players[unit.side]
        roll = game.roll("12.9", "Overreaction to the loss of", unit.id)
        rises = roll == OVERREACTING_ROLL and player.level < game.ruleset.top_level
        if rises:
            player.level += 1
            player.overreacted = True
        if game.narrating:
            change = "rises to" if rises else "stays at"
            game.report(
                "overreaction",
                "12.9",
                f"{game.side_name(unit.side)} rolls {roll} for Overreaction: its Engagement Level "
                f"{change} {player.level}.",
                {"side": game.side_id(unit.side), "roll": roll, "level": player.level},
            )
