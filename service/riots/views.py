"""What a riot's owner and seats are shown of it."""

from typing import TypedDict

from riotact.engine.plain import Json
from riotact.records.riots.adjudication import rule_on
from riotact.scenarios.commitment import hash_of
from riotact.scenarios.reader import Document
from riotact.service.store import Store
from riotact.service.store.riots import StoredRiot
from riotact.stamps import timestamp

Seats = dict[str, Json]  # each seat's token, without its secret


class RiotListing(TypedDict):
    id: str
    name: str | None
    status: str
    created_at: str
    result: Json | None  # as it was ruled, whatever a later release makes of the record


class Restore(TypedDict):
    after_rolls: int
    seed_hash: str


class _Extras(TypedDict, total=False):
    next_roll: Json
    unused_rolls: list[int]
    divergence: Json
    tokens: dict[str, str]  # each seat's secret, when the riot is started


class RiotView(RiotListing, _Extras):
    state: Json
    events: list[Json]
    refusals: list[Json]
    record: Json | None
    seats: Seats
    seed_hash: str | None
    restores: list[Restore]


def listing(riot: StoredRiot) -> RiotListing:
    return {
        "id": riot.id,
        "name": riot.record.get("name"),
        "status": riot.status,
        "created_at": timestamp(riot.created_at),
        "result": riot.result,
    }


def seats_of(store: Store, riot: StoredRiot) -> Seats:
    tokens = store.tokens.many(list(riot.seats.values()))
    return {token.role: token.to_json() for token in tokens.values()}


def replayed(riot: StoredRiot, seats: Seats, after: int) -> RiotView:
    return view(riot, rule_on(riot.record, Document(None)), seats, after)


def view(riot: StoredRiot, ruling: Json, seats: Seats, after: int = 0) -> RiotView:
    """A riot as it stands, without its first `after` events. Whoever knew the seed could see the
    rolls ahead, so the record waits for the end."""
    seed = riot.record["dice"].get("seed")
    extras: _Extras = {}
    for name in ("next_roll", "unused_rolls", "divergence"):
        if name in ruling:
            extras[name] = ruling[name]
    return {
        **listing(riot),
        "state": ruling["state"],
        "events": ruling["events"][after:],
        "refusals": ruling["refusals"],
        "record": None if seed and riot.status != "finished" else riot.record,
        **extras,
        "seats": seats,
        "seed_hash": seed and hash_of(seed),
        "restores": [
            {"after_rolls": each["after_rolls"], "seed_hash": hash_of(each["seed"])}
            for each in riot.record["dice"].get("restores", [])
        ],
    }
