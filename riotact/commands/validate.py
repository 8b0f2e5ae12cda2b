"""`riotact validate`."""

from textwrap import wrap
from typing import Annotated

import typer

from engine.plain import Json, counted
from riotact.commands.options import AsJson, RulesetFile, swapped_ruleset
from riotact.sources import open_source
from riotact.terminal import print_json, say, show_faults
from scenarios.faults import UnreadableDocument
from scenarios.validation import Validation, kind_of, validate_any


def validate(
    files: Annotated[
        list[str], typer.Argument(metavar="FILE...", help="Or a library scenario's id.")
    ],
    ruleset: RulesetFile = None,
    as_json: AsJson = False,
) -> None:
    """Check scenarios, forces, rulesets, records, positions or riots. Exits 1 if one is invalid."""
    rules = swapped_ruleset(ruleset)
    all_valid = True
    for name in files:
        try:
            document = open_source(name)
            kind, validation = kind_of(document), validate_any(document, ruleset=rules)
        except UnreadableDocument as error:
            kind, validation = "document", Validation(error.faults, [], {}, {})
        all_valid &= validation.valid
        if as_json:
            print_json(validation.to_json())
        else:
            _show(name, kind, validation)
    raise typer.Exit(0 if all_valid else 1)


def _show(name: str, kind: str, validation: Validation) -> None:
    show_faults(name, validation.errors, "error")
    show_faults(name, validation.warnings, "warning")
    if validation.valid:
        say(f"{name}: a valid {kind}", "bold green")
    else:
        say(
            f"{name}: an invalid {kind}, with {counted(len(validation.errors), 'error')}",
            "bold red",
        )
    for side, points in (
        {"force": validation.points} if kind == "force" else validation.points
    ).items():
        _show_points(side, points)
    if validation.valid and validation.inherited:
        _show_inherited(validation.inherited)


def _show_inherited(pointers: list[str]) -> None:
    """A line for each part in which it has set something."""
    parts: dict[str, list[str]] = {}
    for pointer in pointers:
        parent, _, name = pointer.rpartition("/")
        parts.setdefault(parent.removeprefix("/"), []).append(name)
    say("  Still inherited:", "bold")
    for parent, names in sorted(parts.items()):
        line = f"{'of ' + parent if parent else 'all of'}: {', '.join(names)}"
        for part in wrap(line, 96, initial_indent=" " * 4, subsequent_indent=" " * 8):
            say(part)


def _show_points(side: str, points: Json) -> None:
    limit = "points, with no limit" if points["limit"] is None else f"of {points['limit']} points"
    say(f"  {side}: {points['total']} {limit}", "bold")
    for item in points["items"]:
        say(f"  {item['points']:>6}  {item['count']} x {item['name']} at {item['each']}")
