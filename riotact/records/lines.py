"""The lines of a ruling's refusals, deviations and warnings."""

from collections.abc import Iterable

from riotact.data.rulings import Deviation, NextRoll, RefusalData, Ruling, WarningData
from riotact.scenarios.faults import Path
from riotact.scenarios.reader import Document

Note = RefusalData | Deviation | WarningData | NextRoll


def add_lines(ruling: Ruling, document: Document) -> None:
    """An entry of a score sheet has its own line. Any other has that of its order in the text of
    `document`, which is searched only if there is something to place."""
    orders = ruling["record"]["orders"]
    for note in _notes(ruling):
        if "order" in note and "line" in orders[note["order"]]:
            note["line"] = orders[note["order"]]["line"]
    set_lines(ruling, find_lines(unplaced(ruling, document), document))


def unplaced(ruling: Ruling, document: Document) -> list[Path | None]:
    """For each note that has no line yet, the part of the document that it concerns."""
    return [_place(note, ruling, document) for note in _notes(ruling) if "line" not in note]


def find_lines(places: Iterable[Path | None], document: Document) -> list[int | None]:
    return [document.line_of(*place) if place else None for place in places]


def set_lines(ruling: Ruling, lines: list[int | None]) -> None:
    """`lines` are those of the places that `unplaced` gave."""
    notes = [note for note in _notes(ruling) if "line" not in note]
    for note, line in zip(notes, lines, strict=True):
        if line:
            note["line"] = line


def _notes(ruling: Ruling) -> list[Note]:
    notes: list[Note] = [*ruling["refusals"], *ruling["deviations"], *ruling["warnings"]]
    return [*notes, ruling["next_roll"]] if "next_roll" in ruling else notes


def _place(note: Note, ruling: Ruling, document: Document) -> Path | None:
    if "order" not in note:
        return ("result",) if note["code"] == "wrong_result" else None
    index, orders = note["order"], ruling["record"]["orders"]
    written = document.child("orders").data or []
    if not isinstance(written, list):
        return None
    if any("bot" not in order for order in orders[len(written) :]):
        return None  # entries were implied, so those that are written have other indexes
    return ("orders", index) if index < len(written) else ("finish",)
