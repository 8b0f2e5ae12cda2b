"""Showing an organiser what a file of entrants would enter."""

from collections.abc import Sequence
from contextlib import suppress

from riotact.scenarios.csv_text import columns_of, is_table
from riotact.scenarios.faults import InvalidDocument, OversizedDocument
from riotact.scenarios.headings import ColumnUse, Layout
from riotact.tournaments import entry, views
from riotact.tournaments.answers import ImportPreviewView
from riotact.tournaments.spreadsheets.entrants import ENTRANTS, read_entrants
from riotact.tournaments.tournament import Tournament


def preview(tournament: Tournament, source: bytes, choices: Sequence[str]) -> ImportPreviewView:
    """Enter a list just as an import does, in a tournament that the caller must not save."""
    tournament.require_organiser()
    layout = ENTRANTS.choosing(choices)
    shown: ImportPreviewView = {
        "entrants": [],
        "columns": [],
        "fields": layout.fields,
        "errors": [],
        "warnings": [],
    }
    table = None
    try:
        table = read_entrants(source, choices)
        shown["warnings"] = [warning.to_json() for warning in table.warnings]
        entered = entry.enter_all(tournament, table.document)
        shown["warnings"] += entry.possible_repeats(tournament, entered, table.document)
        shown["entrants"] = [views.entrant(tournament, entrant) for entrant in entered]
    except OversizedDocument:
        raise
    except InvalidDocument as refusal:
        shown["errors"] = [fault.to_json() for fault in refusal.faults]
    shown["columns"] = list(table.columns) if table else _headings(source, layout)
    return shown


def _headings(source: bytes, layout: Layout) -> list[ColumnUse]:
    """Those of a table that was refused, since choosing its columns may be the cure."""
    with suppress(InvalidDocument):
        if is_table(source, layout):
            return columns_of(source, layout)
    return []
