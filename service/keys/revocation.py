"""Revoking a key, and then handing over or deleting what it owned.

Each is one small transaction that records what is to be done and sets a timer. `carry_on` does the
work a step at a time, and the timer has a worker finish whatever its caller did not.
"""

import math
import time
from dataclasses import replace
from functools import partial
from typing import Annotated, TypedDict

from redis.client import Pipeline

from riotact.data.annotations import OneOf, Timestamp
from riotact.errors import Rejected
from riotact.scenarios.faults import quoted
from riotact.service.keys.counts import Holdings
from riotact.service.keys.deletion import delete_all
from riotact.service.keys.handover import hand_over_all
from riotact.service.keys.holdings import holdings_of
from riotact.service.keys.pausing import pause_all
from riotact.service.store import Store
from riotact.service.store.catalogue import KINDS
from riotact.service.store.keys import ADMIN
from riotact.service.store.revoked_keys import RevokedKey, Status
from riotact.service.store.when_full import transact_even_if_full
from riotact.stamps import timestamp

KIND = "revoked"  # of its timer
SLICE_SECONDS = 2  # of work, before a request is answered or a worker lets other work through

# For each status that calls for work: that work, and the status that follows it.
WORK = {
    Status.PAUSING: (pause_all, Status.PAUSED),
    Status.HANDING_OVER: (hand_over_all, Status.HANDED_OVER),
    Status.DELETING: (delete_all, Status.DELETED),
}


class Renaming(TypedDict):
    kind: Annotated[str, OneOf(KINDS, closed=True)]
    was: Annotated[str, "An id that the heir had already."]
    id: str


class RevokedKeyView(TypedDict):
    id: str
    name: Annotated[str | None, "Null if release 0.1.0 revoked it."]
    status: Annotated[str, OneOf(list(Status))]
    revoked_at: Annotated[Timestamp | None, "Likewise."]
    owns: Annotated[Holdings, "What is left."]
    heir: Annotated[str | None, "The key that is given what it owned."]
    renamed: Annotated[list[Renaming], "The documents that the heir has under new ids."]


class KeyRefused(Rejected):
    """It cannot be done to that key."""


def revoke(store: Store, key_id: str) -> None:
    """End a key and its tokens. For one that is revoked already, look again for what to pause."""

    def change(pipe: Pipeline) -> None:
        live, key = store.keys.watch(pipe, key_id), store.revoked_keys.watch(pipe, key_id)
        if live and live.admin:
            raise KeyRefused("admin_key", "The admin key cannot be revoked. Rotate it instead.")
        if live:
            key = RevokedKey(key_id, Status.PAUSING, live.name, time.time(), store.clock.reached())
            store.keys.revoke(pipe, live)
            _begin(store, pipe, key)
        elif key is None:
            raise _unknown(key_id)
        elif key.status in (Status.UNPAUSED, Status.PAUSED):
            pipe.multi()
            _begin(store, pipe, replace(key, status=Status.PAUSING))

    transact_even_if_full(store.redis, change)


def hand_over(store: Store, key_id: str, heir: str) -> None:
    transact_even_if_full(store.redis, partial(_dispose, store, key_id, Status.HANDING_OVER, heir))


def delete(store: Store, key_id: str) -> None:
    transact_even_if_full(store.redis, partial(_dispose, store, key_id, Status.DELETING, None))


def carry_on(store: Store, key_id: str, seconds: float = math.inf) -> None:
    """Do the work that is due for a key, and after so many seconds leave the rest to a worker."""
    revoked, until = store.revoked_keys, time.monotonic() + seconds

    def leave_to_worker(pipe: Pipeline) -> None:
        pipe.multi()
        store.timers.fire(pipe, KIND, key_id, ADMIN, urgent=False)

    def conclude(done: Status, pipe: Pipeline) -> None:
        if (key := revoked.watch(pipe, key_id)) and key.status is done:
            pipe.multi()
            revoked.put(pipe, replace(key, status=WORK[done][1]))
            store.timers.clear(pipe, KIND, key_id)

    while (key := revoked.get(key_id)) and key.status in WORK:
        for _ in WORK[key.status][0](store, key):
            if time.monotonic() > until:
                transact_even_if_full(store.redis, leave_to_worker)
                return
        transact_even_if_full(store.redis, partial(conclude, key.status))


def run_slice(store: Store, key_id: str) -> None:
    carry_on(store, key_id, SLICE_SECONDS)


def is_unfinished(store: Store, key_id: str) -> bool:
    key = store.revoked_keys.get(key_id)
    return key is not None and key.status in WORK


def find(store: Store, key_id: str) -> RevokedKey:
    if key := store.revoked_keys.get(key_id):
        return key
    if store.keys.get(key_id):
        raise KeyRefused("not_revoked", f"{key_id} is in use. It would have to be revoked first.")
    raise _unknown(key_id)


def to_json(store: Store, key: RevokedKey) -> RevokedKeyView:
    return {
        "id": key.id,
        "name": key.name,
        "status": key.status.value,
        "revoked_at": timestamp(key.revoked_at) if key.revoked_at else None,
        "owns": holdings_of(store, key.id),
        "heir": key.heir,
        "renamed": [
            {"kind": kind, "was": was, "id": now}
            for kind, ids in key.renamed.items()
            for was, now in ids.items()
        ],
    }


def _dispose(store: Store, key_id: str, status: Status, heir: str | None, pipe: Pipeline) -> None:
    """Begin a handover or a deletion. Once begun it never turns into the other, or a tournament
    could end up in halves."""
    store.revoked_keys.watch(pipe, key_id)
    key = find(store, key_id)
    under_way = key.status in (Status.HANDING_OVER, Status.DELETING)
    ended = key.status in (Status.HANDED_OVER, Status.DELETED)
    # A request that the key had under way as it was revoked may have stored something since.
    if under_way or (ended and not holdings_of(store, key_id)["stored_bytes"]):
        if key.heir == heir:
            return
        fate = f"handed over to {key.heir}" if key.heir else "deleted"
        message = f"What {key_id} owned {'is being' if under_way else 'has been'} {fate}."
        raise KeyRefused("already_settled", message)
    if giver := store.revoked_keys.giving_to(key_id):
        message = f"{key_id} is still being given what {giver.id} owned. Try again after that."
        raise KeyRefused("handover_unfinished", message)
    if heir is not None and store.keys.get(heir) is None:
        raise KeyRefused("unknown_heir", f"No key in use has the id {quoted(heir)}.")
    pipe.multi()
    _begin(store, pipe, replace(key, status=status, heir=heir))


def _begin(store: Store, pipe: Pipeline, key: RevokedKey) -> None:
    store.revoked_keys.put(pipe, key)
    store.timers.set(pipe, KIND, key.id, ADMIN, store.clock.read().play_time + SLICE_SECONDS)


def _unknown(key_id: str) -> KeyRefused:
    return KeyRefused("not_found", f"There is no key {quoted(key_id)}.")
