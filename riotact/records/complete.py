"""Writing up a game that was played here as a complete record."""

from riotact.engine.model.dice import SEEDED_SCHEME
from riotact.engine.plain import Json
from riotact.scenarios.claims import trail_of
from riotact.scenarios.schemas.fields import FORMAT


def complete_record(name: str, scenario: Json, dice: Json, entries: list[Json], end: Json) -> Json:
    """Each entry has an `order` and the `mark` after it. `end` is the `rules_version` and the
    `digest`."""
    return {
        "format": FORMAT,
        "name": name,
        "scenario": scenario,
        "dice": {"seed": dice["seed"], "scheme": SEEDED_SCHEME} | dice,
        "on_illegal": "stop",
        "orders": [entry["order"] for entry in entries],
        "finish": "stop",
        **end,
        **trail_of(entry["mark"] for entry in entries),
    }
