"""The lines of a ruling's refusals, deviations and warnings."""

from riotact.data.rulings import Deviation, NextRoll, RefusalData, Ruling, WarningData
from riotact.scenarios.reader import Document


def add_lines(ruling: Ruling, document: Document) -> None:
    """An entry of a score sheet has its own line. Any other has that of its order in the text of
    `document`, which is searched only if there is something to place."""
    orders = ruling["record"]["orders"]
    notes: list[RefusalData | Deviation | WarningData | NextRoll] = [
        *ruling["refusals"],
        *ruling["deviations"],
        *ruling["warnings"],
    ]
    if "next_roll" in ruling:
        notes.append(ruling["next_roll"])
    for note in notes:
        if "order" in note:
            index = note["order"]
            line = orders[index].get("line") or _line_of_order(document, index)
        else:
            line = document.line_of("result") if note["code"] == "wrong_result" else None
        if line:
            note["line"] = line


def _line_of_order(document: Document, index: int) -> int | None:
    """An order that is not in the text was added by bots, at its `finish`."""
    written = document.child("orders", index).data is not None
    return document.line_of("orders", index) if written else document.line_of("finish")
