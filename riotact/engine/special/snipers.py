"""Snipers (rules 1.6 and 11.2)."""

from typing import Final

from riotact.engine.model.board import Square
from riotact.engine.model.game import Position, Scenario, SpecialRule
from riotact.engine.model.refusals import Reason
from riotact.engine.model.ruleset import Arm
from riotact.engine.model.units import Unit
from riotact.engine.special.base import RuleType, with_trait

SNIPER: Final = "sniper"
NOT_THAT_TARGET: Final = Reason(
    "engagement_level",
    "11.2",
    "Below the top Engagement Level a sniper shoots only individuals and groups, which {target} "
    "is not.",
)


class Snipers(SpecialRule):
    def __init__(self, scenario: Scenario) -> None:
        self.snipers = with_trait(scenario, SNIPER)

    def elevates(self, position: Position, unit: Unit, square: Square) -> bool:
        return position.board.terrain[square].indoors and unit.index in self.snipers

    def forbids_fire(self, position: Position, unit: Unit, arm: Arm, target: Unit) -> Reason | None:
        if not (target.type.is_crowd or target.type.is_vehicle) or unit.index not in self.snipers:
            return None
        unrestricted = position.players[unit.side].level >= position.ruleset.top_level
        return None if unrestricted else NOT_THAT_TARGET


RULE: Final[RuleType] = RuleType("snipers", Snipers, trait=SNIPER)
