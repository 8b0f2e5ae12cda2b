"""Documents as a caller names them: a file, a library id, or the data itself."""

import os
from collections.abc import Mapping
from dataclasses import replace
from pathlib import Path
from typing import Any

from scenarios import limits
from scenarios.faults import InvalidDocument, UnreadableDocument, unreadable
from scenarios.reader import Document, Enclosure, read
from scenarios.syntax.csv_text import Table
from scenarios.unit_tables import has_unit_types, read_force, table_file
from scenarios.validation import validate_ruleset

Source = str | os.PathLike[str] | Mapping[str, Any]

_SUFFIXES = (".yaml", ".yml", ".json")
_CHAIN = 8


def open_source(source: Source, max_bytes: int = limits.DOCUMENT_BYTES) -> Document:
    """Text is a file's name if it looks like one or there is such a file, and otherwise an id."""
    if isinstance(source, Mapping):
        return Document(dict(source))
    if isinstance(source, str) and not _is_file_name(source):
        return Document(source)
    return open_file(Path(source), max_bytes)


def open_table_or_source(source: Source) -> Table:
    """A file may also be a CSV: of a force, or of unit types to lay over the standard ones."""
    if isinstance(source, Mapping) or (isinstance(source, str) and not _is_file_name(source)):
        return Table(open_source(source), [])
    path = Path(source)
    content = file_content(path)
    if has_unit_types(content):
        units = {"extends": "standard", "units_csv": table_file(content, path.name)}
        return Table(Document(units), [])
    table = read_force(content)
    return replace(table, document=enclose_files(table.document, path))


def open_file(path: Path, max_bytes: int = limits.DOCUMENT_BYTES) -> Document:
    """With the files that it names in place of their names, so that it stands by itself."""
    return enclose_files(read(file_content(path, max_bytes), max_bytes), path)


def file_content(path: Path, max_bytes: int = limits.DOCUMENT_BYTES) -> bytes:
    """One byte more than the limit at most, so that the reader can tell that it is over."""
    try:
        with path.open("rb") as file:
            return file.read(max_bytes + 1)
    except (OSError, ValueError) as error:
        reason = getattr(error, "strerror", "No file can have that name")
        raise unreadable("no_file", f"The file cannot be read: {reason}.") from None


def enclose_files(document: Document, path: Path, within: tuple[Path, ...] = ()) -> Document:
    """A name is relative to the file that has it. `within` are the files that led to this one."""
    if not isinstance(document.data, dict):
        return document
    data, enclosures = dict(document.data), list(document.enclosures)
    for key in ("scenario", "ruleset", "extends", "units_csv"):
        part = document.child(key)
        name = part.data.strip() if isinstance(part.data, str) else ""
        try:
            if key == "units_csv" and name and "\n" not in name:
                data[key] = table_file(file_content(path.parent / name), name)
            elif name.lower().endswith(_SUFFIXES):
                source = _open_named(path.parent / name, (*within, path.resolve()))
                data[key] = source.data
                enclosures.append(Enclosure(part.path, name, part.path, source))
        except InvalidDocument as error:
            faults = [part.fault(fault.code, fault.within(name)) for fault in error.faults]
            raise UnreadableDocument(faults) from None
        if isinstance(part.data, dict) and key != "units_csv":
            inline = enclose_files(replace(part, enclosures=()), path, within)
            data[key] = inline.data
            enclosures += inline.enclosures
    return replace(document, data=data, enclosures=tuple(enclosures))


def _open_named(path: Path, within: tuple[Path, ...]) -> Document:
    content = file_content(path)
    if path.resolve() in within:
        raise unreadable("circular", "The files name each other in a circle.")
    if len(within) > _CHAIN:
        raise unreadable("too_deep", f"More than {_CHAIN} files lead one to the next.")
    return enclose_files(read(content), path, within)


def open_ruleset(source: Source | None) -> Document | None:
    """Checked by itself first, so that its faults are not taken for another file's."""
    if source is None:
        return None
    document = open_source(source)
    validation = validate_ruleset(document)
    if not validation.valid:
        raise InvalidDocument(validation.errors)
    return document


def _is_file_name(text: str) -> bool:
    named_like_one = text.lower().endswith((*_SUFFIXES, ".csv")) or "/" in text or os.sep in text
    return named_like_one or os.path.isfile(text)  # noqa: PTH113 - this one never raises
