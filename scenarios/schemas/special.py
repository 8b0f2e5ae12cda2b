"""A ruleset's sections for the special and optional rules, as those rules declare them."""

from typing import Any

from marshmallow import Schema, fields

from riotact.engine.special.base import RuleType
from riotact.engine.special.catalogue import RULES
from riotact.scenarios.schemas.declared import camel_case, declared_schema
from riotact.scenarios.schemas.fields import each

# The sections of `standard@1`. No other may be required, or released rulesets would be invalid.
_REQUIRED = (
    *("barricades", "agitators", "molotovs", "night", "baton_rounds", "water_cannon"),
    *("active_denial", "hidden_setup", "mounted_police", "helicopters", "donut_wagon"),
    *("crowd_barriers", "disintegration"),
)

SECTIONS: dict[str, fields.Field[Any]] = {}
MEANINGS: dict[str, dict[str, str]] = {"Ruleset": {}}  # as in the glossary
_schemas: dict[str, type[Schema]] = {}  # by title, since rules may share one


def _add_section(rule: RuleType) -> None:
    required = rule.name in _REQUIRED
    if not required and any(field.required for field in rule.values.values()):
        raise TypeError(f"Each value of '{rule.name}' needs a default: released rulesets lack it.")
    title = rule.schema or camel_case(rule.name)
    schema = _schemas.setdefault(title, declared_schema(title, rule.values))
    meanings = {name: field.meaning for name, field in rule.values.items()}
    if MEANINGS.setdefault(title, meanings) != meanings:
        raise TypeError(f"The schema '{title}' of '{rule.name}' is that of other values.")
    MEANINGS["Ruleset"][rule.name] = rule.meaning
    SECTIONS[rule.name] = (
        each(schema, rule.stages, required=required)
        if rule.stages
        else fields.Nested(schema, required=required)
    )


for _rule in RULES:
    if _rule.values:
        _add_section(_rule)
