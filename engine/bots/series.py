"""Games played out between bots, and the tally of a series of them."""

from typing import Final

from mypy_extensions import i64

from engine.bots.base import Bot
from engine.bots.catalogue import seat_bots
from engine.dice import SeededDice
from engine.game import Game
from engine.orders.base import UnitOrder
from engine.plain import Json
from engine.position import FINISHED, Player
from engine.referee import carry_out, new_game, refusal_of
from engine.refusals import Refused
from engine.scenario import Scenario
from engine.victory import Outcome
from engine.view import view

# Of each side at the end of a game. The casualties are those that it suffered.
MEASURES: Final = ["vp", "eliminated", "wia", "kia", "engagement_level"]


def is_compiled() -> bool:
    return not hasattr(play_out, "__code__")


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


def play_series(
    scenario: Scenario,
    names: dict[str, str],
    seed: str,
    start: int,
    stop: int,
    doctrines: Json | None = None,
) -> Json:
    """Game n is the record with `finish: bots` and the seed `SEED/n`."""
    bots = seat_bots(scenario, names, doctrines)
    orders: i64 = 0
    turns: dict[str, int] = {}
    sides: list[dict[str, dict[str, int]]] = [
        {measure: {} for measure in ["grades", *MEASURES]} for _ in scenario.sides
    ]
    for number in range(start, stop):
        game_seed = f"{seed}/{number}"
        game = new_game(scenario, SeededDice(game_seed), narrating=False)
        orders += play_out(game, bots, game_seed)
        outcome = Outcome(game.position)
        _count(turns, game.position.turn)
        for index, counts in enumerate(sides):
            if outcome.winner == index:
                _count(counts["grades"], outcome.grade)
            _count(counts["vp"], outcome.score.totals[index])
            _count_losses(counts, game.position.players[index])
    by_side = {side.id: sides[side.index] for side in scenario.sides}
    return {"games": stop - start, "orders": orders, "turns": turns, "sides": by_side}


def _count_losses(counts: dict[str, dict[str, int]], player: Player) -> None:
    _count(counts["eliminated"], len([unit for unit in player.units if unit.eliminated]))
    _count(counts["wia"], sum([unit.wia for unit in player.units]))
    _count(counts["kia"], sum([unit.kia for unit in player.units]))
    _count(counts["engagement_level"], player.level)


def _count(counts: dict[str, int], value: i64) -> None:
    key = str(value)
    counts[key] = counts.get(key, 0) + 1
