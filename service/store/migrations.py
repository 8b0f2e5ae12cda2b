"""The store's format, and bringing a store of an earlier one up to date.

Format 2 has deadlines in play time, where format 1 had them in Unix time. Its rq tickets name
other functions.
"""

from typing import cast

from redis import Redis
from redis.client import Pipeline

from riotact.service.store import Store, clock, game, tournaments
from riotact.service.store.connection import FORMAT, FORMAT_KEY, RESTORING, UnknownFormat, text
from riotact.service.store.timers import TIMERS
from riotact.service.store.when_full import transact_even_if_full
from riotact.tournaments import model
from riotact.tournaments.tournament import Tournament

READABLE = range(1, FORMAT + 1)


def claim_format(redis: Redis) -> None:
    """Mark an empty store with our format, or upgrade an older one. A newer one is refused."""
    if not redis.exists(FORMAT_KEY):  # a full store refuses even a write that changes nothing
        redis.set(FORMAT_KEY, FORMAT, nx=True)

    def change(pipe: Pipeline) -> None:
        pipe.watch(FORMAT_KEY)
        found = text(redis.get(FORMAT_KEY))
        if found == RESTORING:
            raise UnknownFormat(
                "A restore into this store did not finish. Run riotact restore again."
            )
        if found not in map(str, READABLE):
            raise UnknownFormat(
                f"The store has format {found}, and this release reads format {FORMAT}. "
                "Nothing was changed. Upgrade riotact to use it."
            )
        if int(found) < FORMAT:
            pipe.multi()
            _drop_tickets(redis, pipe)
            upgrade(pipe, int(found), _last_clock_started(Store(redis)))

    transact_even_if_full(redis, change)


def upgrade(pipe: Pipeline, found: int, last_served: float) -> None:
    """Queue the writes that bring a store to our format. `last_served` is a Unix time."""
    if found < 2:
        clock.set_stopped_at(pipe, last_served)
    pipe.set(FORMAT_KEY, FORMAT)


def _drop_tickets(redis: Redis, pipe: Pipeline) -> None:
    """Our own records say what is still to do, and the workers queue it again."""
    for queue in redis.scan_iter("rq:queue:riotact-*", count=10_000):
        pipe.unlink(queue, *(f"rq:job:{text(ticket)}" for ticket in redis.lrange(queue, 0, -1)))


def _last_clock_started(store: Store) -> float:
    """Format 1 does not say when its server stopped, but it was up when it last started a clock."""
    timers = cast(list[tuple[bytes, float]], store.redis.zrange(TIMERS, 0, -1, withscores=True))
    # It had stopped by the first deadline that it did not keep. An extended one may mislead.
    latest = min([store.clock.read().unix_time, *(due for _, due in timers)])
    starts = [due - _period(store, *text(name).split("-", 1)) for name, due in timers]
    return max((start for start in starts if start < latest), default=latest)


def _period(store: Store, kind: str, resource: str) -> int:
    if kind == game.KIND and (live := store.games.get(resource)):
        return live.turn_seconds or 0
    if kind == tournaments.KIND and (stored := store.tournaments.get(resource)):
        tournament = Tournament(stored.parts, 0, model.Actor(model.SERVER))
        forces = tournament.settings["forces"]
        if forces and tournament.current and tournament.current.status == model.AWAITING_FORCES:
            return forces["seconds"]
        return tournament.settings["dispute_seconds"]
    return 0
