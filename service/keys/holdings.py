"""Finding what a key owns, and working through it one transaction at a time."""

from collections.abc import Callable, Iterator
from functools import partial
from typing import TypeVar

from redis.client import Pipeline

from riotact.service.keys.counts import Holdings
from riotact.service.store import Store, usage
from riotact.service.store.game import StoredGame
from riotact.service.store.job import Job
from riotact.service.store.riots import StoredRiot
from riotact.service.store.when_full import transact_even_if_full
from riotact.service.tournaments.transaction import TournamentTransaction

T = TypeVar("T")

# Work that yields after each transaction that changed something. It may be dropped at any yield,
# and begun again, or run by two processes at once.
Steps = Iterator[None]

PAGE = 100


def holdings_of(store: Store, owner: str) -> Holdings:
    return {
        "games": store.games.count(owner),
        "riots": store.riots.count(owner),
        "tournaments": store.tournaments.count(owner),
        "scenarios": store.documents.count(owner, "scenario"),
        "rulesets": store.documents.count(owner, "ruleset"),
        "stored_bytes": usage.stored_bytes(store.redis, owner),
    }


def each_game(
    store: Store,
    owner: str,
    change: Callable[[Pipeline, StoredGame], None],
    wanted: Callable[[StoredGame], bool] = lambda game: True,
) -> Steps:
    def take(pipe: Pipeline, game_id: str) -> StoredGame | None:
        game = store.games.watch(pipe, game_id)
        return game if game and game.owner == owner and wanted(game) else None

    ids = (game.id for game in _listed(store.games.seen_by, owner) if wanted(game))
    return _each(store, ids, take, change)


def each_tournament(
    store: Store,
    owner: str,
    change: Callable[[Pipeline, TournamentTransaction], None],
    wanted: Callable[[TournamentTransaction], bool] = lambda txn: True,
) -> Steps:
    def take(pipe: Pipeline, tournament_id: str) -> TournamentTransaction | None:
        txn = TournamentTransaction.of_server(store, pipe, tournament_id)
        return txn if txn and txn.stored.owner == owner and wanted(txn) else None

    return _each(store, _listed(store.tournaments.listed, owner), take, change)


def each_riot(store: Store, owner: str, change: Callable[[Pipeline, StoredRiot], None]) -> Steps:
    def take(pipe: Pipeline, riot_id: str) -> StoredRiot | None:
        store.riots.watch(pipe, riot_id)
        riot = store.riots.get(riot_id)
        return riot if riot and riot.owner == owner else None

    return _each(store, (riot.id for riot in _listed(store.riots.owned_by, owner)), take, change)


def jobs_of(store: Store, owner: str) -> Iterator[Job]:
    return _listed(store.jobs.owned_by, owner)


def _each(
    store: Store,
    ids: Iterator[str],
    take: Callable[[Pipeline, str], T | None],
    change: Callable[[Pipeline, T], None],
) -> Steps:
    def attempt(resource: str, pipe: Pipeline) -> bool:
        if (found := take(pipe, resource)) is not None:
            change(pipe, found)
        return found is not None

    for resource in ids:
        if transact_even_if_full(store.redis, partial(attempt, resource)):
            yield


def _listed(
    page: Callable[[str, str | None, int], tuple[list[T], str | None]], owner: str
) -> Iterator[T]:
    items, cursor = page(owner, None, PAGE)
    yield from items
    while cursor:
        items, cursor = page(owner, cursor, PAGE)
        yield from items
