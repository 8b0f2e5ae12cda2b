"""What a cloud of tear gas does, and how it ages (rules 6.3 to 6.7)."""

from typing import Final

from riotact.engine.model.board import NOWHERE, Square
from riotact.engine.model.game import Game
from riotact.engine.model.markers import GAS, NOBODY, Marker
from riotact.engine.model.standing import NO_STANDING
from riotact.engine.model.units import Unit
from riotact.engine.plain import listed
from riotact.engine.rules.hiding import reveal
from riotact.engine.rules.morale import PASSED, RETREATED, MoraleCause, check_morale
from riotact.engine.rules.paths import breathes_gas
from riotact.engine.rules.retreat import retreat, retreat_square

IN_GAS: Final = MoraleCause("6.4", " in gas")


def suffer_gas(game: Game, unit: Unit, thrower: Unit | None = None, hurt: bool = False) -> bool:
    """The check of a unit that finds itself in gas, if it does. False if it fails."""
    position = game.position
    if unit.at == NOWHERE or not breathes_gas(position, unit, unit.at):
        return True
    reveal(game, unit, "is flushed out by gas")
    by = _cloud(game, unit.at).side
    threat: Square = NOWHERE
    conduct = NO_STANDING if by == NOBODY else position.players[by].standing
    if thrower is not None:
        threat, conduct = thrower.at, position.standing_of(thrower)
    may_retreat = (
        position.standing_of(unit).retreats_from_gas
        and retreat_square(position, unit, threat, conduct) != NOWHERE
    )

    outcome = check_morale(game, unit, by, hurt, IN_GAS, may_retreat)
    if outcome == RETREATED:
        if not retreat(game, unit, threat, conduct):  # a hidden enemy was in the way
            unit.suppressed = True
        elif breathes_gas(position, unit, unit.at):  # a second failure suppresses it (6.6)
            check_morale(game, unit, _cloud(game, unit.at).side, False, IN_GAS)
    return outcome == PASSED


def check_clouds(game: Game) -> None:
    """The gas part of the check phase (3.2)."""
    position = game.position
    squares = position.marked_squares(GAS)
    if not squares:
        return
    # Listed first, so that one who retreats into a later cloud is not checked there twice.
    for unit in [unit for square in squares for unit in position.stacks[square]]:
        suffer_gas(game, unit)

    thinned: list[Square] = []
    cleared: list[Square] = []
    for square in squares:
        cloud = _cloud(game, square)
        if cloud.old:
            position.remove_marker(GAS, square)
            cleared.append(square)
        else:
            position.add_marker(Marker(GAS, square, cloud.side, old=True))
            thinned.append(square)
    if game.narrating:
        _report(game, "gas_ages", thinned, "turns old")
        _report(game, "gas_clears", cleared, "clears")


def _cloud(game: Game, square: Square) -> Marker:
    cloud = game.position.marker(GAS, square)
    assert cloud is not None
    return cloud


def _report(game: Game, kind: str, squares: list[Square], change: str) -> None:
    if squares:
        names = [game.board.name(square) for square in squares]
        game.report(kind, "6.7", f"The gas in {listed(names)} {change}.", {"squares": names})
