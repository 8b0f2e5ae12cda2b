"""Writing up a game that was played here as a complete record."""

from engine.dice import SEEDED_SCHEME
from engine.plain import Json
from scenarios.schemas.fields import FORMAT


def complete_record(name: str, scenario: Json, dice: Json, entries: list[Json], end: Json) -> Json:
    """Each entry has an `order` and the `mark` after it. `end` is the `rules_version` and the
    `digest`."""
    trail = "".join(f"{entry['mark']:04x}" for entry in entries)
    return {
        "format": FORMAT,
        "name": name,
        "scenario": scenario,
        "dice": {"seed": dice["seed"], "scheme": SEEDED_SCHEME} | dice,
        "on_illegal": "stop",
        "orders": [entry["order"] for entry in entries],
        "finish": "stop",
        **end,
        **({"trail": trail} if trail else {}),
    }
