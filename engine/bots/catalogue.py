"""The bots by name, and games played out between them."""

from collections.abc import Callable
from typing import Final

from mypy_extensions import i64

from engine.bots.base import Bot
from engine.bots.random import RandomBot
from engine.bots.scripted import ScriptedBot
from engine.game import Game
from engine.orders.base import UnitOrder
from engine.position import FINISHED
from engine.referee import carry_out, refusal_of
from engine.refusals import Refused
from engine.scenario import Scenario
from engine.view import view

BOTS: Final[dict[str, Callable[[Scenario, i64], Bot]]] = {
    "scripted": ScriptedBot,
    "random": RandomBot,
}
DEFAULT_BOT: Final = "scripted"


def seat_bots(scenario: Scenario, names: dict[str, str]) -> list[Bot]:
    """One for each side, by the side's id."""
    return [BOTS[names.get(side.id, DEFAULT_BOT)](scenario, side.index) for side in scenario.sides]


def play_out(game: Game, bots: list[Bot], seed: str) -> i64:
    """Play to the end, refereeing every order. Returns how many were given to units."""
    for bot in bots:
        bot.new_game(seed)
    given: i64 = 0
    position = game.position
    while position.phase != FINISHED:
        seen = view(position, position.active)
        order = bots[position.active].choose(seen)
        refusal = refusal_of(seen, order)
        if refusal is not None:
            raise Refused(refusal)
        carry_out(game, order)
        if isinstance(order, UnitOrder):
            given += 1
    return given
