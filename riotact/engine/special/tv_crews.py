"""TV crews (rule 12.8). Whoever's crew it is, every result on the Fire or Shock table in or next to
its square is one step milder. Two crews do no more than one."""

from __future__ import annotations

from typing import TYPE_CHECKING, Final

from riotact.engine.model.board import NOWHERE, Square
from riotact.engine.model.position import Position
from riotact.engine.model.ruleset import TV_CREW
from riotact.engine.special.base import SpecialRule, with_trait

if TYPE_CHECKING:
    from riotact.engine.model.scenario import Scenario

TV_CREWS: Final = "tv_crews"


class TvCrews(SpecialRule):
    def __init__(self, scenario: Scenario) -> None:
        super().__init__(scenario)
        self.crews = with_trait(scenario, TV_CREW)
        self.in_play = len(self.crews) > 0

    def downgrades(self, position: Position, square: Square) -> bool:
        for index in self.crews:
            crew = position.units[index]
            if crew.at != NOWHERE and position.board.distance(crew.at, square) <= 1:
                return True
        return False
