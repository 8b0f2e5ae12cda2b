"""Faults that the operator has to put right."""

from collections.abc import Iterator
from contextlib import contextmanager

from redis import Redis, RedisError

from riotact.service.store.backups import Refused
from riotact.service.store.connection import UnknownFormat, connect

RESTORE = "restore a backup into a new folder, with riotact restore FILE --data-dir NEW"
OLDEST_REDIS = (6, 2)
TOO_OLD = "riotact needs Redis 6.2 or later, or Valkey."


class OperatorError(Exception):
    """The message says what is wrong, and is all that the operator is shown."""


@contextmanager
def redis_at(url: str, given: bool) -> Iterator[Redis]:
    """A client whose failures are put in plain words. `given` is false for the data folder's."""
    cannot = f"Cannot use {'the Redis at --redis-url' if given else 'the store'}"
    try:
        client = connect(url)
        client.ping()
    except (RedisError, ValueError, TypeError) as error:  # the last two: a malformed URL
        raise OperatorError(f"{cannot}: {error}") from error
    try:
        with client:
            yield client
    except (UnknownFormat, Refused) as error:
        raise OperatorError(str(error)) from error
    except RedisError as error:
        raise OperatorError(f"{cannot}: {error}") from error
