"""Tournaments in Redis: a hash of each one's parts, and a hash of its games' records.

Methods that take a `pipe` only queue writes, apart from `watch` and `ended`.
"""

import json
from collections.abc import Collection, Mapping, Sized
from dataclasses import dataclass
from functools import partial
from typing import Any

from redis import Redis
from redis.client import Pipeline

from riotact.engine.plain import Json
from riotact.service.store import usage
from riotact.service.store.connection import text
from riotact.service.store.packing import Gone, Unpacker
from riotact.service.store.paging import newest_first
from riotact.service.store.precedence import overtaken
from riotact.tournaments.model import TournamentState
from riotact.tournaments.unit_of_work import UnitOfWork

KIND = "tournament"  # of its ids, its notices, and the timer for its deadlines
PUBLISHED = "published"  # in place of a key's id, the list that anyone may read
FIELD_BYTES = 64  # about what Redis spends on a field of a hash, besides its name and value

# It goes before the writes, and is given each field's name and new length: 0 for one removed.
RESIZE = f"""{usage.ENTER}
local size = tonumber(redis.call('HGET', KEYS[1], ARGV[1]) or {usage.OVERHEAD})
local function weight(name, length)
  return length > 0 and #name + length + {FIELD_BYTES} or 0
end
for i = 2, #ARGV, 2 do
  local was = redis.call('HSTRLEN', KEYS[2], ARGV[i])
  size = size + weight(ARGV[i], tonumber(ARGV[i + 1])) - weight(ARGV[i], was)
end
enter(ARGV[1], math.max(size, {usage.OVERHEAD}))
"""


@dataclass
class StoredTournament:
    """A tournament as it stood at one version."""

    id: str
    owner: str
    version: int
    shelf: UnitOfWork


class Tournaments:
    def __init__(self, redis: Redis) -> None:
        self._redis = redis

    def get(self, tournament_id: str) -> StoredTournament | None:
        """Its parts are read as they are needed, so use it inside `transact`: if the tournament
        changes meanwhile, reading fails as a transaction does, and is begun again."""
        owner, version = self._redis.hmget(_parts(tournament_id), ["owner", "version"])
        if version is None:
            return None

        def fetch(names: list[str]) -> list[bytes | str | None]:
            now, *parts = self._redis.hmget(_parts(tournament_id), ["version", *names])
            if now != version:
                raise overtaken(tournament_id)
            return parts

        return StoredTournament(tournament_id, text(owner), int(version), UnitOfWork(fetch))

    def watch(self, pipe: Pipeline, tournament_id: str) -> StoredTournament | None:
        """Read a tournament, and fail the transaction if another changes it."""
        pipe.watch(_parts(tournament_id))
        return self.get(tournament_id)

    def is_paused(self, tournament_id: str) -> bool:
        head = self._redis.hget(_parts(tournament_id), "head")
        return head is not None and TournamentState(**json.loads(head)).paused_at is not None

    def listed(self, reader: str, before: str | None, limit: int) -> tuple[list[str], str | None]:
        return newest_first(self._redis, _index(reader), before, limit)

    def count(self, reader: str) -> int:
        return self._redis.zcard(_index(reader))

    def record(self, filed: StoredTournament, name: str) -> Json:
        """Use it inside `transact`, since a correction may remove the record meanwhile."""
        try:
            record: Json = Unpacker(partial(self._redis.hget, _records(filed.id))).part(name)
        except Gone:
            if text(self._redis.hget(_parts(filed.id), "version")) == str(filed.version):
                raise
            raise overtaken(filed.id) from None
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
        self, pipe: Pipeline, filed: StoredTournament, changes: dict[str, str | None]
    ) -> None:
        filed.version += 1
        written = {name: part for name, part in changes.items() if part is not None}
        fields: dict[Any, Any] = {**written, "owner": filed.owner, "version": filed.version}
        removed = changes.keys() - written.keys()
        _resize(pipe, filed, _parts(filed.id), written, removed)
        pipe.hset(_parts(filed.id), mapping=fields)
        if removed:
            pipe.hdel(_parts(filed.id), *removed)

    def write_records(
        self,
        pipe: Pipeline,
        filed: StoredTournament,
        parts: Mapping[str, bytes],
        removed: Collection[str],
    ) -> None:
        if parts or removed:
            _resize(pipe, filed, _records(filed.id), parts, removed)
        for name, part in parts.items():
            pipe.hsetnx(_records(filed.id), name, part)
        if removed:
            pipe.hdel(_records(filed.id), *removed)

    def index(self, pipe: Pipeline, filed: StoredTournament, published: bool) -> None:
        pipe.zadd(_index(filed.owner), {filed.id: 0})
        if published:
            pipe.zadd(_index(PUBLISHED), {filed.id: 0})
        else:
            pipe.zrem(_index(PUBLISHED), filed.id)

    def hand_over(self, pipe: Pipeline, filed: StoredTournament, heir: str) -> None:
        """It must follow a `write`, which tells readers that the tournament has changed."""
        former, filed.owner = filed.owner, heir
        pipe.hset(_parts(filed.id), "owner", heir)
        pipe.zadd(_index(heir), {filed.id: 0})
        usage.record(pipe, heir, filed.id, _parts(filed.id), _records(filed.id))
        pipe.zrem(_index(former), filed.id)
        usage.remove(pipe, former, filed.id)

    def delete(self, pipe: Pipeline, filed: StoredTournament) -> None:
        pipe.unlink(_parts(filed.id), _records(filed.id), _ended(filed.id))
        usage.remove(pipe, filed.owner, filed.id)
        for reader in (filed.owner, PUBLISHED):
            pipe.zrem(_index(reader), filed.id)


def _resize(
    pipe: Pipeline,
    filed: StoredTournament,
    key: str,
    written: Mapping[str, Sized],
    removed: Collection[str],
) -> None:
    """Keep its entry in the ledger up to date, at the cost of the change and not of the whole."""
    lengths = {name: len(value) for name, value in written.items()} | dict.fromkeys(removed, 0)
    pairs = [each for name, length in lengths.items() for each in (name, str(length))]
    pipe.eval(RESIZE, 2, usage.of(filed.owner), key, filed.id, *pairs)


def _parts(tournament_id: str) -> str:
    return f"riotact:tournament:{tournament_id}"


def _records(tournament_id: str) -> str:
    return f"riotact:tournament-records:{tournament_id}"


def _ended(tournament_id: str) -> str:
    return f"riotact:tournament-ended:{tournament_id}"


def _index(reader: str) -> str:
    return f"riotact:reader:{reader}:tournaments"
