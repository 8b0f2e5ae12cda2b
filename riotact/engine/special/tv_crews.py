"""TV crews (rule 12.8). Whoever's crew it is, every result on the Fire or Shock table in or next to
its square is one step milder. Two crews do no more than one."""

from typing import Final

from riotact.engine.model.board import NOWHERE, Square
from riotact.engine.model.game import Position, Scenario, SpecialRule
from riotact.engine.model.ruleset import TV_CREW
from riotact.engine.special.base import RuleType, with_trait


class TvCrews(SpecialRule):
    def __init__(self, scenario: Scenario) -> None:
        self.crews = with_trait(scenario, TV_CREW)

    def downgrades(self, position: Position, square: Square) -> bool:
        for index in self.crews:
            crew = position.units[index]
            if crew.at != NOWHERE and position.board.distance(crew.at, square) <= 1:
                return True
        return False


RULE: Final[RuleType] = RuleType("tv_crews", TvCrews, optional=True, trait=TV_CREW)
