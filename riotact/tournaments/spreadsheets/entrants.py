"""From a table of entrants, a sign-up form or a list of names to the document that it means."""

import re
from collections.abc import Sequence

from riotact.data import limits
from riotact.engine.budget import spend
from riotact.engine.plain import Json
from riotact.scenarios.csv_text import (
    CsvTable,
    decode_table,
    find_headings,
    is_table,
    read_document,
    read_table,
    unguarded,
)
from riotact.scenarios.faults import Fault, Path, quoted, unreadable
from riotact.scenarios.findings import Findings, ValidationContext
from riotact.scenarios.headings import Layout
from riotact.scenarios.reader import Document
from riotact.scenarios.schemas.record import DoctrineSchema
from riotact.scenarios.table_notes import is_note, is_total, left_out, may_be_note
from riotact.tournaments.byes import is_bye

ENTRANTS = Layout(
    "entrants",
    {
        "name": ["entrant", "player", "full name", "player name"],
        "email": ["email address", "mail"],
        "rating": [],
        "bot": [],
        "absent": [],
        **{setting: [] for setting in DoctrineSchema().fields},
    },
    required=["name"],
    or_else=["first_name", "last_name"],
    synonyms={
        "name": ["names", "players", "entrants", "participant", "participants", "attendee"],
        "first_name": ["first", "given name", "forename", "name (first)"],
        "last_name": ["last", "surname", "family name", "second name", "name (last)"],
        "email": ["contact email"],
        "rating": ["elo", "rtg", "elo rating", "current rating"],
    },
    rivals={"first_name": ["name"], "last_name": ["name"]},
)

_UNRATED = re.compile(r"unrated|unr?|ur|nr|notrated|norating|none|na|new|unknown|tb[acd]|")
_THOUSANDS = re.compile(r"[1-9][0-9]{0,2}[,'\u2019\s][0-9]{3}")
# Estimated or provisional: ~1700, (1700), 1700?, 1700P.
_QUALIFIED = re.compile(
    r"(?:[~(]|ca?\.) ?(?=[0-9])|(?<=[0-9]) ?(?:[)?*p]|\(?(?:prov|est)\w*\.?\)?)$"
)
_BULLET = re.compile(r"(?:[0-9]{1,4}[.)]|[-*\u2022])\s+")
_ADDRESS = re.compile(r"[\s,;<(]([^\s,;<>()@]+@[^\s,;<>()@]+)[>)]?$")
_LONGEST_LINE = 300


def read_entrants(source: bytes | str, choices: Sequence[str] = ()) -> CsvTable:
    """Entrants from CSV, a list of names, JSON or YAML. Raises InvalidDocument."""
    layout = ENTRANTS.choosing(choices)
    table = None if choices else plain_list(source)
    if table is None and not is_table(source, layout):
        return read_document(source)
    table = table or read_table(source, layout)
    context = Findings().at(table.document) / "entrants"
    spend(20 * len(table.rows))
    kept = {
        index: entrant
        for index, cells in enumerate(table.rows)
        if (entrant := _entrant(cells, table.delimiter, context / index)) is not None
    }
    return table.with_rows(kept, context.findings.warnings)


def plain_list(source: bytes | str) -> CsvTable | None:
    """A name to a line with no heading, or None if it is anything else. Raises InvalidDocument."""
    text, guessed = decode_table(source, limits.DOCUMENT_BYTES)
    rows: dict[int, dict[str, str]] = {}
    for number, line in enumerate(text.split("\n"), 1):
        spend(1 + len(line) // 4)
        if line := line.strip().rstrip(",;"):
            if (row := _listed(line)) is None:
                return None
            rows[number] = row
    # One line is likelier to be a file's name, sent in place of its content.
    if len(rows) < 2 or find_headings(text, ENTRANTS):
        return None
    top, *rest = rows
    first = quoted(rows[top]["name"])
    if len(rest) > 1 and rest[0] > top + 1 and rest[1] == rest[0] + 1:
        message = f"Is {first} a title, or an entrant? Put the heading 'name' above the first name."
        raise unreadable("missing_column", message, top)
    message = f"The list has no heading, so every line was taken for a name, from {first} on."
    lines: dict[Path, int] = {("entrants", index): line for index, line in enumerate(rows)}
    document = Document({"entrants": list(rows.values())}, lines=lambda: lines)
    return CsvTable(document, [*guessed, Fault("no_heading", "", message, top)])


def _listed(line: str) -> dict[str, str] | None:
    """The name on a line of a list, with any email after it."""
    if len(line) > _LONGEST_LINE:
        return None
    row = {}
    if bullet := _BULLET.match(line):
        line = line[bullet.end() :]
    if address := _ADDRESS.search(line):
        line, row["email"] = line[: address.start()].rstrip(" \t,;"), address[1]
    if quotes := re.fullmatch(r'"([^"]+)"', line):
        line = quotes[1]
    elif re.search(r"[,;\t|]", line):
        return None
    if re.search(r"[:={}\[\]<>@`\x00-\x1f]", line) or not any(map(str.isalpha, line)):
        return None
    return None if may_be_note(line) and not is_note(line) else {"name": unguarded(line), **row}


def _entrant(cells: dict[str, str], delimiter: str, context: ValidationContext) -> Json | None:
    """A row's entrant, or None if it is a note."""
    cells = dict(cells)
    text = " ".join(cells.values())
    if not cells or (len(cells) == 1 and is_note(text)):
        context.warn("note_row", left_out(text))
        return None
    if parts := [cells.pop(part) for part in ("first_name", "name", "last_name") if part in cells]:
        cells["name"] = " ".join(parts)
    name = cells.get("name", "")
    if is_bye(name) or is_total(name) or (len(cells) == 1 and may_be_note(name)):
        context.warn("odd_name", f"{quoted(name)} was taken for an entrant. Is it one?")
    if rating := _rating(cells.pop("rating", ""), delimiter):
        cells["rating"] = rating
    return cells


def _rating(cell: str, delimiter: str) -> str | None:
    """A rating in plain figures, None for no rating, or the cell if it is neither."""
    if len(cell) > 40:
        return cell
    if _UNRATED.fullmatch(re.sub(r"[\W_]", "", cell.casefold())):
        return None
    text = _QUALIFIED.sub("", cell.casefold())
    # Spreadsheets save with semicolons where the comma is decimal, and the point marks thousands.
    if _THOUSANDS.fullmatch(text.replace(".", ",") if delimiter == ";" else text):
        return re.sub("[^0-9]", "", text)
    if re.fullmatch(r"[0-9]{3,4}[.,][0-9]{1,2}", text):
        return str(int(float(text.replace(",", ".")) + 0.5))
    return text if text.isdigit() else cell
