"""The sequence of play (section 3), and the end of the game."""

from mypy_extensions import i64

from engine.board import NOWHERE
from engine.clouds import check_clouds
from engine.game import Game
from engine.morale import recover
from engine.plain import counted
from engine.position import FINISHED, FIRE
from engine.shock import shock_phase
from engine.victory import Outcome, is_out, sides_left


def begin(game: Game) -> None:
    """Set-up is over. The first check phase has nothing to check."""
    game.position.begun = True
    _report_turn(game)
    _begin_player_turn(game, game.position.active)


def end_player_turn(game: Game) -> None:
    position = game.position
    shock_phase(game)
    recover(game, position.active)
    for unit in position.players[position.active].units:
        unit.fired = unit.moved = False
        unit.came_from = NOWHERE
        if unit.at != NOWHERE:
            unit.visited |= game.scenario.zones_at[unit.at]
    if end_if_decided(game):
        return

    following = _next_side(game, position.active + 1)
    if following == len(position.players):
        _bank(game, 1)
        if position.turn == game.scenario.turns:
            _finish(game)
            return
        position.turn += 1
        _report_turn(game)
        check_clouds(game)
        for rule in game.scenario.special:
            rule.check_phase(game)
        if end_if_decided(game):
            return
        following = _next_side(game, 0)
    _begin_player_turn(game, following)


def end_if_decided(game: Game) -> bool:
    """End the game if at most one side is left (10.6). True if it is over."""
    position = game.position
    if position.phase == FINISHED:
        return True
    if sides_left(position) > 1:
        return False
    if game.narrating:
        for side in game.scenario.sides:
            if is_out(position, side.index) and not position.players[side.index].conceded:
                text = f"{side.name} is out: it has no unit left with Fire or Shock."
                game.report("side_out", "10.6", text, {"side": side.id})
    _bank(game, game.scenario.turns - position.turn + 1)
    _finish(game)
    return True


def _next_side(game: Game, side: i64) -> i64:
    while side < len(game.position.players) and is_out(game.position, side):
        side += 1
    return side


def _begin_player_turn(game: Game, side: i64) -> None:
    position = game.position
    position.active = side
    position.phase = FIRE
    for unit in position.players[side].units:
        unit.recovering = unit.suppressed
    if game.narrating:
        text = f"The player-turn of {game.side_name(side)} begins."
        game.report("player_turn", "3.3", text, {"side": game.side_id(side)})


def _report_turn(game: Game) -> None:
    if game.narrating:
        game.report(
            "turn", "3.1", f"Turn {game.position.turn} of {game.scenario.turns} begins.", {}
        )


def _bank(game: Game, turns: i64) -> None:
    for index, objective in enumerate(game.scenario.objectives):
        points = objective.points(game.position) * turns if objective.each_turn else 0
        game.position.banked[index] += points
        if points and game.narrating:
            span = f" for the {counted(turns, 'turn')} left" if turns > 1 else ""
            name = game.side_name(objective.side)
            game.report(
                "score",
                "10.6" if turns > 1 else "10.5",
                f"{name} scores {points} VP{span}: {objective.describe()}.",
                {"side": game.side_id(objective.side), "objective": index, "vp": points},
            )


def _finish(game: Game) -> None:
    game.position.phase = FINISHED
    if game.narrating:
        result = Outcome(game.position).to_json()
        facts = {key: result[key] for key in ["winner", "grade", "reason"]}
        game.report("game_over", "10.4", result["text"], facts)
