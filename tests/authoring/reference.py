"""The tables of fields in docs/designing.md. To print them: python -m tests.authoring.reference"""

from marshmallow import fields

from scenarios.authoring.json_schemas import meaning
from scenarios.schemas.force import ForceSchema
from scenarios.schemas.objectives import OBJECTIVE_SCHEMAS
from scenarios.schemas.record import DoctrineSchema
from scenarios.schemas.ruleset import RulesetSchema
from scenarios.schemas.scenario import ScenarioSchema

# These have a table of their own, or another page.
APART = {"sides", "force", "days", "map", "start", "riot", "units"}


def _inner(field):
    field = getattr(field, "inner", None) or getattr(field, "value_field", None) or field
    return field.schema if isinstance(field, fields.Nested) else None


def _label(schema, name):
    return f"**`{name}`**" if schema.fields[name].required else f"`{name}`"


def _text(schema, name, depth=0):
    text, inner = meaning(schema, name), _inner(schema.fields[name])
    assert text, f"{type(schema).__name__}.{name} has no meaning in the glossary"
    if inner is None or name in APART:
        return text
    indent = "<br>" + "&emsp;" * (depth + 1)
    parts = [f"{_label(inner, part)}: {_text(inner, part, depth + 1)}" for part in inner.fields]
    return indent.join([text, *parts])


def _table(rows):
    return "| Field | |\n|---|---|\n" + "".join(f"| {name} | {text} |\n" for name, text in rows)


def _fields(schema):
    return _table((_label(schema, name), _text(schema, name)) for name in schema.fields)


def _objectives():
    kinds = {kind: schema() for kind, schema in OBJECTIVE_SCHEMAS.items()}
    rows = []
    for name in dict.fromkeys(name for schema in kinds.values() for name in schema.fields):
        having = [kind for kind, schema in kinds.items() if name in schema.fields]
        where = "" if len(having) == len(kinds) else f" In {', '.join(having)}."
        needed = all(kinds[kind].fields[name].required for kind in having)
        rows.append(
            (f"**`{name}`**" if needed else f"`{name}`", meaning(kinds[having[0]], name) + where)
        )
    return _table(rows)


def tables():
    scenario, force, ruleset = ScenarioSchema(), ForceSchema(), RulesetSchema()
    return {
        "Scenario": _fields(scenario),
        "Map": _fields(_inner(scenario.fields["map"])),
        "Side": _fields(_inner(scenario.fields["sides"])),
        "Objective": _objectives(),
        "Day": _fields(_inner(scenario.fields["days"])),
        "Force": _fields(force),
        "Unit of a force": _fields(_inner(force.fields["units"])),
        "Doctrine": _fields(DoctrineSchema()),
        "Ruleset": _fields(ruleset),
        "Unit type": _fields(_inner(ruleset.fields["units"])),
    }


if __name__ == "__main__":
    print("\n".join(f"### {title}\n\n{table}" for title, table in tables().items()), end="")
