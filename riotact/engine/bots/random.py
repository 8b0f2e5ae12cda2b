"""The `random` bot: a yardstick for other bots, and a fuzzer for the rules."""

from typing import Final

from mypy_extensions import i64

from riotact.engine.bots.base import Bot
from riotact.engine.bots.doctrine import UNSET
from riotact.engine.model.game import FIRE, MOVEMENT, Order, Position, Scenario
from riotact.engine.model.units import Unit
from riotact.engine.orders.end_turn import EndTurn
from riotact.engine.orders.escalate import Escalate
from riotact.engine.referee import unit_orders

# One chance in this many, for a side in a turn and for a unit in a phase.
_ESCALATES: Final = 6
_IDLES: Final = 5


class RandomBot(Bot):
    def __init__(self, scenario: Scenario, side: i64) -> None:
        super().__init__(scenario, side)
        self._turn: i64 = 0
        self._asked: i64 = 0  # each unit is asked once in the Fire phase, then once in Movement

    def new_game(self, seed: str) -> None:
        super().new_game(seed)
        self._turn = 0

    def choose(self, view: Position) -> Order:
        player = view.players[self.side]
        count: i64 = len(player.units)
        if view.turn != self._turn:
            self._turn, self._asked = view.turn, 0
            rise = Escalate(self.side, player.level + 1)
            ceiling = self.doctrine.escalate_to
            willing = self.rng.below(_ESCALATES) == 0 and (
                ceiling == UNSET or rise.level <= ceiling
            )
            if willing and view.phase == FIRE and rise.check(view) is None:
                return rise
        while self._asked < 2 * count:
            phase = FIRE if self._asked < count else MOVEMENT
            unit = player.units[self._asked % count]
            self._asked += 1
            if phase >= view.phase and self.rng.below(_IDLES) != 0:
                order = self._any_order(view, unit, phase)
                if order is not None:
                    return order
        return EndTurn(self.side)

    def _any_order(self, view: Position, unit: Unit, phase: i64) -> Order | None:
        """A random order, chosen by kind first, or moves would crowd out everything else."""
        kinds = [kind for kind in self.scenario.order_types.values() if kind.phase == phase]
        choices = [orders for orders in [unit_orders(view, unit, kind) for kind in kinds] if orders]
        if not choices:
            return None
        orders = choices[self.rng.below(len(choices))]
        return orders[self.rng.below(len(orders))]
