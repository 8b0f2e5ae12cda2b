"""Fills in what people leave out of a record's entries: sides, units' ids and the ends of turns."""

from dataclasses import dataclass

from riotact.data.records import CHECK, TURN
from riotact.engine.budget import spend
from riotact.engine.model.fields import ID
from riotact.engine.orders.amend import AMEND_ORDER
from riotact.engine.orders.base import ANY_TIME
from riotact.engine.orders.standing import STANDING_ORDER
from riotact.engine.plain import Json, listed
from riotact.scenarios.findings import ValidationContext
from riotact.scenarios.schemas.orders import DECLARED_ORDERS
from riotact.scenarios.sheets.names import Names

# Any side may give these in any player-turn.
UNTIMED = {
    kind.name for kind in [*DECLARED_ORDERS, STANDING_ORDER, AMEND_ORDER] if kind.phase == ANY_TIME
}
UNIT_KEYS = list(
    dict.fromkeys(
        key for kind in DECLARED_ORDERS for key, field in kind.fields.items() if field.kind == ID
    )
)


@dataclass(frozen=True)
class Written:
    """An entry that its schema has loaded, and its place."""

    entry: Json
    at: ValidationContext

    def number(self) -> None:
        """Give it its line, if it has none and the document knows it."""
        if "line" not in self.entry and (line := self.at.document.line_of()):
            self.entry["line"] = line


class Completer:
    """Takes a record's entries in turn, and follows the order of play as far as they show it."""

    def __init__(self, names: Names, implies_ends: bool) -> None:
        self.names = names
        self.implies_ends = implies_ends
        self.entries: list[Written] = []
        self._side, self._turn = names.first_side, names.first_turn
        self._under_way = False  # its player-turn has had a heading or an order
        self._resigned: set[str] = set()
        self._order: Json = {}  # the last one, in this player-turn
        self._squares: dict[str, str] = {}  # where the sheet last had each unit

    def add(self, written: Written, as_it_is: bool = False) -> None:
        spend(4)
        entry = written.entry
        if "roll" in entry:
            if "rolls" in entry:
                (written.at / "roll").error("invalid_value", "Give 'rolls' or 'roll', not both.")
            entry["rolls"] = entry.pop("roll")
        if entry["type"] == CHECK:
            self._checkpoint(written)
        elif entry["type"] == TURN:
            self._heading(entry)
        else:
            if not (as_it_is and "side" in entry):
                self._name_units(written)
            self._follow(written)
        square = entry.get("at") or entry.get("to") or entry.get("path", [None])[-1]
        if square and "unit" in entry:
            self._squares[entry["unit"]] = square
        self.entries.append(written)

    def _heading(self, heading: Json) -> None:
        """One that gives only a new turn's number is for the first side."""
        if self._under_way:
            self._pass()
        if heading.get("turn", 0) > self._turn:
            self._side = self.names.sides[-1]
            self._pass()
        self._side = heading.setdefault("side", self._side)
        self._turn = heading.get("turn", self._turn)
        self._under_way = True

    def _pass(self) -> None:
        sides = self.names.sides
        after = sides.index(self._side) + 1 if self._side in sides else 0
        playing = [side for side in sides[after:] + sides[:after] if side not in self._resigned]
        self._side = (playing or sides)[0]
        self._turn += sides.index(self._side) < after
        self._under_way, self._order = False, {}

    def _name_units(self, written: Written) -> None:
        order, names = written.entry, self.names
        side = order.setdefault("side", names.owners.get(order.get("unit", ""), self._side))
        for key in UNIT_KEYS:
            if key in order and order[key] not in names.owners:
                enemies = [other for other in names.sides if other != side]
                found = names.tagged(order[key], enemies if key == "target" else [side])
                self._choose(written, key, found)

    def _choose(self, written: Written, key: str, found: list[str]) -> None:
        if len(found) > 1:
            text = f"'{written.entry[key]}' could be {listed(found, 'or')}. Write the full id."
            (written.at / key).error("ambiguous_unit", text)
        if found:
            written.entry[key] = found[0]

    def _follow(self, written: Written) -> None:
        order = written.entry
        side, kind = order["side"], order["type"]
        if order.get("void") or side not in self.names.sides:
            return
        if kind == "resign":
            self._resigned.add(side)
            if side == self._side:
                self._pass()
        if kind in UNTIMED:
            return
        if self.implies_ends and self._under_way and side != self._side:
            line = {"line": order["line"]} if "line" in order else {}
            end = {"side": self._side, "type": "end_turn", **line}
            self.entries.append(Written(end, written.at))
            self._pass()
        if self.implies_ends or not self._under_way:
            self._side = side
        self._under_way, self._order = True, order
        if kind in ("end_turn", "timeout"):
            self._side = side
            if order.get("outcome") == "forfeit":
                self._resigned.add(side)
            self._pass()

    def _checkpoint(self, written: Written) -> None:
        check, names = written.entry, self.names
        if "unit" in check:
            sides = [check["side"]] if "side" in check else names.sides
            found = names.tagged(check["unit"], sides)
            settled = [unit for unit in found if self._was_concerned(unit)]
            self._choose(written, "unit", settled if len(settled) == 1 else found)
        elif "side" not in check and check.keys() & {"level", "vp"} and not self._under_way:
            text = "Between player-turns, a checkpoint of a level or a score must name its side."
            (written.at / "side").error("missing_field", text)
        check.setdefault("side", names.owners.get(check.get("unit", ""), self._side))

    def _was_concerned(self, unit: str) -> bool:
        """Whether the last order was aimed at a unit or at its square, or else moved it."""
        order = self._order
        if "target" in order:
            return bool(unit == order["target"])
        if "square" in order:
            return bool(self._squares.get(unit) == order["square"])
        return unit == order.get("unit")
