"""Tables, as spreadsheets save them and as people type them."""

import csv
import io
import re
from collections.abc import Iterable, Iterator, Mapping, Sequence
from dataclasses import dataclass, replace
from itertools import islice

from riotact.data import limits
from riotact.engine.budget import spend
from riotact.engine.plain import Json, listed
from riotact.scenarios.faults import (
    Fault,
    InvalidDocument,
    Path,
    UnreadableDocument,
    quoted,
    unreadable,
)
from riotact.scenarios.headings import (
    COLUMNS,
    ColumnUse,
    Layout,
    absent_choices,
    check_headings,
    column_option,
    uses,
)
from riotact.scenarios.reader import Document, read
from riotact.scenarios.syntax.decoding import decode
from riotact.scenarios.table_notes import is_total

DELIMITERS = ",;\t|"
TITLE_ROWS = 50  # that may stand above the headings

# A spreadsheet runs a cell that starts with one of these. A leading apostrophe stops it.
_FORMULA = re.compile(r"'*\s*[=+\-@\uff1d\uff0b\uff0d\uff20]")
_DOCUMENT_START = re.compile(r"""\s*([\[{%-]|//|```(?i:ya?ml|json)|["']?\$?\w+["']?\s*:)""")

Row = tuple[int, list[str]]  # with the line that it starts on


@dataclass(frozen=True)
class CsvTable:
    document: Document
    warnings: list[Fault]  # of a guessed code page, and of columns and rows that were not used
    columns: Sequence[ColumnUse] = ()  # which heading was taken for what
    titles: Sequence[str] = ()  # the first cell of each row above the headings
    delimiter: str = ""

    @property
    def rows(self) -> list[dict[str, str]]:
        """Of a table, as against a document that came in its place."""
        (rows,) = self.document.data.values()
        return list(rows)

    def with_rows(self, rows: Mapping[int, Json], warnings: Iterable[Fault]) -> "CsvTable":
        """The table with only these rows, each given by the index of the one that it replaces."""
        (key,), before = self.document.data, self.document.lines()
        lines: dict[Path, int] = {(key, new): before[key, old] for new, old in enumerate(rows)}
        lines[()] = before.get((), 1)
        document = Document({key: list(rows.values())}, lines=lambda: lines)
        # Their paths counted rows that are now left out.
        told = [*self.warnings, *(replace(each, path="") for each in warnings)]
        return replace(self, document=document, warnings=told[: limits.FAULTS])


def read_table(
    source: bytes | str, layout: Layout, max_bytes: int = limits.DOCUMENT_BYTES
) -> CsvTable:
    """Each row as a mapping of its cells that are not blank. Raises InvalidDocument."""
    text, guessed = decode_table(source, max_bytes)
    found = find_headings(text, layout)
    if found is None:
        raise _no_headings(text, layout)
    delimiter, (top, headings) = found
    warnings = check_headings(headings, top, layout)
    fields = layout.match(headings)
    titles = []
    rows: list[dict[str, str]] = []
    lines: dict[Path, int] = {(): top}
    faults = []
    last = top, ""
    for line, cells in _rows(text, delimiter, strict=True):
        if line < top:
            titles.append(next(filter(None, cells)))
        # The headings may be repeated on each page, and a pasted table may keep its fence.
        if line <= top or cells in (headings, ["```"]):
            continue
        spend(6 + len(cells) + len(headings) // 20)
        last = line, next(filter(None, cells))
        named = headings + [""] * len(cells)
        if stray := [cell for cell, name in zip(cells, named, strict=False) if cell and not name]:
            faults.append(Fault("ragged_row", "", _ragged(stray[0], delimiter), line))
        lines[layout.key, len(rows)] = line
        pairs = zip(fields, cells, strict=False)
        rows.append({field: unguarded(cell) for field, cell in pairs if field and cell})
    if is_total(last[1]):
        message = "This looks like a row of totals. Remove it or, if it is not, move it up."
        faults.append(Fault("total_row", "", message, last[0]))
    if faults:
        raise InvalidDocument(faults[: limits.FAULTS])
    document = Document({layout.key: rows}, lines=lambda: lines)
    return CsvTable(document, guessed + warnings, uses(headings, layout), titles, delimiter)


def columns_of(source: bytes | str, layout: Layout) -> list[ColumnUse]:
    """Which heading would be taken for what, even in a table that would be refused."""
    text = table_text(source, limits.DOCUMENT_BYTES)
    _, (_, headings) = find_headings(text, layout) or _likeliest(text, layout)
    return uses(headings[:COLUMNS], layout)


def read_document(source: bytes | str, max_bytes: int = limits.DOCUMENT_BYTES) -> CsvTable:
    """JSON or YAML that came in place of a table. Raises InvalidDocument."""
    text, guessed = decode(source, max_bytes)
    return CsvTable(read(text, max_bytes), guessed)


def is_table(source: bytes | str, layout: Layout, max_bytes: int = limits.DOCUMENT_BYTES) -> bool:
    """As against JSON or YAML, sound or not."""
    text = table_text(source, max_bytes)
    if find_headings(text, layout):
        return not _reads_as_mapping(text)  # whose prose may have a heading between two commas
    spend(text.count("\n") // 6)
    start = next((line for line in text.split("\n") if line.strip()[:1] not in ("", "#")), "")
    return bool(start) and not _DOCUMENT_START.match(start)


def write_table(headings: Sequence[str], rows: Iterable[Sequence[object]]) -> bytes:
    """With the byte-order mark without which Excel does not take a file for UTF-8."""
    text = io.StringIO()
    writer = csv.writer(text, quoting=csv.QUOTE_NONNUMERIC)  # so no other delimiter splits a cell
    for row in (headings, *rows):
        writer.writerow([_guarded(cell) if isinstance(cell, str) else cell for cell in row])
    return text.getvalue().encode("utf-8-sig")


def _guarded(cell: str) -> str:
    return f"'{cell}" if _FORMULA.match(cell) else cell


def unguarded(cell: str) -> str:
    return cell.removeprefix("'") if _FORMULA.match(cell) else cell


def table_text(source: bytes | str, max_bytes: int) -> str:
    return decode_table(source, max_bytes)[0]


def decode_table(source: bytes | str, max_bytes: int) -> tuple[str, list[Fault]]:
    """As `decode`, less the end-of-file mark that old programs write."""
    if isinstance(source, bytes) and source.startswith((b"PK\x03\x04", b"\xd0\xcf\x11\xe0")):
        raise unreadable("unreadable", "This is a workbook. Save its sheet as CSV, and use that.")
    text, guessed = decode(source, max_bytes)
    return text.removesuffix("\x1a"), guessed


def _reads_as_mapping(text: str) -> bool:
    try:
        return isinstance(read(text, len(text)).data, dict)
    except InvalidDocument:
        return False


def _rows(text: str, delimiter: str, strict: bool = False) -> Iterator[Row]:
    """Those that are not empty, less the blank cells at their ends."""
    spend(len(text) // 100 + text.count('"') // 5)
    tidy = re.sub(rf'" +(?=[{delimiter}\n]|\Z)', '"', text)  # blanks after a closing quote
    reader = csv.reader(
        io.StringIO(tidy), delimiter=delimiter, skipinitialspace=True, strict=strict
    )
    line = 1
    try:
        for row in reader:
            spend(1 + len(row) // 6)
            cells = [cell.strip() for cell in row]
            while cells and not cells[-1]:
                cells.pop()
            if cells:
                yield line, cells
            line = reader.line_num + 1
    except csv.Error as error:
        if strict:
            message = (
                f"This row is not valid CSV ({error}). A cell that opens with a quotation mark "
                "must close with one, and any inside it must be doubled."
            )
            raise unreadable("unreadable", message, line) from None


def _candidates(text: str, layout: Layout) -> Iterator[tuple[set[str], str, Row]]:
    """The rows that might be the headings under each delimiter, with the fields that they name."""
    for delimiter in DELIMITERS:
        for line, cells in islice(_rows(text, delimiter), TITLE_ROWS + 1):
            yield set(filter(None, layout.match(cells[:COLUMNS]))), delimiter, (line, cells)


def find_headings(text: str, layout: Layout) -> tuple[str, Row] | None:
    def rank(candidate: tuple[set[str], str, Row]) -> tuple[bool, int, int]:
        named, _, (line, cells) = candidate
        exact = set(filter(None, layout.exact(cells[:COLUMNS])))
        is_exact = layout.is_met_by(exact)  # a synonym may be a word of a title, or a name
        return not is_exact, -len(exact if is_exact else named), line

    whole = [each for each in _candidates(text, layout) if layout.is_met_by(each[0])]
    return min(whole, key=rank)[1:] if whole else None


def _likeliest(text: str, layout: Layout) -> tuple[str, Row]:
    """The row that is most like the headings, in a table that lacks some that are required."""
    nothing: tuple[set[str], str, Row] = (set(), "", (1, []))
    candidates = [nothing, *_candidates(text, layout)]
    return max(candidates, key=lambda each: (len(each[0]), len(each[2][1])))[1:]


def _no_headings(text: str, layout: Layout) -> InvalidDocument:
    if not text.strip():
        return unreadable("empty", "The document is empty.", 1)
    _, (line, cells) = _likeliest(text, layout)
    named = layout.match(cells[:COLUMNS])
    missing = [field for field in layout.required if field not in named]
    message = (
        f"The table needs a row of headings that has {listed([repr(each) for each in missing])}. "
        f"Its columns may be {listed([repr(field) for field in layout.fields])}. "
        f"If it has other words for them, give {column_option('HEADING', missing[0])}."
    )
    faults = absent_choices(cells[:COLUMNS], line, layout)
    return UnreadableDocument([*faults, Fault("missing_column", "", message, line)])


def _ragged(cell: str, delimiter: str) -> str:
    hint = ' A cell that holds a comma needs quotation marks, as in "0,5".' * (delimiter == ",")
    return f"The cell {quoted(cell)} is under no heading.{hint}"
