"""Ending a player-turn, which runs Shock Combat, Recovery and any check phase (rule 3.3)."""

from typing import Final

from mypy_extensions import i64

from riotact.engine.model.game import MOVEMENT, Game, Order, OrderType, Position
from riotact.engine.plain import Json
from riotact.engine.rules.sequence import end_player_turn


class EndTurn(Order):
    def __init__(self, side: i64) -> None:
        super().__init__(END_TURN_ORDER, side)

    def resolve(self, game: Game) -> None:
        end_player_turn(game)


def _read(view: Position, side: i64, fields: Json) -> Order:
    return EndTurn(side)


def _options(view: Position, side: i64) -> list[Order]:
    return [EndTurn(side)]


END_TURN_ORDER: Final = OrderType("end_turn", MOVEMENT, _read, options=_options)
