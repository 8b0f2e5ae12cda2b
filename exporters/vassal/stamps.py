"""The stamp that says which game, side and moment a saved game stands for.

It is a global property, so VASSAL copies it into every save and log that a player makes.
"""

import hashlib
from dataclasses import asdict, dataclass, fields
from urllib.parse import parse_qsl, urlencode

from engine.plain import Json

STAMP = "Stamp"


@dataclass(frozen=True)
class Stamp:
    """`game` and `side` are empty in a module's set-ups, which serve any game and any side."""

    scenario: str = ""
    game: str = ""
    side: str = ""
    turn: str = ""
    position: str = ""

    def written(self) -> str:
        return urlencode(asdict(self))

    @classmethod
    def read(cls, written: str) -> "Stamp":
        values = dict(parse_qsl(written[:2000]))
        return cls(**{field.name: values.get(field.name, "") for field in fields(cls)})


def position_digest(state: Json, side: str) -> str:
    """Without a side, of what every side sees, so that one set-up serves them all."""
    units = [
        [unit[key] for key in ("id", "at", "suppressed", "wia", "kia")]
        + [unit.get("fired", False), unit.get("moved", False)]
        for unit in state["units"]
        if not unit.get("hidden") or unit["side"] == side
    ]
    markers = [(marker["type"], marker["at"]) for marker in state["markers"]]
    levels = [side["engagement_level"] for side in state["sides"]]
    facts = [state["turn"], state["phase"], state["awaiting"], units, markers, levels]
    return hashlib.sha256(ascii(facts).encode()).hexdigest()[:12]
