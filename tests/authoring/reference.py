"""The tables of fields in docs/designing.md. To print them: python -m tests.authoring.reference"""

from marshmallow import fields

from riotact.scenarios.authoring.json_schemas import meaning
from riotact.scenarios.schemas.force import ForceSchema
from riotact.scenarios.schemas.objectives import OBJECTIVE_SCHEMAS
from riotact.scenarios.schemas.ruleset import RulesetSchema
from riotact.scenarios.schemas.scenario import ScenarioSchema

# These have a table of their own, or another page.
APART = {"sides", "force", "days", "map", "start", "riot", "units"}


def _inner(field):
    field = getattr(field, "inner", None) or getattr(field, "value_field", None) or field
    return field.schema if isinstance(field, fields.Nested) else None


def _label(name, required):
    return f"**`{name}`**" if required else f"`{name}`"


def _rows(schema, within=""):
    for name, field in schema.fields.items():
        text, inner = meaning(schema, name), _inner(field)
        assert text, f"{type(schema).__name__}.{name} has no meaning in the glossary"
        yield _label(within + name, field.required), text
        if inner and name not in APART:
            yield from _rows(inner, f"{within}{name}.")


def _table(rows):
    lines = "".join(f"| {name} | {text} |\n" for name, text in rows)
    return "| Field | Meaning |\n|---|---|\n" + lines


def _fields(schema):
    return _table(_rows(schema))


def _objectives():
    kinds = {kind: schema() for kind, schema in OBJECTIVE_SCHEMAS.items()}
    rows = []
    names = [name for schema in kinds.values() for name in schema.fields]
    for name in dict.fromkeys(["side", "kind", *names]):
        having = [kind for kind, schema in kinds.items() if name in schema.fields]
        where = "" if len(having) == len(kinds) else f" Kinds: {', '.join(having)}."
        needed = all(kinds[kind].fields[name].required for kind in having)
        rows.append((_label(name, needed), meaning(kinds[having[0]], name) + where))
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
        "Ruleset": _fields(ruleset),
        "Unit type": _fields(_inner(ruleset.fields["units"])),
    }


if __name__ == "__main__":
    print("\n".join(f"### {title}\n\n{table}" for title, table in tables().items()), end="")
