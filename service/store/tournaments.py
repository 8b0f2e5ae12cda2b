"""Tournaments in Redis: a hash of each one's parts, and a hash of its games' records.

Methods that take a `pipe` only queue writes, apart from `watch` and `ended`.
"""

import json
from dataclasses import dataclass
from functools import partial
from typing import Any

from redis import Redis, WatchError
from redis.client import Pipeline

from engine.plain import Json
from service.store import ledger
from service.store.connection import text
from service.store.packing import Packer, Unpacker
from service.store.paging import newest_first
from service.tournaments.model import Head
from service.tournaments.shelf import Shelf

KIND = "tournament"  # of its ids, its notices, and the timer for its deadlines
PUBLISHED = "published"  # in place of a key's id, the list that anyone may read


@dataclass
class Filed:
    """A tournament as it stood at one version."""

    id: str
    owner: str
    version: int
    shelf: Shelf


class Tournaments:
    def __init__(self, redis: Redis) -> None:
        self._redis = redis

    def get(self, tournament_id: str) -> Filed | None:
        """Its parts are read as they are needed, so use it inside `transact`: if the tournament
        changes meanwhile, reading fails as a transaction does, and is begun again."""
        owner, version = self._redis.hmget(_parts(tournament_id), ["owner", "version"])
        if version is None:
            return None

        def fetch(names: list[str]) -> list[bytes | str | None]:
            now, *parts = self._redis.hmget(_parts(tournament_id), ["version", *names])
            if now != version:
                raise WatchError
            return parts

        return Filed(tournament_id, text(owner), int(version), Shelf(fetch))

    def watch(self, pipe: Pipeline, tournament_id: str) -> Filed | None:
        """Read a tournament, and fail the transaction if another changes it."""
        pipe.watch(_parts(tournament_id))
        return self.get(tournament_id)

    def is_paused(self, tournament_id: str) -> bool:
        head = self._redis.hget(_parts(tournament_id), "head")
        return head is not None and Head(**json.loads(head)).paused_at is not None

    def listed(self, reader: str, before: str | None, limit: int) -> tuple[list[str], str | None]:
        return newest_first(self._redis, _index(reader), before, limit)

    def record(self, tournament_id: str, name: str) -> Json:
        record: Json = Unpacker(partial(self._redis.hget, _records(tournament_id))).part(name)
        return record

    def ended(self, pipe: Pipeline, tournament_id: str) -> list[str]:
        """Its games online whose results it has not taken in. It watches them too."""
        pipe.watch(_ended(tournament_id))
        return sorted(map(text, self._redis.smembers(_ended(tournament_id))))

    def note_end(self, pipe: Pipeline, tournament_id: str, game_id: str) -> None:
        pipe.sadd(_ended(tournament_id), game_id)

    def clear_ended(self, pipe: Pipeline, tournament_id: str) -> None:
        pipe.unlink(_ended(tournament_id))

    def write(
        self, pipe: Pipeline, filed: Filed, changes: dict[str, str | None], records: Packer
    ) -> None:
        filed.version += 1
        written = {name: part for name, part in changes.items() if part is not None}
        fields: dict[Any, Any] = {**written, "owner": filed.owner, "version": filed.version}
        pipe.hset(_parts(filed.id), mapping=fields)
        if removed := changes.keys() - written.keys():
            pipe.hdel(_parts(filed.id), *removed)
        for name, part in records.parts.items():
            pipe.hsetnx(_records(filed.id), name, part)
        ledger.weigh(pipe, filed.owner, filed.id, _parts(filed.id), _records(filed.id))

    def index(self, pipe: Pipeline, filed: Filed, published: bool) -> None:
        pipe.zadd(_index(filed.owner), {filed.id: 0})
        if published:
            pipe.zadd(_index(PUBLISHED), {filed.id: 0})
        else:
            pipe.zrem(_index(PUBLISHED), filed.id)

    def delete(self, pipe: Pipeline, filed: Filed) -> None:
        pipe.unlink(_parts(filed.id), _records(filed.id), _ended(filed.id))
        ledger.strike(pipe, filed.owner, filed.id)
        for reader in (filed.owner, PUBLISHED):
            pipe.zrem(_index(reader), filed.id)


def _parts(tournament_id: str) -> str:
    return f"riotact:tournament:{tournament_id}"


def _records(tournament_id: str) -> str:
    return f"riotact:tournament-records:{tournament_id}"


def _ended(tournament_id: str) -> str:
    return f"riotact:tournament-ended:{tournament_id}"


def _index(reader: str) -> str:
    return f"riotact:reader:{reader}:tournaments"
