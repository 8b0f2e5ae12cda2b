"""The table at the end of a player-turn, as checkpoints. They say only what a table can show."""

from collections.abc import Iterator, Sequence

from riotact.data.records import CHECK, LogDoubt, OrderData
from riotact.engine.budget import spend
from riotact.engine.model.board import NOWHERE
from riotact.engine.model.game import Position
from riotact.engine.model.markers import GAS, NOBODY
from riotact.engine.model.units import Unit
from riotact.engine.special.catalogue import MARKERS
from riotact.exporters.vassal.whole.layouts import Layout, changed
from riotact.exporters.vassal.whole.steps import LogStep
from riotact.records.table.checkpoints import markers_in


class TableChecks:
    """Holds the table after some steps against `ruled`, the position that their orders give.
    `opened` is the position before those orders, and `last` the step that ends them."""

    def __init__(
        self,
        steps: Sequence[LogStep],
        table: Layout,
        last: LogStep,
        opened: Position,
        ruled: Position,
    ) -> None:
        spend(20 + 5 * len(opened.units) + len(steps))
        self._table, self._last, self._opened, self._ruled = table, last, opened, ruled
        self._first = steps[0].before if steps else table
        # A checkpoint has the line at which its subject was last touched.
        self._lines: dict[tuple[str, str], int] = {}
        for step in steps:
            markers = {**step.before.markers, **step.after.markers}
            touched = changed(step.before.markers, step.after.markers)
            self._lines |= {("unit", name): step.line for name in step.units}
            self._lines |= {("square", markers[name].square): step.line for name in touched}
        self.left_over: dict[str, LogDoubt] = {}  # what the players forgot to tidy, by its name
        self.checks = [*self._units(), *self._squares(), *self._levels()]

    def _lined(self, check: OrderData, kind: str, name: str) -> OrderData:
        line = self._lines.get((kind, name)) or self._last.line
        return {**check, "line": line} if line else check

    def _units(self) -> Iterator[OrderData]:
        for was, unit in zip(self._opened.units, self._ruled.units, strict=True):
            check = self._unit(was, unit)
            if check:
                yield self._lined(check, "unit", unit.id)

    def _unit(self, was: Unit, unit: Unit) -> OrderData | None:
        side = self._ruled.scenario.sides[unit.side].id
        check: OrderData = {"side": side, "type": CHECK, "unit": unit.id}
        shown = self._table.units.get(unit.id)
        square = self._table.square_of(unit.id)
        if shown is None or square is None:
            in_play = was.at != NOWHERE or unit.at != NOWHERE
            in_tray = shown and unit.id in self._first.units and not self._first.square_of(unit.id)
            if in_play and in_tray and ("unit", unit.id) not in self._lines:
                message = f"{unit.id} has arrived by the rules, but was left beside the map."
                self.left_over[unit.id] = self._last.doubt("not_brought_on", message)
                return None
            return {**check, "off_map": True} if in_play else None
        # A passenger's counter need not follow its vehicle, and one that has left may lie there.
        if unit.aboard != NOBODY or (unit.exited and not (was.exited and self._moved(unit))):
            return None
        return {
            **check,
            "at": square,
            "suppressed": shown.suppressed,
            "wia": max(shown.wia, 0),
            "kia": max(shown.kia, 0),
        }

    def _moved(self, unit: Unit) -> bool:
        return self._first.square_of(unit.id) != self._table.square_of(unit.id)

    def _squares(self) -> Iterator[OrderData]:
        ruled = self._ruled
        marked = (it.at for position in (self._opened, ruled) for it in position.markers)
        shown: dict[str, set[str]] = {ruled.board.name(square): set() for square in marked}
        for name, marker in self._table.markers.items():
            kinds = shown.setdefault(marker.square, set())
            cleared = marker.kind == GAS.name and GAS.name not in markers_in(ruled, marker.square)
            earlier = self._first.markers.get(name)
            if cleared and earlier and earlier.square == marker.square:
                message = (
                    f"The gas in {marker.square} has cleared by the rules, but its marker was left "
                    "there. The game goes on without it."
                )
                self.left_over[name] = self._last.doubt("gas_not_aged", message)
            elif marker.kind in MARKERS:
                kinds.add(marker.kind)
        side = ruled.scenario.sides[self._opened.active].id
        for square, kinds in shown.items():
            spend(5)
            check: OrderData = {"side": side, "type": CHECK, "square": square}
            yield self._lined({**check, "markers": sorted(kinds)}, "square", square)

    def _levels(self) -> Iterator[OrderData]:
        top = self._ruled.ruleset.top_level
        for side, card in self._table.cards.items():
            check: OrderData = {"side": side, "type": CHECK, "level": min(max(card.level, 0), top)}
            yield self._lined(check, "side", side)
