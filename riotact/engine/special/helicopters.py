"""Helicopters (rules 1.6 and 12.6). One passes over any terrain, marker or unit, and finds the
hidden enemies near the square in which it ends its player-turn. Only lethal weapons can reach
it."""

from typing import Final

from riotact.engine.model.board import NOWHERE, Square
from riotact.engine.model.fields import Field
from riotact.engine.model.game import Game, Position, Scenario, SpecialRule
from riotact.engine.model.refusals import Reason
from riotact.engine.model.ruleset import HELICOPTER, Arm
from riotact.engine.model.units import Unit
from riotact.engine.rules.hiding import reveal
from riotact.engine.special.base import RuleType, with_trait

TOO_HIGH: Final = Reason("immune", "12.6", "{target} is aloft, beyond the reach of {weapon}.")


class Helicopters(SpecialRule):
    def __init__(self, scenario: Scenario) -> None:
        self.helicopters = with_trait(scenario, HELICOPTER)
        self.search = RULE.value(scenario.ruleset, "search")

    def elevates(self, position: Position, unit: Unit, square: Square) -> bool:
        return unit.type.flies

    def forbids_fire(self, position: Position, unit: Unit, arm: Arm, target: Unit) -> Reason | None:
        return TOO_HIGH if target.type.flies and not arm.weapon.lethal else None

    def after_player_turn(self, game: Game) -> None:
        position = game.position
        for index in self.helicopters:
            helicopter = position.units[index]
            if helicopter.side == position.active and helicopter.at != NOWHERE and position.hiding:
                self._search(game, helicopter)

    def _search(self, game: Game, helicopter: Unit) -> None:
        for square in game.board.within(helicopter.at, self.search):
            for unit in game.position.stacks[square]:
                if unit.side != helicopter.side:
                    reveal(game, unit, f"is spotted by {helicopter.id}")


RULE: Final[RuleType] = RuleType(
    "helicopters",
    Helicopters,
    "Helicopters (12.6).",
    optional=True,
    trait=HELICOPTER,
    values={"search": Field("How far one finds hidden units.", most=30)},
)
