"""What differs between two positions of one game, found without dumping either."""

from riotact.engine.budget import spend
from riotact.engine.model.game import Position
from riotact.engine.model.markers import Marker
from riotact.engine.model.units import Unit


def changed_units(before: Position, after: Position) -> list[Unit]:
    """The units of `after` that are dumped differently, or that `before` did not know."""
    spend(1 + after.known // 40)
    return [
        unit
        for unit in after.units
        if not unit.unknown and not _is_unchanged(before.units[unit.index], unit)
    ]


def lost_units(before: Position, after: Position) -> list[Unit]:
    """The units that have left a side's view."""
    return [unit for unit in after.units if unit.unknown and not before.units[unit.index].unknown]


def changed_markers(before: Position, after: Position) -> tuple[list[Marker], list[Marker]]:
    """The markers that are new or altered, and those that are gone."""
    spend(after.copying_cost())
    if after.has_same_markers(before):
        return [], []
    old, new = before.markers, after.markers
    spend((len(old) + len(new)) // 25)
    placed = [each for each in new if not _is_same(before.marker(each.type, each.at), each)]
    return placed, [each for each in old if after.marks[each.at] & each.type.bit == 0]


def _is_same(old: Marker | None, new: Marker) -> bool:
    return old is not None and old.side == new.side and old.old == new.old


def _is_unchanged(old: Unit, new: Unit) -> bool:
    return (
        old.unknown == new.unknown
        and old.at == new.at
        and old.suppressed == new.suppressed
        and old.eliminated == new.eliminated
        and old.eliminated_by == new.eliminated_by
        and old.exited == new.exited
        and old.wia == new.wia
        and old.kia == new.kia
        and (old.gas == new.gas or new.type.gas == 0)
        and (old.molotovs == new.molotovs or new.counter.molotovs == 0)
        and (old.barriers == new.barriers or new.counter.barriers == 0)
        and old.hidden == new.hidden
        and old.aboard == new.aboard
        and old.due == new.due
        and old.visited == new.visited
        and old.fired == new.fired
        and old.moved == new.moved
        and (old.recovering == new.recovering or not new.suppressed)
        and (old.extras is new.extras or old.extras == new.extras)
        and old.came_from == new.came_from
        and (old.standing is new.standing or old.standing.choices == new.standing.choices)
    )
