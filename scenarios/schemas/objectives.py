"""Objectives (rule 10.5)."""

from marshmallow import Schema

from riotact.data.scenarios import ObjectiveData
from riotact.scenarios.schemas.fields import (
    Strict,
)
from riotact.scenarios.schemas.typed import field_of

_ALWAYS_OPTIONAL = ("of", "units", "when")


class _Objective(Strict):
    """The glossary explains every kind's fields under this name."""


def _schema(kind: str, names: list[str]) -> type[Schema]:
    optional = (*_ALWAYS_OPTIONAL, "vp") if kind == "eliminate" else _ALWAYS_OPTIONAL
    made = {name: field_of(ObjectiveData, name, required=name not in optional) for name in names}
    return _Objective.from_dict(made, name=f"{kind.title()}ObjectiveSchema")


_FIELDS = {
    "eliminate": ["units", "of", "side", "kind", "vp"],
    "hold": ["units", "side", "kind", "zone", "vp", "when"],
    "clear": ["of", "units", "side", "kind", "zone", "vp", "when"],
    "enter": ["units", "side", "kind", "zone", "vp"],
    "deny": ["of", "units", "side", "kind", "zone", "vp"],
    "exit": ["units", "side", "kind", "vp"],
    "protect": ["side", "kind", "unit", "vp"],
    "destroy": ["side", "kind", "unit", "vp"],
    "casualties": ["of", "side", "kind", "vp"],
    "share": ["of", "side", "kind", "percent"],
}
OBJECTIVE_SCHEMAS = {kind: _schema(kind, names) for kind, names in _FIELDS.items()}
