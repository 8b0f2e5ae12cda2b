"""Validating events, lists of entrants and results."""

from collections.abc import Callable, Iterator, Sequence
from contextlib import contextmanager
from dataclasses import replace
from pathlib import Path

from marshmallow import Schema

from riotact.scenarios import limits
from riotact.scenarios.catalogue import LIBRARY
from riotact.scenarios.faults import Fault, InvalidDocument
from riotact.scenarios.kinds import KINDS, kind_of
from riotact.scenarios.reader import Document
from riotact.scenarios.syntax.csv_text import find_headings, read_table, table_text
from riotact.scenarios.unit_tables import FORCE, has_unit_types
from riotact.scenarios.validation import Validation
from riotact.sources import DOCUMENT_SUFFIXES, file_content
from riotact.tournament_files import with_files
from riotact.tournaments import founding, model, results
from riotact.tournaments.schemas import ENTRANTS, NewEntrantsSchema, NewTournamentSchema
from riotact.tournaments.tournament import Objection, Tournament
from riotact.tournaments.unit_of_work import UnitOfWork


def _check_event(document: Document, folder: Path) -> Sequence[Fault]:
    event = Tournament(UnitOfWork(), 0, model.Actor(model.ORGANISER))
    founding.found(event, with_files(document, folder, _naming), LIBRARY)
    return document.warnings


def _check_entrants(document: Document, folder: Path) -> Sequence[Fault]:
    with_files(document, folder, _naming).load(NewEntrantsSchema())
    return document.warnings


def _check_results(document: Document, _: Path) -> Sequence[Fault]:
    return [Fault(**each) for each in results.standings_of(document, {})["warnings"]]


# Each check raises the document's errors, and gives its warnings.
_KINDS: dict[str, tuple[type[Schema], Callable[[Document, Path], Sequence[Fault]]]] = {
    "list of entrants": (NewEntrantsSchema, _check_entrants),
    "event": (NewTournamentSchema, _check_event),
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


def check(document: Document, folder: Path) -> tuple[str, Validation] | None:
    """Its kind and its faults, or None if it has as many of the fields of a game's document."""
    keys = set(document.data) if isinstance(document.data, dict) else set()

    def shared(schema: type[Schema]) -> int:
        return len(keys & schema().fields.keys())

    kind = max(_KINDS, key=lambda each: shared(_KINDS[each][0]))
    schema, check_kind = _KINDS[kind]
    if shared(schema) <= shared(KINDS[kind_of(document)]):
        return None
    errors, warnings = [], list(document.warnings)
    try:
        warnings = list(check_kind(document, folder))
    except InvalidDocument as error:
        errors = error.faults
    except Objection as objection:
        errors = [Fault(objection.code, "", objection.message)]
    return kind, Validation(errors, warnings, {}, {})


@contextmanager
def _naming(name: str) -> Iterator[None]:
    try:
        yield
    except InvalidDocument as error:
        faults = [replace(f, path="", message=f.within(name), line=None) for f in error.faults]
        raise InvalidDocument(faults) from None
