"""What workers do for a tournament. Each may be called early, or twice, or die half-way."""

import logging
import time
from collections.abc import Callable

import rustworkx  # noqa: F401 - loaded before rq forks, so that no pairing has to
from redis.client import Pipeline
from rq.timeouts import JobTimeoutException

from riotact.service.store import Store
from riotact.service.store.connection import transact
from riotact.service.store.packing import Packer
from riotact.service.store.tournaments import KIND
from riotact.service.tournaments.online import FOLLOW_UP
from riotact.service.tournaments.transaction import LANE, TournamentTransaction, event_now
from riotact.tournaments import bots, model, rulings
from riotact.tournaments.model import Actor
from riotact.tournaments.tournament import Tournament

SPELL_SECONDS = 2  # of play, before a lane hands in its results and lets other work through

log = logging.getLogger(__name__)


def keep_time(store: Store, tournament_id: str) -> None:
    _at_desk(store, tournament_id, TournamentTransaction.save)


def follow_up(store: Store, tournament_id: str) -> None:
    _at_desk(store, tournament_id, lambda desk: desk.save(opening=True))


def play_lane(store: Store, lane: str) -> None:
    """Play for a spell, outside any transaction, and then hand in what is still wanted."""

    def read(_: Pipeline) -> tuple[Tournament, list[model.Game]] | None:
        if found := _due(store, lane):
            bots.prepare(*found)
        return found

    found = transact(store.redis, read)
    if found is None:
        return
    records = Packer()
    played, failed = _play(*found, records)

    def hand_in(desk: TournamentTransaction) -> None:
        event = desk.event
        wanted = [each for each in played if rulings.is_wanted(event, event.game(each))]
        for game_id in wanted:
            rulings.played(event, event.game(game_id), *played[game_id])
        for game_id, cause in failed.items():
            rulings.unplayable(event, event.game(game_id), cause)
        desk.records.parts.update(records.parts)
        desk.save()
        if len(played) + len(failed) < len(found[1]):
            # If none was wanted, another worker has this lane too, and one of us is enough.
            desk.ring_lane(lane, at_once=bool(wanted or failed))

    _at_desk(store, lane.partition("-")[0], hand_in)


def exists(store: Store, tournament_id: str) -> bool:
    return store.tournaments.get(tournament_id) is not None


def has_games(store: Store, lane: str) -> bool:
    """Raises WatchError if the tournament changes as it is read."""
    return _due(store, lane) is not None


def _due(store: Store, lane: str) -> tuple[Tournament, list[model.Game]] | None:
    """The games that a lane has still to play, if there are any."""
    tournament_id, *numbers = lane.split("-")
    number, index, lanes = map(int, numbers)
    filed = store.tournaments.get(tournament_id)
    if filed is None or store.keys.get(filed.owner) is None:
        return None
    event = event_now(store, filed, Actor(model.SERVER))
    games = bots.due(event, index, lanes) if event.head.round == number else []
    return (event, games) if games else None


def _play(
    event: Tournament, games: list[model.Game], records: Packer
) -> tuple[dict[str, tuple[model.GameResult, str]], dict[str, str]]:
    """The result and record of each game that was played, and the fault of each that failed."""
    played, failed = {}, {}
    until = time.monotonic() + SPELL_SECONDS
    for game in games:
        try:
            result, record = bots.play(bots.plan(event, game))
            played[game.id] = result, records.put_blob(record)
        except JobTimeoutException:
            failed[game.id] = "it took too long"
        except Exception as error:
            log.exception("game %s of a tournament failed", game.id)
            failed[game.id] = type(error).__name__
        if time.monotonic() > until:
            break
    return played, failed


def _at_desk(
    store: Store, tournament_id: str, act: Callable[[TournamentTransaction], None]
) -> None:
    def change(pipe: Pipeline) -> None:
        desk = TournamentTransaction.of_server(store, pipe, tournament_id)
        if desk and store.keys.get(desk.filed.owner):  # a revoked key's must stand still
            act(desk)

    transact(store.redis, change)


TIMER_HANDLERS = {KIND: keep_time, FOLLOW_UP: follow_up, LANE: play_lane}
STILL_NEEDED = {KIND: exists, FOLLOW_UP: exists, LANE: has_games}
