"""Ending a player-turn, which runs Shock Combat, Recovery and any check phase (rule 3.3)."""

from typing import Final

from mypy_extensions import i64, mypyc_attr

from riotact.engine.model.game import MOVEMENT, Game, Order, OrderType
from riotact.engine.rules.sequence import end_player_turn


@mypyc_attr(acyclic=True, free_list_len=1)
class EndTurn(Order):
    def __init__(self, side: i64) -> None:
        super().__init__(END_TURN_ORDER, side)

    def resolve(self, game: Game) -> None:
        end_player_turn(game)


END_TURN_ORDER: Final[OrderType] = OrderType(
    "end_turn",
    MOVEMENT,
    read=lambda view, side, _: EndTurn(side),
    options=lambda view, side: [EndTurn(side)],
)
