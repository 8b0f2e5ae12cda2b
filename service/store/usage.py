"""How many bytes each key has stored. It changes in the transaction that stores or deletes them.

Functions that take a `pipe` only queue writes.
"""

from redis import Redis
from redis.client import Pipeline

TOTAL = "total"  # beside an entry for each resource
OVERHEAD = 2000  # for a resource's tokens, notices and places in lists

# For scripts whose first key is a ledger.
ENTER = f"""
local function enter(resource, size)
  redis.call('HINCRBY', KEYS[1], '{TOTAL}', size - (redis.call('HGET', KEYS[1], resource) or 0))
  if size == 0 then return redis.call('HDEL', KEYS[1], resource) end
  redis.call('HSET', KEYS[1], resource, size)
end
"""
RECORD = f"""{ENTER}
local size = {OVERHEAD} + ARGV[2]
for i = 2, #KEYS do size = size + (redis.call('MEMORY', 'USAGE', KEYS[i], 'SAMPLES', 0) or 0) end
enter(ARGV[1], size)
"""
REMOVE = ENTER + "enter(ARGV[1], 0)"


def stored_bytes(redis: Redis, owner: str) -> int:
    return int(redis.hget(of(owner), TOTAL) or 0)


def stored_besides(redis: Redis, owner: str, resource: str) -> int:
    total, own = redis.hmget(of(owner), [TOTAL, resource])
    return int(total or 0) - int(own or 0)


def record(pipe: Pipeline, owner: str, resource: str, *keys: str, besides: int = 0) -> None:
    """Enter a resource at the size that its keys have after the writes queued so far."""
    pipe.eval(RECORD, 1 + len(keys), of(owner), *keys, resource, besides)


def remove(pipe: Pipeline, owner: str, resource: str) -> None:
    pipe.eval(REMOVE, 1, of(owner), resource)


def of(owner: str) -> str:
    return f"riotact:owner:{owner}:ledger"
