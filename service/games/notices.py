"""Telling a game's readers that it has changed, if it has changed in anything that they can see."""

from redis.client import Pipeline

from riotact.service.store import Store
from riotact.service.store.feeds import Duty, Notice
from riotact.service.store.game import KIND, LiveGame, Seat, Stage
from riotact.stamps import timestamp


def visible(game: LiveGame) -> dict[str, object]:
    """For each reader, a value that changes when the game does in that reader's eyes."""
    seats = [(seat.ready, seat.dice_text, seat.timeouts) for seat in game.seats]
    public = game.stage, game.paused, game.deadline, game.seconds_left, seats
    return {
        reader: (public, game.moment.events[game.side_of(seat)])
        for reader, seat in game.readers().items()
    }


def post(store: Store, pipe: Pipeline, game: LiveGame, before: dict[str, object]) -> None:
    now = visible(game)
    notices = {
        reader: Notice(KIND, game.id, game.status, seat.side if seat else None, _duty(game, seat))
        for reader, seat in game.readers().items()
        if now[reader] != before.get(reader)
    }
    store.feeds.post_all(pipe, notices, game.id)


def _duty(game: LiveGame, seat: Seat | None) -> Duty | None:
    if game.paused or seat not in game.awaited:
        return None
    name = game.name or game.scenario_name
    deadline = timestamp(game.deadline) if game.deadline else None
    if game.stage == Stage.FORCES:
        return Duty("choose_force", f"Choose your force for {name}, and say when ready.", deadline)
    if game.stage == Stage.SETUP:
        return Duty("set_up", f"Set up for {name}, and say when ready.", deadline)
    return Duty("play", f"Play turn {game.moment.position['turn']} of {name}.", deadline)
