"""Checks a record's entries against its scenario, and completes them."""

from collections.abc import Mapping, Sequence
from itertools import pairwise
from operator import itemgetter

from riotact.data.records import CHECK, NO_SIDE, TURN
from riotact.engine.budget import spend
from riotact.engine.model.squares import coordinates
from riotact.engine.plain import Json
from riotact.scenarios.claims import MARK_DIGITS
from riotact.scenarios.findings import ValidationContext
from riotact.scenarios.schemas.entries import has_lines
from riotact.scenarios.sheets.implied import UNIT_KEYS, Completer, Written
from riotact.scenarios.sheets.lines import read_sheet
from riotact.scenarios.sheets.names import Names

SQUARE_KEYS = ("to", "square", "at")


def has_table_entries(entries: Sequence[Mapping[str, object]]) -> bool:
    """Whether any has what only people's records have."""
    if not {CHECK, TURN}.isdisjoint(map(itemgetter("type"), entries)):
        return True
    return not {"rolls", "line", "void"}.isdisjoint(_keys_of(entries))


def _keys_of(entries: Sequence[Mapping[str, object]]) -> set[str]:
    return set().union(*entries)


def check_entries(record: Json, context: ValidationContext, names: Names) -> None:
    """An order's unknown names are faults only where the document is being validated. In a
    ruling, they are refusals."""
    listing, whole = context / "orders", not context.findings.errors
    entries = record.get("orders", [])
    if has_lines(listing.document.data):
        complete_entries(record, read_sheet(listing, names), names)
    elif not (whole and _are_complete(entries, names, context.findings.with_warnings)):
        written = [
            Written(entry, listing / index)
            for index, entry in enumerate(entries)
            if entry and "type" in entry
        ]
        complete_entries(record, written, names)
    settle_dice(record, context)


def _are_complete(entries: list[Json], names: Names, validating: bool) -> bool:
    """The quick way for a program's record, which leaves nothing out."""
    spend(len(entries))
    keys = _keys_of(entries)
    units = {entry[key] for key in keys & {*UNIT_KEYS} for entry in entries if key in entry}
    sided = "roll" not in keys and not [entry for entry in entries if "side" not in entry]
    plain = sided and not validating and not has_table_entries(entries)
    return plain and units <= names.owners.keys()


def complete_entries(record: Json, written: list[Written], names: Names) -> None:
    entries = [each.entry for each in written]
    table = has_table_entries(entries) or any("roll" in entry for entry in entries)
    by_hand = table or any("side" not in entry for entry in entries)
    headed = any(entry["type"] == TURN and "side" in entry for entry in entries)
    completer = Completer(names, implies_ends=by_hand and not headed)
    ruled = len(record.get("trail", "")) // MARK_DIGITS  # these must replay as they were ruled on
    for index, each in enumerate(written):
        completer.add(each, as_it_is=index < ruled)
        _check_names(each, names, table)
    if len(completer.entries) > len(written):  # so their indexes are no longer the document's
        for each in completer.entries:
            each.number()
    if "orders" in record:
        record["orders"] = [
            {"side": each.entry["side"], "type": each.entry["type"], **each.entry}
            for each in completer.entries
        ]


def _check_names(written: Written, names: Names, table: bool) -> None:
    entry, at = written.entry, written.at
    path = [square for square in entry.get("path", []) if square]
    every = entry["type"] in (CHECK, TURN) or (at.findings.with_warnings and not entry.get("void"))
    squares = [(key, entry[key]) for key in SQUARE_KEYS if every and key in entry]
    if every or (table and not entry.get("void") and _has_gaps(path)):
        squares += [("path", square) for square in path]
    for key, square in squares:
        if not names.is_on_map(square):
            text = f"{square} is not on the map, which runs from A1 to {names.last_square}."
            (at / key).error("unknown_square", text)
    if every:
        for key in UNIT_KEYS:
            if key in entry and entry[key] not in names.owners:
                (at / key).known("unit", entry[key], names.owners)
        for key in ("side", "by"):
            if key in entry and entry[key] not in names.sides:
                (at / key).known("side", entry[key], names.sides + [NO_SIDE] * (key == "by"))


def _has_gaps(path: list[str]) -> bool:
    places = [place for square in path if (place := coordinates(square))]
    return any(max(abs(a - c), abs(b - d)) > 1 for (a, b), (c, d) in pairwise(places))


def settle_dice(record: Json, context: ValidationContext) -> None:
    """That they are in one place; and `on_illegal`, whose default depends on where."""
    entries, dice = record.get("orders", []), record.get("dice")
    if dice and ("seed" in dice or dice.get("rolls")) and any(e.get("rolls") for e in entries):
        first = next(index for index, entry in enumerate(entries) if entry.get("rolls"))
        line = entries[first].get("line") or (context / "orders" / first).document.line_of()
        place = f"line {line}" if line else f"order {first}"
        (context / "dice").error(
            "dice_twice",
            f"The dice are given both here and with the orders, first at {place}. Either remove "
            "'dice', and write each die with the order that caused it, as 'rolls: [4, 2]' or at "
            "the end of its line as ': 4 2'; or keep 'dice', and take the dice off the orders.",
        )
    if "on_illegal" not in record:
        at_table = dice is None and has_table_entries(entries)
        record["on_illegal"] = "as_played" if at_table else "stop"
