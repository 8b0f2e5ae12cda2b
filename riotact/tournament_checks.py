"""Validating events, lists of entrants and results."""

from collections.abc import Callable, Iterator, Sequence
from contextlib import contextmanager
from dataclasses import replace
from functools import partial
from pathlib import Path

from marshmallow import Schema

from riotact.data import limits
from riotact.scenarios.catalogue import LIBRARY
from riotact.scenarios.csv_text import find_headings, read_table, table_text
from riotact.scenarios.faults import Fault, InvalidDocument
from riotact.scenarios.kinds import KINDS, kind_of
from riotact.scenarios.reader import Document
from riotact.scenarios.unit_tables import FORCE, has_unit_types
from riotact.scenarios.validation import Validation
from riotact.sources import DOCUMENT_SUFFIXES, file_content
from riotact.tournament_files import Blame, with_files
from riotact.tournaments import administration, model, results
from riotact.tournaments.schemas import ENTRANTS, NewEntrantsSchema, NewTournamentSchema
from riotact.tournaments.tournament import Objection, Tournament
from riotact.tournaments.unit_of_work import UnitOfWork

Warn = Callable[[str, list[Fault]], None]  # takes the name and the warnings of a file


def _check_tournament(document: Document, folder: Path, blame: Blame) -> Sequence[Fault]:
    tournament = Tournament(UnitOfWork(), 0, model.Actor(model.ORGANISER))
    administration.create(tournament, with_files(document, folder, blame), LIBRARY)
    return document.warnings


def _check_entrants(document: Document, folder: Path, blame: Blame) -> Sequence[Fault]:
    with_files(document, folder, blame).load(NewEntrantsSchema())
    return document.warnings


def _check_results(document: Document, *_: object) -> Sequence[Fault]:
    warnings = results.standings_of(document, {})["warnings"]
    return [Fault(w["code"], w["path"], w["message"], w.get("line")) for w in warnings]


# Each check raises the document's errors, and gives its warnings.
_KINDS: dict[str, tuple[type[Schema], Callable[[Document, Path, Blame], Sequence[Fault]]]] = {
    "list of entrants": (NewEntrantsSchema, _check_entrants),
    "event": (NewTournamentSchema, _check_tournament),
    "list of results": (results.ResultsSchema, _check_results),
}


def open_list(path: Path) -> Document | None:
    """A CSV of results or of entrants, or None if the file is anything else."""
    if path.suffix.lower() in DOCUMENT_SUFFIXES:
        return None
    content = file_content(path)
    text = table_text(content, limits.DOCUMENT_BYTES)
    if find_headings(text, FORCE) or has_unit_types(content):
        return None
    layouts = [each for each in (results.LAYOUT, ENTRANTS) if find_headings(text, each)]
    if not layouts:
        return None
    table = read_table(content, layouts[0])
    return replace(table.document, warnings=tuple(table.warnings))


def check(document: Document, folder: Path, warn: Warn | None) -> tuple[str, Validation] | None:
    """Its kind and its faults, or None if it has as many of the fields of a game's document.

    The warnings of the files that it names go to `warn` or, with none, among its own.
    """
    keys = set(document.data) if isinstance(document.data, dict) else set()

    def shared(schema: type[Schema]) -> int:
        return len(keys & schema().fields.keys())

    kind = max(_KINDS, key=lambda each: shared(_KINDS[each][0]))
    schema, check_kind = _KINDS[kind]
    if shared(schema) <= shared(KINDS[kind_of(document)]):
        return None
    errors, warnings = [], list(document.warnings)
    of_files: list[Fault] = []
    blame = partial(_naming, warn or (lambda name, faults: of_files.extend(_within(name, faults))))
    try:
        warnings = list(check_kind(document, folder, blame))
    except InvalidDocument as error:
        errors = error.faults
    except Objection as objection:
        errors = [Fault(objection.code, "", objection.message)]
    return kind, Validation(errors, warnings + of_files, {}, {})


@contextmanager
def _naming(warn: Warn, name: str) -> Iterator[list[Fault]]:
    warnings: list[Fault] = []
    try:
        yield warnings
    except InvalidDocument as error:
        raise InvalidDocument(_within(name, error.faults)) from None
    warn(name, warnings)


def _within(name: str, faults: list[Fault]) -> list[Fault]:
    return [replace(fault, path="", message=fault.within(name), line=None) for fault in faults]
