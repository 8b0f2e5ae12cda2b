"""Units coming onto the map: reinforcements, and everyone on a campaign's next morning."""

from mypy_extensions import i64

from riotact.engine.budget import spend
from riotact.engine.model.board import NOWHERE, Square
from riotact.engine.model.game import Game, Position
from riotact.engine.model.units import Unit
from riotact.engine.rules.clouds import suffer_gas
from riotact.engine.rules.hiding import stumbles_on_enemy
from riotact.engine.rules.paths import passes_through


def bring_on(game: Game, side: i64) -> None:
    """Bring on a side's due units, in set-up order. One that finds no room waits a turn."""
    position = game.position
    for unit in position.players[side].units:
        if unit.due and unit.counter.arrives <= position.turn:
            square = _entry_square(position, unit)
            while square != NOWHERE and stumbles_on_enemy(game, square, unit):
                square = _entry_square(position, unit)
            if square != NOWHERE:
                _arrive(game, unit, square)


def _entry_square(position: Position, unit: Unit) -> Square:
    """The emptiest square of its entrance, and of equals the first listed."""
    day, counter = position.day(), unit.counter
    area = counter.entrance if counter.arrives >= day.first_turn else []
    best: Square = NOWHERE
    least: i64 = 0
    tried: i64 = 0
    for square in area or day.setups[unit.side]:
        tried += 1 + len(position.stacks[square])
        if passes_through(position, unit, square) and position.has_room(square, unit):
            crowding: i64 = len([other for other in position.stacks[square] if not other.hidden])
            if best == NOWHERE or crowding < least:
                best, least = square, crowding
            if least == 0:
                break
    spend(tried // 25)
    return best


def _arrive(game: Game, unit: Unit, square: Square) -> None:
    unit.due = False
    game.position.put(unit, square)
    if game.narrating:
        name = game.board.name(square)
        facts = {"unit": unit.id, "at": name}
        if game.position.begun:
            game.report("arrival", "10.6", f"{unit.id} arrives in {name}.", facts)
        else:
            game.report("place", "10.7", f"{unit.id} sets up in {name}.", facts)
    suffer_gas(game, unit)
