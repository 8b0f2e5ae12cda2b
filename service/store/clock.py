"""Play time: the clock that every deadline is stored in. It runs only while players can move.

It is Unix time less the seconds that were lost. The server sends a heartbeat while it takes moves,
and any gap between two heartbeats is lost, whether the server was down, the store took no writes,
the data lay in a backup or the system clock jumped. So no deadline is ever rewritten.
"""

import math
import time
from dataclasses import dataclass

from redis import Redis
from redis.client import Pipeline

from riotact.stamps import timestamp

CLOCK = "riotact:clock"  # `beat`, the last one's Unix time; `lost`; `reached`, in play time
HEARTBEAT_SECONDS = 0.5
LONGEST_GAP = 2  # between heartbeats that are only late

# Rounding up keeps `lost` whole, and errs on the players' side.
BEAT = f"""
local now = tonumber(ARGV[2])
local beat, lost, reached = unpack(redis.call('HMGET', KEYS[1], 'beat', 'lost', 'reached'))
if not beat then
  lost, reached = 0, now
elseif ARGV[1] == '0' or math.abs(now - beat) > {LONGEST_GAP} then
  lost = math.ceil(now - reached)
end
redis.call('HSET', KEYS[1], 'beat', now, 'lost', lost, 'reached', math.max(reached, now - lost))
"""


@dataclass(frozen=True)
class ClockReading:
    unix_time: float
    lost: int

    @property
    def play_time(self) -> float:
        return self.unix_time - self.lost

    def date_of(self, deadline: float) -> str:
        """When a deadline falls, if no more time is lost."""
        return timestamp(deadline + self.lost)


class PlayClock:
    def __init__(self, redis: Redis) -> None:
        self._redis = redis

    def read(self) -> ClockReading:
        stored, now = self._redis.hmget(CLOCK, ["beat", "lost", "reached"]), time.time()
        beat, lost, reached = (float(each or 0) for each in stored)
        running = not reached or abs(now - beat) <= LONGEST_GAP
        return ClockReading(now, int(lost) if running else math.ceil(now - reached))

    def reached(self) -> float:
        """The play time of the last heartbeat. The server may have died since, so only a deadline
        up to then is sure to have been missed."""
        return float(self._redis.hget(CLOCK, "reached") or 0)

    def beat(self, unbroken: bool) -> None:
        """Say that players can move now and, if `unbroken`, could since the last heartbeat."""
        self._redis.eval(BEAT, 1, CLOCK, int(unbroken), time.time())


def set_stopped_at(pipe: Pipeline, unix_time: float) -> None:
    """Give a clock to a store whose deadlines are in Unix time."""
    pipe.hset(CLOCK, mapping={"beat": 0, "lost": 0, "reached": unix_time})
