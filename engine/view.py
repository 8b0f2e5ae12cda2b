"""What a side may know. Everything that a side is shown, or acts on, comes through here."""

from mypy_extensions import i64

from engine.game import Game
from engine.markers import NOBODY
from engine.plain import Json
from engine.position import Position
from engine.standing import NO_STANDING


def view(position: Position, side: i64) -> Position:
    """The position without the other sides' secrets; NOBODY gets a spectator's. It is only for
    reading, because it is the position itself when there is nothing to leave out."""
    for other in position.scenario.sides:
        if other.index != side and position.players[other.index].keeps_secrets:
            return _redacted(position, side)
    return position


def _redacted(position: Position, side: i64) -> Position:
    seen = position.clone()
    for other in position.scenario.sides:
        if other.index != side:
            player = seen.players[other.index]
            player.keeps_secrets = False
            player.standing = NO_STANDING
            for unit in player.units:
                unit.standing = NO_STANDING
    return seen


def events_seen(game: Game, side: i64) -> list[Json]:
    """Numbered for this viewer, so that no gap betrays a secret."""
    seen = [event for event in game.events if event.only_for in (NOBODY, side)]
    return [event.to_json(number) for number, event in enumerate(seen, 1)]


def all_events(game: Game) -> list[Json]:
    return [event.to_json(number) for number, event in enumerate(game.events, 1)]
