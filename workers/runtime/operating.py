"""What an operator's commands do to a store, whether or not its server is running."""

from collections.abc import Callable, Iterator
from contextlib import ExitStack, contextmanager
from dataclasses import dataclass, replace
from functools import partial
from pathlib import Path

import redis
from redis.client import Pipeline

from riotact.service.keys import revocation
from riotact.service.keys.census import Census, take_census
from riotact.service.keys.revocation import RevokedKeyView
from riotact.service.store import Store, backup_file, backups
from riotact.service.store.backup_file import BadBackup
from riotact.service.store.connection import FORMAT, FORMAT_KEY
from riotact.service.store.keys import Key, KeyView, NewKey, digest_of
from riotact.service.store.migrations import claim_format
from riotact.service.store.usage import stored_bytes
from riotact.service.store.when_full import transact_even_if_full
from riotact.workers.runtime import data_folder, own_redis
from riotact.workers.runtime.errors import OperatorError, redis_at
from riotact.workers.runtime.supervisor import Supervisor


class ListedKey(KeyView):
    stored_bytes: int


@dataclass(frozen=True)
class Restored:
    entries: int
    made_at: float  # the backup
    working: Census


@dataclass(frozen=True)
class Rotated:
    key: NewKey
    key_file: Path | None = None  # it held the old secret
    write_error: str | None = None  # why it still does


@dataclass(frozen=True)
class Operator:
    """Every method raises OperatorError, with a message, if it cannot do its work."""

    data_dir: Path
    redis_url: str | None

    def back_up(self, target: Path, overwrite: bool) -> int:
        """The file appears whole or not at all, and only its owner can read it."""
        if target.exists() and not overwrite:
            raise OperatorError(f"{target} exists. Choose another name, or add --force.")
        if target.exists() and not target.is_file():
            raise OperatorError(f"{target} is not an ordinary file.")
        with (
            self._store() as store,
            _naming(target, "write"),
            data_folder.drafting(target) as draft,
            draft.open("wb") as file,
        ):
            return backups.back_up(store.redis, file)

    def restore(self, source: Path) -> Restored:
        with _naming(source, "restore"), source.open("rb") as file:
            count = backups.check(file)
            file.seek(0)
            made_at = backup_file.read_header(file, FORMAT).made_at
            with self._redis() as client:
                backups.restore(client, file)
                return Restored(count, made_at, take_census(Store(client)))

    def keys(self) -> list[ListedKey]:
        with self._store() as store:
            found = sorted(store.keys.all(), key=lambda key: key.created_at)
            return [
                {**key.to_json(), "stored_bytes": stored_bytes(store.redis, key.id)}
                for key in found
            ]

    def make_key(self, name: str, quota_mb: int | None) -> NewKey:
        with self._store() as store:
            make = partial(store.keys.make, name=name, quota_mb=quota_mb)
            return transact_even_if_full(store.redis, make)

    def set_quota(self, key_id: str, quota_mb: int | None) -> None:
        def change(pipe: Pipeline) -> None:
            store.keys.put(pipe, replace(_watched(store, pipe, key_id), quota_mb=quota_mb))

        with self._store() as store:
            transact_even_if_full(store.redis, change)

    def rotate_key(self, key_id: str) -> Rotated:
        """The data folder's key file is rewritten only if it holds the secret that this ends."""

        def change(pipe: Pipeline) -> tuple[Key, NewKey]:
            old = _watched(store, pipe, key_id)
            return old, store.keys.rotate(pipe, old)

        with self._store() as store:
            old, key = transact_even_if_full(store.redis, change)
        file = self.data_dir.expanduser() / data_folder.ADMIN_KEY
        try:
            held = file.read_text(errors="replace").strip() if old.admin and file.exists() else ""
            if digest_of(held) != old.digest:
                return Rotated(key)
            data_folder.write_whole(file.resolve(), key["secret"] + "\n")
        except OSError as error:  # the secret has changed, so it must still be shown
            return Rotated(key, file, error.strerror)
        return Rotated(key, file)

    def revoke_key(self, key_id: str) -> RevokedKeyView:
        return self._see_through(key_id, revocation.revoke)

    def hand_over(self, key_id: str, heir: str) -> RevokedKeyView:
        return self._see_through(key_id, partial(revocation.hand_over, heir=heir.lower()))

    def delete_holdings(self, key_id: str) -> RevokedKeyView:
        return self._see_through(key_id, revocation.delete)

    def revoked_keys(self) -> list[RevokedKeyView]:
        with self._store() as store:
            return [revocation.to_json(store, key) for key in store.revoked_keys.all()]

    def _see_through(self, key_id: str, begin: Callable[[Store, str], None]) -> RevokedKeyView:
        """It leaves nothing to the workers, since there may be none."""
        key_id = key_id.lower()
        with self._store() as store:
            try:
                begin(store, key_id)
            except revocation.KeyRefused as refusal:
                raise OperatorError(str(refusal)) from refusal
            revocation.carry_on(store, key_id)
            return revocation.to_json(store, revocation.find(store, key_id))

    @contextmanager
    def _store(self) -> Iterator[Store]:
        """One that a server has used."""
        if not self.redis_url and not (self.data_dir.expanduser() / "redis").is_dir():
            raise OperatorError(
                f"{self.data_dir} holds no store. Name the server's --data-dir or --redis-url."
            )
        with self._redis() as client:
            if not client.exists(FORMAT_KEY):
                raise OperatorError("That store is empty: no riotact server has used it.")
            claim_format(client)
            yield Store(client)

    @contextmanager
    def _redis(self) -> Iterator[redis.Redis]:
        with ExitStack() as stack:
            url = self.redis_url or self._own_redis(stack)
            yield stack.enter_context(redis_at(url, given=bool(self.redis_url)))

    def _own_redis(self, stack: ExitStack) -> str:
        """That of the running server, or else one that runs until the command ends."""
        data_dir = self.data_dir.expanduser().absolute()
        if data_folder.in_use(data_dir):
            if url := own_redis.url_in(data_dir):
                return url
            raise OperatorError(
                f"The server in {data_dir} uses another Redis. Give its --redis-url."
            )
        lock = stack.enter_context(data_folder.locked(data_dir))
        program = own_redis.find_server(data_dir, print)
        socket = stack.enter_context(own_redis.socket_path(data_dir))
        supervisor = Supervisor().__enter__()
        stack.callback(supervisor.stop)  # an interrupt must not pass for success
        return own_redis.start(supervisor, program, data_dir, socket, lock)


def _watched(store: Store, pipe: Pipeline, key_id: str) -> Key:
    if key := store.keys.watch(pipe, key_id.lower()):
        return key
    raise OperatorError(
        "No key in use has that id. See `riotact keys list` and `riotact keys revoked`."
    )


@contextmanager
def _naming(file: Path, verb: str) -> Iterator[None]:
    try:
        yield
    except OSError as error:
        raise OperatorError(f"Cannot {verb} {file}: {error.strerror or error}.") from error
    except BadBackup as error:
        raise OperatorError(f"Cannot {verb} {file}. {error}") from error
