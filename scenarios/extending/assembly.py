"""Putting a ruleset together from what it `extends`, its `units_csv` and its own values."""

from collections.abc import Mapping
from dataclasses import dataclass, replace

from riotact.engine.plain import Json, listed
from riotact.scenarios.extending.inheritance import Heir
from riotact.scenarios.faults import InvalidDocument, pointer, quoted
from riotact.scenarios.findings import ValidationContext
from riotact.scenarios.reader import Include
from riotact.scenarios.schemas.fields import normal_id
from riotact.scenarios.schemas.ruleset import DIRECTIONS, RulesetSchema
from riotact.scenarios.unit_tables import NONE, TableFile, read_unit_types

_DIRECTIONS = RulesetSchema(only=list(DIRECTIONS))


@dataclass(frozen=True)
class Assembly:
    context: ValidationContext  # of the whole, unchecked; a fault is still traced to its own text
    inherited: list[str]


def directions(context: ValidationContext) -> Json:
    """Those that a ruleset has and that are well formed."""
    written = context.document.data
    given = {key: written.get(key) for key in DIRECTIONS} if isinstance(written, Mapping) else {}
    return context.findings.at(replace(context.document, data=given)).load(_DIRECTIONS)


def assemble(context: ValidationContext, given: Json, base: Json | None) -> Assembly | None:
    """None if its table of units cannot be read."""
    document, heir = context.document, Heir(base)
    if "remove" in given and base is None:
        (context / "remove").error("invalid_value", "Only a ruleset that 'extends' can 'remove'.")
    for index, path in enumerate(given.get("remove", []) if base else []):
        if path is not None:
            heir.remove(path, context / "remove" / index)
    includes = _take_table(context, heir) if "units_csv" in given else []
    if includes is None:
        return None
    heir.override(document.data)
    if lost := heir.prune():
        message = f"These packages go too, since they have what was removed: {listed(lost)}."
        (context / "remove").warn("packages_removed", message)

    inherited = heir.inherited()
    source = f"what is inherited from {heir.base.get('id') or heir.base.get('name')}"
    named_at = (*document.path, "extends")
    includes += [Include((*document.path, *path), source, named_at) for path in inherited]
    whole = replace(document, data=heir.data, includes=(*document.includes, *includes))
    return Assembly(context.findings.at(whole), [pointer(path) for path in inherited])


def _take_table(context: ValidationContext, heir: Heir) -> list[Include] | None:
    at = context / "units_csv"
    text = at.document.data
    name = getattr(text, "name", TableFile.name)
    if not isinstance(text, TableFile) and "\n" not in str(text).strip():
        message = (
            f"Give the table's text here, headings and rows, and not {quoted(text)}. "
            "Only the command line reads a file by its name."
        )
        at.error("no_file", message)
        return None
    try:
        listing = read_unit_types(text)
    except InvalidDocument as error:
        context.findings.errors += [at.document.relay(fault, name) for fault in error.faults]
        return None
    context.findings.warnings += [at.document.relay(fault, name) for fault in listing.warnings]

    written = (context / "units").document.data
    taken = set(map(normal_id, written)) if isinstance(written, Mapping) else set()
    units, includes = {}, []
    for index, cells in enumerate(listing.document.data["units"]):
        row = listing.document.child("units", index)
        unit = normal_id(cells.pop("id", ""))
        if not unit or unit in taken:
            code = "duplicate_id" if unit else "missing_field"
            message = f"{quoted(unit)} is given twice." if unit else "This row has no id."
            context.findings.errors.append(at.document.relay(row.fault(code, message), name))
            continue
        taken.add(unit)
        for field in [field for field, cell in cells.items() if cell in NONE]:
            heir.drop("units", unit, field)
        units[unit] = {field: cell for field, cell in cells.items() if cell not in NONE}
        path = (*context.document.path, "units", unit)
        includes.append(Include(path, name, at.document.path, row))
    heir.override({"units": units})
    return includes
