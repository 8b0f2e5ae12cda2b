"""What stands in a batch for a record that could not be ruled on."""

import re
from typing import cast

from riotact.data.rulings import BrokenRuling, RecordFault
from riotact.scenarios.faults import Fault, InvalidDocument
from riotact.scenarios.reader import Document

_NAME_LENGTH = 200
_IN_AN_ORDER = re.compile(r"(?:(?:/records)?/\d+)?/orders/(\d{1,9})(?:/|$)")


def name_of(record: Document) -> str | None:
    """The name that it gives itself, whatever else is wrong with it."""
    name = record.child("name").data
    is_text = isinstance(name, str | int | float) and not isinstance(name, bool)
    return str(name).strip()[:_NAME_LENGTH] if is_text else None


def broken_ruling(error: InvalidDocument, name: str | None = None) -> BrokenRuling:
    broken: BrokenRuling = {
        "status": "refused",
        "state": None,
        "events": [],
        "refusals": [],
        "deviations": [],
        "warnings": [],
        "result": None,
        "record": None,
        "errors": [_with_order(fault) for fault in error.faults],
    }
    return {"name": name, **broken} if name else broken


def order_of(fault: Fault) -> int | None:
    """The index of the order that a fault is in."""
    order = _IN_AN_ORDER.match(fault.path)
    return int(order[1]) if order else None


def _with_order(fault: Fault) -> RecordFault:
    found = cast(RecordFault, fault.to_json())
    if (order := order_of(fault)) is not None:
        found["order"] = order
    return found
