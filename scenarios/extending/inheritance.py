"""Laying one ruleset over another.

Mappings merge, at any depth, and anything else replaces what it finds. So does a whole table, since
rows left over from a table of another shape would be a trap.
"""

import json
from collections.abc import Iterator, Mapping
from contextlib import suppress
from typing import Any

from marshmallow import ValidationError, fields

from riotact.engine.budget import spend
from riotact.engine.plain import Json
from riotact.scenarios.faults import Path
from riotact.scenarios.findings import ValidationContext, unknown
from riotact.scenarios.forces import tally
from riotact.scenarios.schemas.fields import Keyed, normal_id
from riotact.scenarios.schemas.ruleset import DIRECTIONS, RulesetSchema

_LABELS = ("format", "id", "name", "description")  # never inherited
_RULESET = fields.Nested(RulesetSchema)


class Heir:
    """A ruleset in the making. Its `data` has yet to be checked."""

    def __init__(self, base: Json | None) -> None:
        self.base = base or {}
        text = json.dumps({key: self.base[key] for key in self.base if key not in _LABELS})
        spend(len(text))
        self.data: Json = json.loads(text)
        self._touched: set[Path] = set()
        if base:
            self.data["name"] = f"{base['name'].removesuffix(', amended')[:190]}, amended"

    def remove(self, path: str, context: ValidationContext) -> None:
        """A path such as `units/tank`."""
        keys = [normal_id(key) for key in path.strip("/").split("/")]
        part: Any = self.base
        for depth, key in enumerate(keys):
            if not isinstance(part, dict):
                message = f"{'/'.join(keys[:depth])} can only be removed or replaced whole."
                return context.error("invalid_value", message)
            if key not in part:
                return context.error("not_inherited", unknown("inherited entry", key, part))
            part = part[key]
        return self.drop(*keys)

    def drop(self, *path: str) -> None:
        part = self.data
        for key in path[:-1]:
            part = part.get(key, {})
        part.pop(path[-1], None)

    def override(self, written: Mapping[str, Any]) -> None:
        own = {key: value for key, value in written.items() if key not in DIRECTIONS}
        self.data = self._merged(self.data, own, _RULESET, ())

    def prune(self) -> list[str]:
        """Clear what it inherits of the unit types and equipment that are gone. Gives the packages
        that had to go too."""
        gone = _goods(self.base) - _goods(self.data)
        lost = []
        for name, package in self.base.get("packages", {}).items():
            if self._inherits("packages", name, "units") and gone & set(tally(package["units"])):
                lost.append(name)
                self.drop("packages", name)
        for name in self.base.get("equipment", {}):
            if self._inherits("equipment", name, "carriers"):
                item = self.data["equipment"][name]
                item["carriers"] = [each for each in item["carriers"] if each not in gone]
        if self._inherits("composition"):
            for rule in self.data["composition"]:
                rule["of"] = [each for each in rule["of"] if each not in gone]
            self.data["composition"] = [rule for rule in self.data["composition"] if rule["of"]]
        return lost

    def inherited(self) -> list[Path]:
        """The largest parts in which it has set nothing."""
        rules = {key: value for key, value in self.base.items() if key not in _LABELS}
        return list(self._untouched(rules, self.data, ()))

    def _inherits(self, *path: str) -> bool:
        part: Any = self.data
        for key in path:
            part = part.get(key) if isinstance(part, dict) else None
        return part is not None and path not in self._touched

    def _untouched(self, base: Json, data: Json, path: Path) -> Iterator[Path]:
        for key, value in base.items():
            if key in data and (*path, key) not in self._touched:
                yield (*path, key)
            elif isinstance(value, dict) and isinstance(data.get(key), dict):
                yield from self._untouched(value, data[key], (*path, key))

    def _merged(self, old: Any, new: Any, field: fields.Field[Any] | None, path: Path) -> Any:
        spend(5)
        self._touched.add(path)
        if not isinstance(new, Mapping) or not isinstance(field, fields.Nested | Keyed):
            return new
        merged = dict(old) if isinstance(old, dict) and not _is_whole_table(new, path) else {}
        seen = set()
        for written, value in new.items():
            if value is not None:
                key, inner = _part(field, written)
                key = f"{written} " if key in seen else key  # kept apart, for the schema to refuse
                seen.add(key)
                merged[key] = self._merged(merged.get(key), value, inner, (*path, key))
        return merged


def _part(field: fields.Nested | Keyed, written: Any) -> tuple[str, fields.Field[Any] | None]:
    """A key as the schema will spell it, and the field that it leads to."""
    if isinstance(field, fields.Nested):
        return str(written), field.schema.fields.get(written)
    assert field.key_field
    with suppress(ValidationError):
        written = field.key_field.deserialize(written)
    return str(written), field.value_field


def _is_whole_table(written: Mapping[str, Any], path: Path) -> bool:
    if path in (("fire", "table"), ("shock", "table")):
        return written.get("strengths") is not None and written.get("rolls") is not None
    return path[:1] == ("riot",) and len(path) == 3 and path[2] in ("size", "guards")


def _goods(ruleset: Json) -> set[str]:
    parts = [ruleset.get("units"), ruleset.get("equipment")]
    return {name for part in parts if isinstance(part, dict) for name in part}
