"""A file from VASSAL as one of our documents: a scenario, a position, or a record of its orders."""

from collections.abc import Sequence
from dataclasses import replace
from typing import Annotated, TypedDict

from riotact.data.rulings import RefusalData
from riotact.data.validations import FaultData
from riotact.engine.model.game import Scenario
from riotact.engine.plain import Json
from riotact.engine.snapshot import dump, starting_position
from riotact.engine.view import view
from riotact.exporters.replay import side_index
from riotact.exporters.vassal.editing import Editor
from riotact.exporters.vassal.joining import plain, shown
from riotact.exporters.vassal.orders import OrderExtractor
from riotact.exporters.vassal.reading import open_ours
from riotact.exporters.vassal.stamps import map_digest, position_digest
from riotact.exporters.vassal.submissions import sender
from riotact.exporters.vassal.survey import Ignored
from riotact.exporters.vassal.table import Tabletop, lay_out
from riotact.records.adjudication import adjudicate
from riotact.scenarios.catalogue import LIBRARY, Catalogue
from riotact.scenarios.faults import Fault, invalid, quoted
from riotact.scenarios.reader import Document
from riotact.scenarios.resolution import playable, resolve_scenario
from riotact.scenarios.validation import validate_scenario

KINDS = SCENARIO, POSITION, RECORD = ("scenario", "position", "record")


class ImportData(TypedDict):
    """The document comes back even if it has faults, so that no work in VASSAL is lost."""

    kind: Annotated[str, "`scenario`, `position` or `record`."]
    valid: Annotated[bool, "False if there are errors or refusals."]
    document: Annotated[Json, "It comes back even if it is not valid."]
    ignored: Annotated[list[Ignored], "What was done in VASSAL and is not in the document."]
    errors: list[FaultData]
    warnings: list[FaultData]
    refusals: Annotated[list[RefusalData], "Of a record's orders, before any die is thrown."]


def import_game(
    content: bytes,
    kind: str | None = None,
    source: Document | None = None,
    side: str | None = None,
    catalogue: Catalogue = LIBRARY,
    ruleset: Document | None = None,
) -> ImportData:
    """Reads a VASSAL file as a document: by default a log as a record, and a save as a scenario.
    `source` is the scenario it was made from, if its stamp names none. Raises InvalidDocument."""
    game = open_ours(content)
    handed, table = lay_out(game)
    source = source or _stamped_scenario(table, catalogue)
    scenario = playable(resolve_scenario(source, catalogue, ruleset))
    _check_board(table, scenario)
    written = validate_scenario(source, catalogue, ruleset).document

    kind = kind or (RECORD if game.steps else SCENARIO)
    if kind == SCENARIO:
        editor = Editor(table, scenario)
        edited = editor.scenario(written)
        found = validate_scenario(Document(edited), catalogue)
        return _imported(kind, edited, editor.ignored, found.errors, found.warnings)
    if kind == POSITION:
        editor = Editor(table, scenario)
        position = editor.position()
        found = validate_scenario(Document({**written, "start": position}), catalogue)
        errors = [replace(fault, path=fault.path.removeprefix("/start")) for fault in found.errors]
        return _imported(kind, dict(position), editor.ignored, errors)

    # A record begins where its log did: at the scenario's set-up, or else at the table as handed.
    opening = source.data if isinstance(source.data, str) and not ruleset else written
    first = starting_position(scenario)
    seen = view(first, sender(table.stamp, first, None).index)
    if table.stamp.position != position_digest(dump(seen), table.stamp.side):
        opening = {key: value for key, value in written.items() if key != "id"}
        opening["start"] = Editor(handed, scenario).position()
    return _record(table, Document(opening), side, catalogue)


def _imported(
    kind: str,
    document: Json,
    ignored: list[Ignored],
    errors: Sequence[Fault] = (),
    warnings: Sequence[Fault] = (),
    refusals: Sequence[RefusalData] = (),
) -> ImportData:
    return {
        "kind": kind,
        "valid": not errors and not refusals,
        "document": document,
        "ignored": ignored,
        "errors": [fault.to_json() for fault in errors],
        "warnings": [fault.to_json() for fault in warnings],
        "refusals": list(refusals),
    }


def _record(
    table: Tabletop, opening: Document, side: str | None, catalogue: Catalogue
) -> ImportData:
    """A log as a record, with its orders checked as far as they can be without dice."""
    position = starting_position(playable(resolve_scenario(opening, catalogue)))
    player = sender(table.stamp, position, side_index(position.scenario, side))
    reading = OrderExtractor(table, view(position, player.index), player).reading()
    record = {"format": 1, "scenario": opening.data, "orders": reading.orders}
    refusals = adjudicate(Document(record), catalogue)["refusals"]
    return _imported(RECORD, record, reading.ignored, refusals=refusals)


def _stamped_scenario(table: Tabletop, catalogue: Catalogue) -> Document:
    source = Document(table.stamp.scenario)
    if table.stamp.scenario and catalogue.find("scenario", table.stamp.scenario):
        scenario = playable(resolve_scenario(source, catalogue))
        if map_digest(scenario) == table.stamp.map:
            return source
    raise invalid(
        "unknown_scenario",
        f"This was saved on the map {quoted(shown(table.board))}, whose scenario is not in "
        "the library. Say which scenario it is, with --scenario or ?scenario=.",
    )


def _check_board(table: Tabletop, scenario: Scenario) -> None:
    """A module numbers the boards of scenarios that share a name."""
    if plain(scenario.name) not in (table.board, table.board.rpartition(" (")[0]):
        names = quoted(shown(table.board)), quoted(scenario.name)
        raise invalid("wrong_scenario", "This was saved on the map {}, not on {}.".format(*names))
