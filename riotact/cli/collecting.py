"""Sorting an organiser's files into records, tables of results, and the rest."""

import os
import re
import sys
import zipfile
from collections.abc import Callable, Sequence
from contextlib import suppress
from dataclasses import dataclass, field, replace
from functools import partial
from io import BytesIO
from pathlib import Path

from riotact.cli.cover_sheets import is_cover_sheet, logs_named, record_of_cover_sheet
from riotact.data import limits
from riotact.scenarios.csv_text import find_headings, table_text
from riotact.scenarios.faults import InvalidDocument, unreadable
from riotact.scenarios.reader import Document, read
from riotact.scenarios.schemas.riot import is_riot
from riotact.sources import DOCUMENT_SUFFIXES, file_content, include_files, open_logs, open_run
from riotact.tournaments.collection.games import Submission
from riotact.tournaments.doubts import PassedOver
from riotact.tournaments.spreadsheets.options import Reading
from riotact.tournaments.spreadsheets.results import RESULTS, read_results

_ANY_LINE = re.IGNORECASE | re.MULTILINE
# What systems and editors leave about.
_LITTER = re.compile(
    r"\.(DS_Store|git.*|_.*|~lock\..*|.*\.sw.)|~\$.*|Thumbs\.db|desktop\.ini|__MACOSX",
    re.IGNORECASE,
)
_ROUND = re.compile(r"(?:round|rd|r)[\s_.-]*0*([1-9][0-9]{0,2})", re.IGNORECASE)
_OWN_STANDINGS = re.compile(
    r'^[^\w\n]*(\[\w+\])*rank(\[/?\w+\]|\W){1,40}name(\[/?\w+\]|\W){1,200}points|\A\{\s*"items":',
    _ANY_LINE,
)
_RULING = re.compile(r'\{\s*("name":.*?,\s*)?"status":\s*"\w+",\s*"state":')
_SIGN_OF_PLAY = re.compile(
    r'^[ \t{"]*(orders|players|scenario)"?[ \t]*:|^[ \t]*turn[ \t]*[0-9]', _ANY_LINE
)
_OTHER_TABLE = re.compile(r"\A[^\n]*\b(name|entrant|type|e-?mail)\b|\A\s*\Z", re.IGNORECASE)
_RECORD_FIELDS = {"orders", "players", "dice", "round", "scenario", "logs"}
_TABLES = (".csv", ".tsv")
_ADVICE = {
    "A picture or a PDF cannot be read. If it is of a score sheet, type that out.": (
        ".jpg .jpeg .png .gif .heic .webp .tif .tiff .bmp .pdf"
    ),
    "If it has results, save them as CSV.": ".xlsx .xls .ods .numbers",
    "If it is a score sheet, save it as plain text.": ".docx .doc .odt .rtf .pages",
    "A saved game has no moves. If it is of a game to count, ask for the log.": ".vsav",
    "If it holds games, unpack it.": ".zip .7z .rar .gz .tar",
}
_UNKNOWN = "It is neither a record nor a table of results."


@dataclass
class Collection:
    records: list[Submission] = field(default_factory=list)
    tables: list[Submission] = field(default_factory=list)
    passed_over: list[PassedOver] = field(default_factory=list)


def collect(paths: Sequence[Path], reading: Reading) -> Collection:
    """A file that a record names is read as part of that record, and not by itself."""
    sorter = _Sorter(reading)
    for path in paths:
        sorter.add(path, _round_of(path.resolve().parent) if path.is_file() else None)
    collection = Collection()
    for whole, part in sorter.found.items():
        if whole not in sorter.named:
            collection.records += part.records
            collection.tables += part.tables
            collection.passed_over += part.passed_over
    return collection


def holds_games(path: Path, content: bytes) -> bool:
    """Whether a file that is given alone is anything but a plain list of results."""
    with suppress(InvalidDocument):
        return _has_logs(path, content) or _is_games(read(content, limits.BATCH_BYTES).data)
    return False


def _round_of(folder: Path) -> int | None:
    named = _ROUND.fullmatch(folder.name)
    return int(named[1]) if named else None


def _has_logs(path: Path, content: bytes) -> bool:
    with suppress(zipfile.BadZipFile, ValueError, NotImplementedError):
        names = zipfile.ZipFile(BytesIO(content)).namelist()
        if any(name.lower().endswith(".vlog") for name in names):
            return True
    return path.suffix.lower() == ".vlog"


def _is_games(data: object) -> bool:
    if isinstance(data, list):
        return any(_is_games(item) for item in data if isinstance(item, dict))
    if not isinstance(data, dict) or is_riot(data):
        return False
    keys = {str(key).lower() for key in data}
    return _is_games(data.get("records")) or (bool(keys & _RECORD_FIELDS) and "results" not in keys)


def _is_our_output(path: Path) -> bool:
    """Whether the shell has just made it, to take what this command prints."""
    for stream in (sys.stdout, sys.stderr):
        with suppress(OSError, ValueError):
            if os.path.samestat(path.stat(), os.fstat(stream.fileno())):
                return True
    return False


def _opened(opening: Callable[[], Document]) -> Document | InvalidDocument:
    try:
        return opening()
    except InvalidDocument as error:
        return error


def _passed_over(path: Path, message: str) -> Collection:
    return Collection(passed_over=[{"file": str(path), "message": message}])


class _Sorter:
    def __init__(self, reading: Reading) -> None:
        self.found: dict[Path, Collection] = {}  # by real path, so that nothing is read twice
        self.named: set[Path] = set()
        self._reading = reading

    def add(self, path: Path, number: int | None) -> None:
        """`number` is of the round that a folder above it is named for."""
        whole = Path(os.path.realpath(path))
        if whole in self.found or _is_our_output(path):
            return
        self.found[whole] = Collection()
        try:
            if path.is_dir():
                self._enter(path, _round_of(whole) or number)
            else:
                self.found[whole] = self._sort(path, file_content(path, limits.BATCH_BYTES), number)
        except InvalidDocument as error:
            self.found[whole] = Collection([Submission(str(path), error, number)])

    def _enter(self, folder: Path, number: int | None) -> None:
        run: Document | InvalidDocument | None
        try:
            inside = sorted(it for it in folder.iterdir() if not _LITTER.fullmatch(it.name))
            run = open_run(folder)
        except OSError as error:
            raise unreadable("no_file", f"The folder cannot be read: {error.strerror}.") from None
        except InvalidDocument as error:
            run = error
        for path in inside:
            if run and path.suffix.lower() == ".vlog":
                # Filed under its first log, so that a cover sheet which names that takes its place.
                self.found[path.resolve()] = Collection([Submission(str(folder), run, number)])
                self.found |= {
                    it.resolve(): Collection()
                    for it in inside
                    if it.suffix.lower() == ".vlog" and it != path
                }
                run = None
            elif path.is_dir() or path.is_file() or not path.exists():  # and no pipe, to wait on
                self.add(path, number)

    def _sort(self, path: Path, content: bytes, number: int | None) -> Collection:
        suffix = path.suffix.lower()
        if _has_logs(path, content):
            return Collection([Submission(str(path), open_logs(path), number)])
        if advice := next((text for text, of in _ADVICE.items() if suffix in of.split()), None):
            return _passed_over(path, advice)
        try:
            text = table_text(content, limits.BATCH_BYTES)
        except InvalidDocument:
            if suffix in (*DOCUMENT_SUFFIXES, *_TABLES):
                raise
            return _passed_over(path, _UNKNOWN)
        if _RULING.match(text[:2_000]):
            return _passed_over(path, "It is a ruling. A game counts by its record.")
        document = _opened(lambda: read(content, limits.BATCH_BYTES, suffix == ".json"))
        data = document.data if isinstance(document, Document) else None
        if isinstance(document, Document) and _is_games(data):
            return self._games(path, document, number)
        if _OWN_STANDINGS.search(text[:2_000]):
            return _passed_over(path, "It holds standings, and not results.")
        if self._is_table(text, data, suffix):
            table = _opened(lambda: read_results(content, self._reading).document)
            return Collection(tables=[Submission(str(path), table, number)])
        is_broken = suffix in DOCUMENT_SUFFIXES and not isinstance(data, dict)
        if is_broken or (_SIGN_OF_PLAY.search(text) and not is_riot(data)):
            return Collection([Submission(str(path), document, number)])
        return _passed_over(path, _UNKNOWN)

    def _is_table(self, text: str, data: object, suffix: str) -> bool:
        """A CSV is taken for results, sound or not, unless it plainly lists entrants or units."""
        if isinstance(data, dict) and suffix not in _TABLES:
            return "results" in data
        if suffix in DOCUMENT_SUFFIXES:
            return False
        has_headings = find_headings(text, RESULTS.choosing(self._reading.get("column", [])))
        return bool(has_headings) or (suffix in _TABLES and not _OTHER_TABLE.match(text))

    def _games(self, path: Path, document: Document, number: int | None) -> Collection:
        found = Collection()
        if _is_games(document.child("records").data):
            if rest := {key: value for key, value in document.data.items() if key != "records"}:
                table = replace(document, data={"results": [], **rest})
                found.tables.append(Submission(str(path), table, number))
            document = document.child("records")
        records = {str(path): document}
        if isinstance(document.data, list):
            places = range(len(document.data))
            records = {f"{path}, record {place + 1}": document.child(place) for place in places}
        for name, record in records.items():
            found.records.append(
                Submission(name, _opened(partial(self._whole, record, path)), number)
            )
        return found

    def _whole(self, record: Document, path: Path) -> Document:
        """The record, with the files that it names."""
        if is_cover_sheet(record):
            self.named.update(log.resolve() for log in logs_named(record, path))
        record = include_files(record, path)
        self._note_includes(record, path)
        return record_of_cover_sheet(record, path) if is_cover_sheet(record) else record

    def _note_includes(self, document: Document, path: Path) -> None:
        """A file that is itself a game stays one, or naming it would hide it."""
        for include in document.includes:
            if include.source and not _is_games(include.source.data):
                self.named.add((path.parent / include.name).resolve())
                self._note_includes(include.source, path.parent / include.name)
