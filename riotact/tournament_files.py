"""An event's file with the files that it names."""

from collections.abc import Callable, Sequence
from contextlib import AbstractContextManager
from dataclasses import replace
from pathlib import Path

from riotact.scenarios.faults import Fault, InvalidDocument
from riotact.scenarios.reader import Document
from riotact.scenarios.schemas.force import ForceSchema
from riotact.scenarios.validation import validate_scenario
from riotact.sources import DOCUMENT_SUFFIXES, file_content, open_table_or_source
from riotact.tournaments.schemas import NewEntrantsSchema
from riotact.tournaments.spreadsheets.entrants import read_entrants

# Given a file's name, it deals with the errors raised in it and the warnings put in its list.
Blame = Callable[[str], AbstractContextManager[list[Fault]]]


def with_files(document: Document, folder: Path, blame: Blame) -> Document:
    """A scenario, the list of entrants, or an entrant's force may be a file beside the event's."""
    if not isinstance(document.data, dict):
        return document
    data = dict(document.data)
    if isinstance(scenarios := data.get("scenarios"), list | str):
        listing = scenarios if isinstance(scenarios, list) else [scenarios]
        data["scenarios"] = [_inlined(each, folder, _check_scenario, blame) for each in listing]
    if isinstance(data.get("entrants"), str):
        data["entrants"] = open_entrants(folder / data["entrants"], blame).data["entrants"]
    else:
        _inline_forces(data.get("entrants"), folder, blame)
    return replace(document, data=data)


def open_entrants(path: Path, blame: Blame, columns: Sequence[str] = ()) -> Document:
    with blame(str(path)) as warnings:
        table = read_entrants(file_content(path), columns)
        _inline_forces(table.document.child("entrants").data, path.parent, blame)
        table.document.load(NewEntrantsSchema())
        warnings += table.warnings
    return table.document


def _inline_forces(entrants: object, folder: Path, blame: Blame) -> None:
    for entrant in entrants if isinstance(entrants, list) else []:
        forces = entrant.get("forces") if isinstance(entrant, dict) else None
        if isinstance(forces, dict):
            for side, force in forces.items():
                forces[side] = _inlined(force, folder, _check_force, blame)


def _inlined(
    value: object, folder: Path, check: Callable[[Document], None], blame: Blame
) -> object:
    """Checked by itself first, so that its faults are given with its own name and lines."""
    if not isinstance(value, str) or not value.lower().endswith((*DOCUMENT_SUFFIXES, ".csv")):
        return value
    with blame(str(folder / value)) as warnings:
        document = open_table_or_source(folder / value)
        check(document)
        warnings += document.warnings
    return document.data


def _check_scenario(document: Document) -> None:
    errors = validate_scenario(document).errors
    if errors and errors[0].code != "unknown_ruleset":  # which a server may have
        raise InvalidDocument(errors)


def _check_force(document: Document) -> None:
    document.load(ForceSchema())
