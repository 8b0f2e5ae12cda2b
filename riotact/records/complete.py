"""Writing up a game that was played here as a complete record."""

from typing import NotRequired, TypedDict, final

from riotact.data.records import Claims, DiceData, OrderData, Record
from riotact.data.scenarios import ResolvedScenario
from riotact.engine.model.dice import SEEDED_SCHEME
from riotact.scenarios.claims import trail_of
from riotact.scenarios.schemas.fields import FORMAT


@final
class OrderEntry(TypedDict):
    """An order in a game's log."""

    order: OrderData
    mark: int  # the game's fingerprint after it
    ends_day: NotRequired[bool]


def complete_record(
    name: str, scenario: ResolvedScenario, dice: DiceData, entries: list[OrderEntry], end: Claims
) -> Record:
    """The record that replays a log. `end` has the `rules_version` and the `digest`."""
    record: Record = {
        "format": FORMAT,
        "name": name,
        "scenario": scenario,
        "dice": {"seed": dice["seed"], "scheme": SEEDED_SCHEME, **dice},
        "on_illegal": "stop",
        "orders": [entry["order"] for entry in entries],
        "finish": "stop",
        "rules_version": end["rules_version"],
        "digest": end["digest"],
    }
    if trail := trail_of(entry["mark"] for entry in entries):
        record["trail"] = trail
    return record
