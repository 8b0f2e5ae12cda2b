"""Reads a record's `orders` that are text, or a list in which some are lines."""

from collections.abc import Iterator
from dataclasses import replace

from riotact.data import limits
from riotact.data.records import CHECK, TURN
from riotact.engine.budget import spend
from riotact.engine.plain import Json
from riotact.scenarios.faults import quoted
from riotact.scenarios.findings import ValidationContext
from riotact.scenarios.reader import Document
from riotact.scenarios.schemas.entries import ENTRY, as_line
from riotact.scenarios.sheets.implied import Written
from riotact.scenarios.sheets.names import Names
from riotact.scenarios.sheets.notation import read_line
from riotact.scenarios.sheets.words import Unreadable

_BY_HAND = ("roll", "rolls", "void")


def read_sheet(orders: ValidationContext, names: Names) -> list[Written]:
    """The entries that can be read, each with its `line`. The faults of the rest are noted."""
    written: list[Written] = []
    findings, bot, count = orders.findings, None, 0
    for index, item, line in _items(orders.document):
        if count >= limits.ORDERS:
            orders.error("too_many", f"It has more than the limit of {limits.ORDERS:,} entries.")
        if count >= limits.ORDERS or len(findings.errors) >= limits.FAULTS:
            break
        place = count if index is None else index
        try:
            data = read_line(item, names) if isinstance(item, str) else item
        except Unreadable as error:
            text = f"{quoted(str(item).strip())} cannot be read. {error}"
            _at_line(orders, place, None, line).error("unreadable_line", text)
            count += 1
            continue
        if data is None and isinstance(item, str):
            continue
        count += 1
        if isinstance(item, str) and isinstance(data, dict):
            bot = _hand_on_bot(data, bot)
            at = _at_line(orders, place, data, line)
        else:
            at = orders / place
        if entry := _load(at):
            written.append(Written({**entry, "line": entry.get("line", line)}, at))
    return written


def lines_to_keep(record: Document, is_json: bool) -> list[int]:
    """The lines of a record's `orders`, if its entries will take theirs from the document. They
    are for `with_lines`, where a record is ruled on apart from the text that it came in."""
    orders = record.data.get("orders") if isinstance(record.data, dict) else None
    if isinstance(orders, str):
        count = 0 if is_json else 1
    elif isinstance(orders, list):
        spend(len(orders) // 10)
        count = 0 if all(map(_is_a_program_s, orders)) else len(orders)
    else:
        return []
    found = [record.lines().get((*record.path, "orders", index)) for index in range(count)]
    return [line for line in found if line]


def with_lines(record: Document, kept: list[int]) -> Document:
    lines = {(*record.path, "orders", index): line for index, line in enumerate(kept)}
    lines |= record.lines()
    return replace(record, lines=lambda: lines)


def _is_a_program_s(item: object) -> bool:
    if not isinstance(item, dict) or "side" not in item:
        return False
    return "line" in item or (item.keys().isdisjoint(_BY_HAND) and item.get("type") != CHECK)


def _items(orders: Document) -> Iterator[tuple[int | None, object, int]]:
    """Each line or mapping, with its index if it is in a list, and the number of its line."""
    if isinstance(orders.data, str):
        spend(orders.data.count("\n"))
        first = orders.lines().get((*orders.path, 0), 1)  # only a YAML block has one
        for line, text in enumerate(_split(orders.data), first):
            if text.strip():
                yield None, text, line
        return
    for index, item in enumerate(orders.data):
        spend(2)
        line, text = orders.line_of(index) or index + 1, as_line(item) or ""
        if item is not None and as_line(item) is None:
            yield index, item, line
        elif "\n" in text:  # the list holds a block of lines, which begins beneath its dash
            yield from ((index, each, line + n) for n, each in enumerate(_split(text), 1))
        else:
            yield index, text, line


def _split(text: str) -> list[str]:
    return text.replace("\r\n", "\n").replace("\r", "\n").split("\n")


def _at_line(orders: ValidationContext, index: int, data: object, line: int) -> ValidationContext:
    """A place at which every fault has that line."""
    path = (*orders.document.path, index)
    return orders.findings.at(Document(data, path, lambda: {path: line}, referenced=True))


def _hand_on_bot(entry: Json, bot: str | None) -> str | None:
    """A heading's bot gives the orders of its player-turn. Returns the one that gives the next."""
    if entry.get("type") == TURN:
        named: str | None = entry.pop("bot", None)
        return named
    if bot and entry.get("type") != CHECK:
        entry.setdefault("bot", bot)
    return None if entry.get("type") == "end_turn" else bot


def _load(at: ValidationContext) -> Json | None:
    entry, faults = at.document.salvage_field(ENTRY)
    at.findings.errors += faults
    return None if faults else entry
