"""An adapter for a bot from outside the engine, whose compiled classes cannot be extended."""

from collections.abc import Callable

from mypy_extensions import i64

from riotact.engine.bots.base import Bot
from riotact.engine.model.game import Order, Position, Scenario


class Proxy(Bot):
    def __init__(
        self,
        scenario: Scenario,
        side: i64,
        begin: Callable[[str], None],
        decide: Callable[[Position], Order],
    ) -> None:
        super().__init__(scenario, side)
        self._begin = begin
        self._decide = decide

    def new_game(self, seed: str) -> None:
        self._begin(seed)

    def choose(self, view: Position) -> Order:
        return self._decide(view)
