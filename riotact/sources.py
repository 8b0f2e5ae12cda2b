"""Documents as a caller names them: a file, a library id, or the data itself."""

import os
from collections.abc import Mapping
from pathlib import Path
from typing import Any

from scenarios import limits
from scenarios.faults import InvalidDocument, unreadable
from scenarios.reader import Document, read
from scenarios.validation import validate_ruleset

Source = str | os.PathLike[str] | Mapping[str, Any]

_SUFFIXES = (".yaml", ".yml", ".json")


def open_source(source: Source, max_bytes: int = limits.DOCUMENT_BYTES) -> Document:
    """Text is a file's name if it looks like one or there is such a file, and otherwise an id."""
    if isinstance(source, Mapping):
        return Document(dict(source))
    if isinstance(source, str) and not _is_file_name(source):
        return Document(source)
    return open_file(Path(source), max_bytes)


def open_file(path: Path, max_bytes: int = limits.DOCUMENT_BYTES) -> Document:
    try:
        with path.open("rb") as file:
            content = file.read(max_bytes + 1)
    except OSError as error:
        raise unreadable("no_file", f"The file cannot be read: {error.strerror}.") from None
    return read(content, max_bytes)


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
    named_like_one = text.lower().endswith(_SUFFIXES) or "/" in text or os.sep in text
    return named_like_one or os.path.isfile(text)  # noqa: PTH113 - this one never raises
