"""How a hidden unit comes into view (rule 12.4)."""

from riotact.engine.model.board import Square
from riotact.engine.model.game import Game, Position
from riotact.engine.model.units import AMBUSHING, Unit


def break_cover(game: Game, unit: Unit) -> None:
    """Reveal a unit at a time of its own choosing, which gives it the benefit of an ambush."""
    if unit.hidden:
        unit.set(AMBUSHING, 1)
        reveal(game, unit, "breaks cover")


def reveal(game: Game, unit: Unit, how: str = "is found") -> None:
    if not unit.hidden:
        return
    game.position.set_hidden(unit, False)
    if game.narrating:
        name = game.board.name(unit.at)
        facts = {"unit": unit.id, "side": game.side_id(unit.side), "unit_type": unit.type.id}
        text = f"{unit.id} ({unit.type.name}) {how} in {name}."
        game.report("reveal", "12.4", text, {**facts, "square": name})


def hides_enemy(position: Position, square: Square, unit: Unit) -> bool:
    """Whether the unit, entering the square, would walk into a hidden enemy."""
    if position.hiding & ~(1 << unit.side) and not unit.type.flies:
        for other in position.stacks[square]:
            if other.hidden and other.side != unit.side:
                return True
    return False


def stumbles_on_enemy(game: Game, square: Square, unit: Unit) -> bool:
    """Reveal any hidden enemies that the unit would walk into. True if there were some."""
    if not hides_enemy(game.position, square, unit):
        return False
    for other in game.position.stacks[square]:
        if other.side != unit.side:
            reveal(game, other)
    return True
