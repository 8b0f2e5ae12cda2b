"""Sending files of records to a tournament, in as few requests as will hold them."""

import base64
import json
import os
from collections.abc import Iterable
from io import BytesIO
from pathlib import Path
from typing import TypedDict, TypeGuard
from zipfile import ZipFile

from riotact.cli.cover_sheets import is_cover_sheet, logs_named
from riotact.cli.terminal import err, say
from riotact.cli.tournament.client import TournamentClient
from riotact.data.limits import BATCH_BYTES, DOCUMENT_BYTES
from riotact.scenarios.faults import InvalidDocument, invalid
from riotact.scenarios.reader import Document, read
from riotact.sources import (
    GAME_SUFFIXES,
    file_content,
    files_in,
    holds_logs,
    include_files,
    is_batch,
    open_file,
    read_logs,
    records_in,
)
from riotact.tournaments import limits
from riotact.tournaments.answers import BulkReportAnswerView, ReportOutcomeView

_SUFFIXES = (*GAME_SUFFIXES, ".txt")


class SentReport(TypedDict, total=False):
    name: str
    game: str
    file: str
    record: object
    cover: object
    scenario: object


Entry = SentReport | ReportOutcomeView  # the latter, for a file that could not be opened


def report_of(path: Path) -> SentReport:
    """Of a file that is one game. Raises InvalidDocument."""
    content = file_content(path)
    return _as_it_is(path, content, _document(path, content))


def entries_for(paths: Iterable[Path]) -> list[Entry]:
    """Those of files, and of the games in folders. A file that is named twice counts once."""
    seen: set[Path] = set()
    entries = [entry for path in paths for entry in _entries(path, seen, in_folder=False)]
    covered = {log for entry in entries if "cover" in entry for log in _covered_by(entry["name"])}
    return [entry for entry in entries if os.path.realpath(entry["name"]) not in covered]


def _covered_by(name: str) -> set[str]:
    """A cover sheet's logs go with it, and neither by themselves nor as their folder."""
    logs = logs_named(open_file(Path(name)), Path(name))
    return {os.path.realpath(each) for log in logs for each in (log, log.parent)}


def _entries(path: Path, seen: set[Path], in_folder: bool) -> list[Entry]:
    if (real := Path(os.path.realpath(path))) in seen:
        return []
    seen.add(real)
    try:
        if not os.path.isdir(path):  # noqa: PTH112 - this one never raises
            return _in_file(path, in_folder)
        if run := _run_of_logs(path):
            return [run]
        entries = [it for each in files_in(path) for it in _entries(each, seen, in_folder=True)]
        if not (entries or in_folder):
            raise invalid("no_records", "The folder holds no record of a game.")
    except InvalidDocument as error:
        return [_unsent(str(path), error)]
    return entries


def _run_of_logs(folder: Path) -> SentReport | None:
    """A folder that is one game's logs goes as a ZIP file."""
    games = [path for path in files_in(folder) if path.suffix.lower() in GAME_SUFFIXES]
    if len(games) < 2 or any(path.suffix.lower() != ".vlog" for path in games):
        return None
    from riotact.exporters.vassal.whole.recording import are_of_one_game  # slow to load

    logs = read_logs(games)
    return {"name": str(folder), "file": _zipped(logs)} if are_of_one_game(logs) else None


def _zipped(logs: list[tuple[str, bytes]]) -> str:
    archive = BytesIO()
    with ZipFile(archive, "w") as writing:
        for name, content in logs:
            writing.writestr(name, content)
    return _encoded(archive.getvalue())


def _encoded(content: bytes) -> str:
    _check_size(len(content))
    return base64.b64encode(content).decode()


def _in_file(path: Path, in_folder: bool) -> list[Entry]:
    if in_folder and path.suffix.lower() not in _SUFFIXES:
        return _pass_over(path)
    content = file_content(path, BATCH_BYTES)
    try:
        document = _document(path, content)
    except InvalidDocument:
        if in_folder and path.suffix.lower() == ".txt" and b"orders" not in content:
            return _pass_over(path)
        raise
    if is_batch(document):
        listed = enumerate(records_in(document, path), 1)
        return [_listed(f"{path}, record {number}", record) for number, record in listed]
    keys = document.data.keys() if isinstance(document.data, dict) else set()
    if in_folder and not keys & {"orders", "dice", "players", "logs"}:
        return _pass_over(path)
    return [_as_it_is(path, content, document)]


def _pass_over(path: Path) -> list[Entry]:
    say(f"{path}: passed over, since it is not a record.", "dim", err)
    return []


def _document(path: Path, content: bytes) -> Document:
    if holds_logs(path):  # only the server has its game's scenario, to read it by
        return Document({"players": {}})
    return read(content, BATCH_BYTES, path.suffix.lower() == ".json")


def _as_it_is(path: Path, content: bytes, document: Document) -> SentReport:
    """The file itself goes, so that the server can give its lines."""
    sent: SentReport = {"name": str(path), "file": _encoded(content)}
    if is_cover_sheet(document):
        sent["file"] = _zipped(read_logs(logs_named(document, path)))
        given = {key: it for key, it in document.data.items() if not str(key).startswith("x-")}
        sent["cover"] = {key: it for key, it in given.items() if key not in ("logs", "scenario")}
    scenario = include_files(document, path).child("scenario").data
    if scenario != document.child("scenario").data:
        sent["scenario"] = scenario
    return sent


def _listed(name: str, record: Document | InvalidDocument) -> Entry:
    try:
        if isinstance(record, InvalidDocument):
            raise record
        _check_size(len(json.dumps(record.data)))
    except InvalidDocument as error:
        return _unsent(name, error)
    return SentReport(name=name, record=record.data)


def _check_size(size: int) -> None:
    if size > DOCUMENT_BYTES:
        raise invalid("too_large", f"A record may be at most {DOCUMENT_BYTES:,} bytes.")


def _unsent(name: str, error: InvalidDocument) -> ReportOutcomeView:
    return {
        "name": name,
        "status": "refused",
        "game": None,
        "seats": {},
        "text": error.faults[0].message,
        "errors": [fault.to_json() for fault in error.faults],
        "accepted": [],
        "notes": [],
    }


def send_all(
    client: TournamentClient, entries: list[Entry], preview: bool, accept: str | None
) -> list[ReportOutcomeView]:
    """What came of each. Those that the server postpones go again: it always does the first."""
    outcomes = {n: each for n, each in enumerate(entries) if _is_outcome(each)}
    while waiting := [n for n in range(len(entries)) if n not in outcomes]:
        batch = waiting[: _fitting(entries[n] for n in waiting)]
        body = {"reports": [entries[n] for n in batch], "preview": preview, "accept": accept}
        answers = client.post(BulkReportAnswerView, "reports", body=body)["items"]
        paired = zip(batch, answers, strict=True)
        outcomes |= {n: it for n, it in paired if it["status"] != "postponed" or n == batch[0]}
    return [outcomes[n] for n in range(len(entries))]


def _is_outcome(entry: Entry) -> TypeGuard[ReportOutcomeView]:
    return "status" in entry


def _fitting(entries: Iterable[Entry]) -> int:
    count, room = 0, limits.BULK_BYTES - 20_000  # less the reason
    for entry in entries:
        room -= len(json.dumps(entry)) + 2
        if count == limits.BULK_REPORTS or (count and room < 0):
            break
        count += 1
    return count
