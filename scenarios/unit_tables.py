"""A ruleset's unit types, and a force's units, as CSV."""

import re
from collections.abc import Sequence
from dataclasses import replace

from riotact.data import limits
from riotact.data.rulesets import RulesetData
from riotact.data.scenarios import ForceData
from riotact.engine.budget import spend
from riotact.engine.plain import Json
from riotact.scenarios.csv_text import (
    CsvTable,
    decode_table,
    find_headings,
    is_table,
    read_document,
    read_table,
    table_text,
    write_table,
)
from riotact.scenarios.faults import Fault
from riotact.scenarios.findings import Findings
from riotact.scenarios.headings import Layout
from riotact.scenarios.table_notes import is_note, left_out

NONE = ("-", "\u2013", "\u2014")  # in a cell: no value, not even an inherited one

UNIT_TYPES = Layout(
    "units",
    {
        "id": ["type", "unit type", "unit"],
        "name": [],
        "role": ["side"],
        "size": [],
        "art": [],
        "points": ["cost", "pts"],
        "vp": ["victory points"],
        "fire": [],
        "shock": [],
        "morale": [],
        "movement": ["move"],
        "stacking": [],
        "losses": [],
        "gas": [],
        "weapon": [],
        "range": [],
        "short_range": [],
        "carries": [],
        "traits": [],
        "needs": [],
        "since": [],
        "situational": [],
        "notes": ["note"],  # the keeper's own; known, or it would be taken for a misspelt `needs`
    },
    ["id"],
)
FORCE = Layout(
    "units",
    {
        "type": ["unit type", "unit"],
        "count": ["quantity", "qty", "number"],
        "equipment": [],
        "id": [],
        "at": ["square"],
        "hidden": [],
        "aboard": [],
    },
    ["type"],
    synonyms={
        "type": ["units", "unit name", "counter", "counter name"],
        "count": ["amount", "how many", "copies", "number of units"],
    },
)


class TableFile(str):
    """The text of a CSV file, which remembers the file's name for the sake of messages."""

    name = "units_csv"


def table_file(content: bytes, name: str) -> tuple[TableFile, list[Fault]]:
    """A CSV file's text, and the warnings of decoding it. Raises InvalidDocument."""
    text, guessed = decode_table(content, limits.DOCUMENT_BYTES)
    file = TableFile(text)
    file.name = name
    return file, guessed


def has_unit_types(content: bytes) -> bool:
    """Whether it is a table of unit types' values, as against a force list or a document."""
    text = table_text(content, limits.DOCUMENT_BYTES)
    factors = ("fire", "shock", "morale", "movement")
    layouts = [replace(UNIT_TYPES, required=["id", each]) for each in factors]
    return any(find_headings(text, each) for each in layouts) and is_table(text, UNIT_TYPES)


def read_unit_types(text: str) -> CsvTable:
    """A list of rows under `units`. Raises InvalidDocument."""
    table = read_table(text, UNIT_TYPES)
    for row in table.document.data["units"]:
        row.pop("notes", None)
        _split(row, "traits")
    return table


def read_force(source: bytes, choices: Sequence[str] = ()) -> CsvTable:
    """A force list, or else any document in JSON or YAML. Raises InvalidDocument."""
    layout = FORCE.choosing(choices)
    if not is_table(source, layout):
        return read_document(source)
    table = read_table(source, layout)
    context = Findings().at(table.document) / "units"
    counted = any("count" in cells for cells in table.rows)
    kept = {}
    for index, cells in enumerate(table.rows):
        row: Json = {field: cell for field, cell in cells.items() if cell not in NONE}
        if len(row) == 1 and is_note(text := next(iter(row.values()))):
            (context / index).warn("note_row", left_out(text))
            continue
        if counted and "count" not in row and row.keys().isdisjoint(["id", "at"]):
            message = "This row has no count, and was taken for one unit. For none, remove it."
            (context / index).warn("no_count", message)
        _split(row, "equipment")
        if "type" in row:  # a counter's name may have punctuation that an id may not
            row["type"] = re.sub(r"['\u2019()]", "", row["type"])
        kept[index] = row
    return table.with_rows(kept, context.findings.warnings)


def write_unit_types(ruleset: RulesetData) -> bytes:
    return _write(UNIT_TYPES, [{"id": name, **unit} for name, unit in ruleset["units"].items()])


def write_force(force: ForceData) -> bytes:
    return _write(FORCE, [{"count": 1, **entry} for entry in force["units"]])


def _write(layout: Layout, rows: list[Json]) -> bytes:
    cells = [[row.get(column, "") for column in layout.columns] for row in rows]
    return write_table(
        list(layout.columns),
        [[", ".join(cell) if isinstance(cell, list) else cell for cell in row] for row in cells],
    )


def _split(row: Json, field: str) -> None:
    if field in row and row[field] not in NONE:
        spend(2 + len(row[field]) // 5)
        row[field] = [word for part in re.split("[,;+/|]", row[field]) if (word := part.strip())]
