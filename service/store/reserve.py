"""How much a key's own requests have added since it ran out of room.

A key with no room may still run what is under way, but each ruling adds a line to a log. This count
is what keeps that from going on without end. Functions that take a `pipe` only queue writes.
"""

from redis import Redis
from redis.client import Pipeline

from riotact.service.store import usage

SPEND = f"""
local added = (redis.call('HGET', KEYS[1], '{usage.TOTAL}') or 0) - ARGV[1]
if added > 0 then redis.call('INCRBY', KEYS[2], added) end
"""


def spent(redis: Redis, owner: str) -> int:
    return int(redis.get(_count(owner)) or 0)


def spend(pipe: Pipeline, owner: str, stored_before: int) -> None:
    """Count what the writes queued so far add to the key's ledger."""
    pipe.eval(SPEND, 2, usage.of(owner), _count(owner), stored_before)


def refill(pipe: Pipeline, owner: str) -> None:
    pipe.delete(_count(owner))


def _count(owner: str) -> str:
    return f"riotact:owner:{owner}:reserve"
