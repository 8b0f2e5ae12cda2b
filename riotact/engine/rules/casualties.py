"""Losses and elimination (rule 2.8)."""

from mypy_extensions import i64

from riotact.engine.model.board import Square
from riotact.engine.model.game import Game, Position
from riotact.engine.model.markers import NOBODY
from riotact.engine.model.tables import describe_losses
from riotact.engine.model.units import Unit


def inflict(game: Game, unit: Unit, wia: i64, kia: i64, by: i64) -> None:
    if wia == 0 and kia == 0:
        return
    unit.wia += wia
    unit.kia += kia
    culprit = game.position.players[by]
    culprit.wia_caused[unit.side] += wia
    culprit.kia_caused[unit.side] += kia
    losses, limit = unit.wia + unit.kia, unit.type.losses
    if game.narrating:
        game.report(
            "casualties",
            "2.8",
            f"{unit.id} suffers {describe_losses(wia, kia)}, which makes its losses {losses} "
            f"against a limit of {limit}.",
            {"unit": unit.id, "wia": wia, "kia": kia, "by": game.side_id(by)},
        )
    if losses >= limit:
        eliminate(game, unit, by, "2.8", "its losses have reached its limit")


def eliminate(game: Game, unit: Unit, by: i64, rule: str, why: str) -> None:
    if game.narrating:
        facts = {
            "unit": unit.id,
            "square": game.board.name(unit.at),
            "by": None if by == NOBODY else game.side_id(by),
        }
        game.report("eliminated", rule, f"{unit.id} is eliminated: {why}.", facts)
    square = unit.at
    game.position.take_off(unit)
    unit.eliminated = True
    unit.eliminated_by = by
    for special in game.scenario.hooks.after_elimination:
        special.after_elimination(game, unit, square)


def is_downgraded(position: Position, square: Square) -> bool:
    for rule in position.scenario.hooks.downgrades:
        if rule.downgrades(position, square):
            return True
    return False
