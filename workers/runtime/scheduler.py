"""How one worker shares itself among the keys. Nothing here touches Redis or a process.

A worker waits for a horse for one slice. A horse that needs longer goes on in the background, at a
lower priority, while the worker takes the next ticket. So no work is interrupted, and none holds up
other work for more than a slice.
"""

import time
from collections import Counter
from collections.abc import Sequence

from rq import Queue

from riotact.service.store.job import CHUNK_SECONDS
from riotact.service.store.queues import is_urgent
from riotact.workers.runtime.horse import Horse

SLICE_SECONDS = 1.5 * CHUNK_SECONDS
HORSES_A_QUEUE = 4  # so that a key's one slow job does not hold up its other work
# Each takes memory. Beyond this many, a queue that has none may still start one, for short work.
LONG_HORSES = 16
SHORT_SECONDS = 5


class Scheduler:
    def __init__(self) -> None:
        self._served: dict[str, float] = {}  # when each queue last was
        self._urgent_seconds = 0.0  # since other work last had a turn

    def order(self, queues: Sequence[Queue], horses: Sequence[Horse]) -> list[Queue]:
        """Those to take a ticket from, the first choice first. Urgent ones lead until they have had
        a slice, and among equals the one that has waited longest."""
        running = Counter(horse.queue.name for horse in horses)
        most = HORSES_A_QUEUE if len(horses) < LONG_HORSES else 1
        urgent_first = self._urgent_seconds < SLICE_SECONDS
        return sorted(
            (queue for queue in queues if running[queue.name] < most),
            key=lambda queue: (is_urgent(queue) != urgent_first, self._served.get(queue.name, 0)),
        )

    def record_turn(self, queue: Queue, seconds: float) -> None:
        """A queue has had a turn of so long."""
        self._served[queue.name] = time.monotonic()
        self._urgent_seconds = self._urgent_seconds + seconds if is_urgent(queue) else 0


def one_too_many(horses: Sequence[Horse]) -> Horse | None:
    """The horse to give up, if too many are long: the latest of the queue that has most."""
    long = [horse for horse in horses if horse.age > SHORT_SECONDS]
    if len(long) <= LONG_HORSES:
        return None
    running = Counter(horse.queue.name for horse in long)
    return max(long, key=lambda it: (not is_urgent(it.queue), running[it.queue.name], it.started))
