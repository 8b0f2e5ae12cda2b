"""Agitators (rule 11.3)."""

from typing import Final

from riotact.engine.model.board import Square
from riotact.engine.model.game import Game, Position, Scenario
from riotact.engine.model.units import Unit
from riotact.engine.rules.casualties import eliminate
from riotact.engine.special.base import STEADYING, RuleType, Steadying

AGITATOR: Final = "agitator"


def is_unguarded(position: Position, agitator: Unit, square: Square) -> bool:
    for friend in position.stacks[square]:
        guards = friend.holds() and (friend.type.is_group or friend.type.is_crowd)
        if guards and friend.side == agitator.side:
            return False
    return True


class Agitators(Steadying):
    def __init__(self, scenario: Scenario) -> None:
        super().__init__(scenario, RULE, "an agitator nearby")

    def after_move(self, game: Game, unit: Unit) -> None:
        position = game.position
        if unit.type.is_mob or not position.meets_enemy(unit.at, unit):
            return
        for other in position.stacks[unit.at]:
            wanted = other.side != unit.side and other.index in self.steadiers
            if wanted and is_unguarded(position, other, unit.at):
                if game.narrating:
                    text = f"{unit.id} arrests {other.id}, who has no group or crowd for cover."
                    game.report("arrest", "11.3", text, {"unit": unit.id, "target": other.id})
                eliminate(game, other, unit.side, "11.3", "it is under arrest")


RULE: Final[RuleType] = RuleType(
    "agitators",
    Agitators,
    "Agitators (11.3).",
    trait=AGITATOR,
    values=STEADYING,
    schema="Steadying",
)
