"""Checking a document without storing it."""

from riotact.scenarios.schemas.force import ForceSchema
from riotact.scenarios.schemas.ruleset import RulesetSchema
from riotact.scenarios.schemas.scenario import ScenarioSchema
from riotact.scenarios.unit_tables import read_force
from riotact.scenarios.validation import (
    Validation,
    validate_force,
    validate_ruleset,
    validate_scenario,
)
from riotact.service.api import examples
from riotact.service.api.call import CSV, Call
from riotact.service.api.routes import Access, Route, Section
from riotact.service.api.schemas.documents import (
    ForceQuery,
    ForceValidationSchema,
    RulesetValidationSchema,
    ValidationSchema,
)

section = Section(
    "Validation",
    "Every fault at once, with its line. No key is needed; with one, your own rulesets count too.",
)


@section.add(
    Route(
        "POST",
        "/scenarios/validate",
        ValidationSchema,
        access=Access.OPEN,
        body=ScenarioSchema,
        example=examples.SCENARIO,
    ),
    "validate_scenario",
)
def check_scenario(call: Call) -> Validation:
    """Check a scenario and count each side's points"""
    return validate_scenario(call.document, call.catalogue)


@section.add(
    Route(
        "POST",
        "/forces/validate",
        ForceValidationSchema,
        access=Access.OPEN,
        query=ForceQuery,
        body=ForceSchema,
        uploads=[CSV],
        example=examples.FORCE,
    ),
    "validate_force",
)
def check_force(call: Call) -> Validation:
    """Check a force and count its points

    One that names a `scenario` is checked as it would be if it were brought to it. The body may
    also be a CSV with a column `type`, and any of `count`, `equipment`, `id`, `at`, `hidden` and
    `aboard`.
    """
    given, table = call.query, read_force(call.body)
    checked = validate_force(table.document.with_fields(given), call.catalogue)
    return checked.also_warning(table.warnings)


@section.add(
    Route(
        "POST",
        "/rulesets/validate",
        RulesetValidationSchema,
        access=Access.OPEN,
        body=RulesetSchema,
    ),
    "validate_ruleset",
)
def check_ruleset(call: Call) -> Validation:
    """Check a ruleset"""
    return validate_ruleset(call.document, call.catalogue)
