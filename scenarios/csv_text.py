"""Tables, as spreadsheets save them and as people type them."""

import csv
import io
import re
from collections.abc import Iterable, Iterator, Mapping, Sequence
from dataclasses import dataclass
from functools import cached_property
from itertools import islice

from riotact.data import limits
from riotact.engine.budget import spend
from riotact.engine.plain import did_you_mean, listed
from riotact.scenarios.faults import (
    Fault,
    InvalidDocument,
    Path,
    UnreadableDocument,
    quoted,
    unreadable,
)
from riotact.scenarios.reader import Document, read
from riotact.scenarios.syntax.decoding import decode

DELIMITERS = ",;\t|"
TITLE_ROWS = 50  # that may stand above the headings
COLUMNS = 200

# A spreadsheet runs a cell that starts with one of these. A leading apostrophe stops it.
_FORMULA = re.compile(r"'*\s*[=+\-@\uff1d\uff0b\uff0d\uff20]")
_DOCUMENT_START = re.compile(r"""\s*([\[{%-]|//|```(?i:ya?ml|json)|["']?\$?\w+["']?\s*:)""")

Row = tuple[int, list[str]]  # with the line that it starts on


@dataclass(frozen=True)
class Layout:
    """What a kind of table holds. Its rows become a list under `key`."""

    key: str
    columns: Mapping[str, Sequence[str]]  # each field, and the other headings that mean it
    required: Sequence[str]

    def field(self, heading: str) -> str | None:
        return self._fields.get(_word(heading))

    @cached_property
    def _fields(self) -> dict[str, str]:
        columns = self.columns.items()
        return {_word(word): field for field, others in columns for word in (field, *others)}


@dataclass(frozen=True)
class CsvTable:
    document: Document
    warnings: list[Fault]  # of a guessed code page, and of columns that were not used


def read_table(
    source: bytes | str, layout: Layout, max_bytes: int = limits.DOCUMENT_BYTES
) -> CsvTable:
    """Each row as a mapping of its cells that are not blank. Raises InvalidDocument."""
    text, guessed = decode_table(source, max_bytes)
    found = find_headings(text, layout)
    if found is None:
        raise _no_headings(text, layout)
    delimiter, (top, headings) = found
    fields, warnings = _fields(headings, top, layout)
    rows: list[dict[str, str]] = []
    lines: dict[Path, int] = {(): top}
    faults = []
    last = top, ""
    for line, cells in _rows(text, delimiter, strict=True):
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
        rows.append({field: _unguarded(cell) for field, cell in pairs if field and cell})
    if _word(last[1]).rstrip(":") in ("total", "totals", "grandtotal", "sum"):
        message = "This looks like a row of totals. Remove it or, if it is not, move it up."
        faults.append(Fault("total_row", "", message, last[0]))
    if faults:
        raise InvalidDocument(faults[: limits.FAULTS])
    return CsvTable(Document({layout.key: rows}, lines=lambda: lines), guessed + warnings)


def read_table_or_document(
    source: bytes | str, layout: Layout, max_bytes: int = limits.DOCUMENT_BYTES
) -> CsvTable:
    """The content decides, since names and media types often lie. Raises InvalidDocument."""
    if is_table(source, layout, max_bytes):
        return read_table(source, layout, max_bytes)
    return read_document(source, max_bytes)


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


def _unguarded(cell: str) -> str:
    return cell.removeprefix("'") if _FORMULA.match(cell) else cell


def _word(heading: str) -> str:
    spend(2 + len(heading) // 10)
    return re.sub(r"[\s_.-]", "", heading.casefold())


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
            named = {field for cell in cells[:COLUMNS] if (field := layout.field(cell))}
            yield named, delimiter, (line, cells)


def find_headings(text: str, layout: Layout) -> tuple[str, Row] | None:
    whole = [each for each in _candidates(text, layout) if each[0].issuperset(layout.required)]
    if not whole:
        return None
    _, delimiter, row = min(whole, key=lambda each: (-len(each[0]), each[2][0]))
    return delimiter, row


def _no_headings(text: str, layout: Layout) -> InvalidDocument:
    if not text.strip():
        return unreadable("empty", "The document is empty.", 1)
    nothing: tuple[set[str], str, Row] = (set(), "", (1, []))
    named, _, (line, _) = max([nothing, *_candidates(text, layout)], key=lambda each: len(each[0]))
    missing = listed([repr(field) for field in layout.required if field not in named])
    message = (
        f"The table needs a row of headings that has {missing}. "
        f"Its columns may be {listed([repr(field) for field in layout.columns])}."
    )
    return UnreadableDocument([Fault("missing_column", "", message, line)])


def _fields(headings: list[str], line: int, layout: Layout) -> tuple[list[str | None], list[Fault]]:
    if len(headings) > COLUMNS:
        raise unreadable("too_many", f"The table has more than {COLUMNS} columns.", line)
    fields = [layout.field(heading) for heading in headings]
    unused = [field for field in layout.columns if field not in fields]
    errors, warnings = [], []
    for place, (heading, field) in enumerate(zip(headings, fields, strict=True)):
        if field and field in fields[:place]:
            message = f"{quoted(heading)} is a second column for '{field}'."
            errors.append(Fault("duplicate_key", "", message, line))
        elif heading and not field:
            # One that looks misspelt was meant to count. Others are the keeper's own notes.
            hint = did_you_mean(heading.lower(), [f for f in unused if f[0] == heading[0].lower()])
            if hint:
                message = f"There is no column {quoted(heading)}.{hint}"
                errors.append(Fault("unknown_field", "", message, line))
            else:
                message = f"The column {quoted(heading)} means nothing here, and was not used."
                warnings.append(Fault("unused_column", "", message, line))
    if errors:
        raise InvalidDocument(errors)
    return fields, warnings


def _ragged(cell: str, delimiter: str) -> str:
    hint = ' A cell that holds a comma needs quotation marks, as in "0,5".' * (delimiter == ",")
    return f"The cell {quoted(cell)} is under no heading.{hint}"
