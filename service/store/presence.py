"""Who has lately been heard from: workers, and the tickets that they hold."""

from typing import cast

from redis import Redis

from riotact.service.store.connection import text

LEASE_SECONDS = 8

# By Redis's clock, which every machine shares. A time well ahead of it was written before the clock
# was set back, and is as stale as one well behind. A key that expires would outlast such a jump.
RENEW = f"""
local now = tonumber(redis.call('TIME')[1])
for _, name in ipairs(ARGV) do redis.call('ZADD', KEYS[1], now, name) end
redis.call('ZREMRANGEBYSCORE', KEYS[1], '-inf', now - {LEASE_SECONDS + 1})
redis.call('ZREMRANGEBYSCORE', KEYS[1], now + {LEASE_SECONDS + 1}, '+inf')
return now
"""


class Presence:
    """A name stays in it for as long as it is renewed within each lease."""

    def __init__(self, redis: Redis, key: str) -> None:
        self._redis = redis
        self._key = key

    def renew(self, *names: str) -> int:
        """Gives Redis's time."""
        return int(self._redis.eval(RENEW, 1, self._key, *names))

    def remove(self, name: str) -> None:
        self._redis.zrem(self._key, name)

    def names(self) -> set[str]:
        now = self._redis.time()[0]
        found = self._redis.zrangebyscore(self._key, now - LEASE_SECONDS, now + LEASE_SECONDS)
        return set(map(text, cast(list[bytes], found)))
