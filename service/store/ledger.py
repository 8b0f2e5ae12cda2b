"""How many bytes each key has stored. It changes in the transaction that stores or deletes them.

Methods that take a `pipe` only queue writes.
"""

from redis import Redis
from redis.client import Pipeline

TOTAL = "total"  # beside an entry for each resource
OVERHEAD = 2000  # for a resource's tokens, notices and places in lists

# The resource now takes ARGV[2] bytes, and whatever Redis spends on the further keys.
ENTER = f"""
local size = tonumber(ARGV[2])
for i = 2, #KEYS do size = size + (redis.call('MEMORY', 'USAGE', KEYS[i], 'SAMPLES', 0) or 0) end
redis.call('HINCRBY', KEYS[1], '{TOTAL}', size - (redis.call('HGET', KEYS[1], ARGV[1]) or 0))
if size > 0 then
  redis.call('HSET', KEYS[1], ARGV[1], size)
else
  redis.call('HDEL', KEYS[1], ARGV[1])
end
"""


def stored_bytes(redis: Redis, owner: str) -> int:
    return int(redis.hget(_ledger(owner), TOTAL) or 0)


def weigh(pipe: Pipeline, owner: str, resource: str, *keys: str) -> None:
    """Enter a resource at the size that its keys have after the writes queued so far."""
    pipe.eval(ENTER, 1 + len(keys), _ledger(owner), *keys, resource, OVERHEAD)


def enter(pipe: Pipeline, owner: str, resource: str, size: int) -> None:
    pipe.eval(ENTER, 1, _ledger(owner), resource, size)


def strike(pipe: Pipeline, owner: str, resource: str) -> None:
    enter(pipe, owner, resource, 0)


def _ledger(owner: str) -> str:
    return f"riotact:owner:{owner}:ledger"
