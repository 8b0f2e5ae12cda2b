"""The night between two games of a campaign (rule 10.7). Losses, Engagement Levels, barricades and
ground that is held carry over. Everything else starts afresh."""

from mypy_extensions import i64

from riotact.engine.budget import spend
from riotact.engine.model.board import NOWHERE
from riotact.engine.model.game import FIRE, Game, Position
from riotact.engine.model.roster import Day
from riotact.engine.model.units import AMBUSHING, Unit
from riotact.engine.rules.arrivals import bring_on


def pass_night(game: Game, morning: Day) -> None:
    position = game.position
    for marker in position.markers:
        if not marker.type.lasts_overnight:
            position.remove_marker(marker.type, marker.at)
    spend(position.known * position.known // 100)
    leavers = [unit for unit in position.units if _goes_home(position, unit, morning)]
    for unit in leavers:
        position.put(unit, NOWHERE)
        unit.due = True
    for unit in position.units:
        _rest(unit)

    position.turn, position.phase, position.begun = morning.first_turn, FIRE, False
    if game.narrating:
        text = f"Day {morning.index + 1} of {len(game.scenario.days)} begins: {morning.name}."
        game.report("day", "10.7", text, {"day": morning.index + 1, "name": morning.name})
    for side in game.scenario.sides:
        bring_on(game, side.index)


def _goes_home(position: Position, unit: Unit, morning: Day) -> bool:
    """Whether it returns to its set-up area: it stays only in a zone that holds no enemy."""
    if unit.at == NOWHERE or unit.type.movement == 0 or not morning.setups[unit.side]:
        return False
    zones_at = position.scenario.zones_at
    held: i64 = zones_at[unit.at]
    for other in position.units:
        if other.side != unit.side and other.at != NOWHERE and other.holds():
            held &= ~zones_at[other.at]
    return held == 0


def _rest(unit: Unit) -> None:
    unit.suppressed = unit.recovering = unit.fired = unit.moved = False
    unit.set(AMBUSHING, 0)
    unit.came_from = NOWHERE
    unit.visited = 0
    unit.gas = unit.type.gas
    unit.molotovs = unit.counter.molotovs
