"""The words of the notation. Those of an order follow from its schema."""

from collections.abc import Mapping
from typing import Any

from marshmallow import fields

from riotact.scenarios.schemas.fields import BoundedList, Choice, Flag, Id, SquareName, Text
from riotact.scenarios.schemas.orders import ORDER_SCHEMAS

Field = fields.Field[Any]

# By type of order: the fields that a line gives, but for its side and its bot.
FIELDS: dict[str, dict[str, Field]] = {
    kind: {
        name: field
        for name, field in schema().load_fields.items()
        if name not in ("side", "type", "bot")
    }
    for kind, schema in ORDER_SCHEMAS.items()
}
END = "end"


def _inflected(kind: str) -> list[str]:
    """`pull_down`, `pulls_down`, and for those who leave out the space, `pulldown`."""
    verb, gap, rest = kind.partition("_")
    return [verb + rest, *(verb + ending + gap + rest for ending in ("", "s", "es"))]


VERBS = {
    **dict.fromkeys([END, "ends", "end_of_turn", "pass", "passes"], "end_turn"),
    **{form: kind for kind in FIELDS for form in _inflected(kind)},
    **{kind: kind for kind in FIELDS},
}
FILLERS = ("to", "at", "on", "in", "into", "from", "via", "is", "and", "with")

# What a checkpoint, or an amendment, may say of a unit.
STATES: Mapping[str, tuple[str, bool]] = {
    "suppressed": ("suppressed", True),
    "steady": ("suppressed", False),
    "unsuppressed": ("suppressed", False),
    "not_suppressed": ("suppressed", False),
    "off_map": ("off_map", True),
    "off_the_map": ("off_map", True),
    "off": ("off_map", True),
    "eliminated": ("eliminated", True),
    "alive": ("eliminated", False),
    "not_eliminated": ("eliminated", False),
}
CLEAR = "clear"


def form_of(kind: str) -> str:
    """How an order is written: `UNIT fire TARGET`."""
    if kind == "move":
        return "UNIT SQUARE ..."
    given = FIELDS[kind]
    actor = "SIDE" if "unit" not in given else "UNIT" if given["unit"].required else "SIDE or UNIT"
    parts = [_placeholder(name, field) for name, field in given.items() if name != "unit"]
    return END if kind == "end_turn" else " ".join([actor, spaced(kind), *parts])


def _placeholder(name: str, field: Field) -> str:
    if isinstance(field, Flag):
        text = spaced(name)
    elif isinstance(field, SquareName):
        text = "SQUARE"
    elif isinstance(field, Choice):
        few = len(field.values) <= 3
        text = f"{spaced(name)} {'|'.join(field.values) if few else field.values[0] + '|...'}"
    elif isinstance(field, Text):
        text = f'"{name.upper()}"'
    else:
        text = name.upper() if isinstance(field, Id | BoundedList) else f"{spaced(name)} N"
    return text if field.required else f"[{text}]"


def spaced(name: str) -> str:
    return name.replace("_", " ")
