"""Following the players through an order that the rules forbid."""

from riotact.data.records import OrderData
from riotact.engine.model.board import NOWHERE
from riotact.engine.model.game import FIRE, Order, Position
from riotact.engine.model.refusals import Refused
from riotact.engine.referee import read_order
from riotact.engine.view import view
from riotact.records.table.checkpoints import place, unit_of
from riotact.records.table.paths import along, spelt_out

# Faults of place and distance. The order can be carried out in spite of them.
_IN_SPITE_OF = {
    *("out_of_range", "no_line_of_sight", "too_dark", "already_gassed", "immune"),
    *("too_far", "no_route", "must_stop", "blocked_diagonal", "impassable", "obstructed"),
    *("overstacked", "no_shock", "outside_setup", "fixed_unit"),
}
_REMEDIES = 12  # more than one order can need


def as_played(
    position: Position, side: int, document: OrderData, last_seen: dict[str, int]
) -> Order | None:
    """The order, once the position is what the players must have had to give it. None if no
    position would do, and then the one given may have been altered."""
    for _ in range(_REMEDIES):
        seen, written = view(position, side), document
        if document["type"] == "move":
            written, origin = spelt_out(seen, side, document)
            if origin != NOWHERE and unit_of(position, document["unit"]).side == side:
                place(position, unit_of(position, document["unit"]), origin)
                continue
        try:
            return read_order(seen, side, written)
        except Refused as error:
            code = error.refusal.reason.code
        if code in _IN_SPITE_OF:
            return _regardless(seen, side, written)
        if not _remedy(position, side, document, code, last_seen):
            break
    return None


def _regardless(seen: Position, side: int, document: OrderData) -> Order | None:
    board, unit = seen.board, unit_of(seen, document["unit"])
    if "vehicle" in document and unit_of(seen, document["vehicle"]).at == NOWHERE:
        return None
    if document["type"] == "move" and "path" not in document:
        document = along(document, board, unit.at, [board.square(document["to"])])
    return seen.scenario.order_types[document["type"]].read(seen, side, document)


def _remedy(
    position: Position, side: int, document: OrderData, code: str, last_seen: dict[str, int]
) -> bool:
    """Remove one cause of a refusal, if it is of a kind that players overlook."""
    if "unit" not in document:
        if code == "wrong_phase":
            position.phase = FIRE
        return code == "wrong_phase"
    unit = unit_of(position, document["unit"])
    target = unit_of(position, document.get("target", unit.id))
    match code:
        case "wrong_phase":
            position.phase = FIRE
        case "already_fired":
            unit.fired = False
        case "already_moved":
            unit.moved = False
        case "suppressed" if unit.suppressed:
            unit.suppressed = unit.recovering = False
        case "no_gas" if unit.type.gas:
            unit.gas = 1
        case "no_molotovs" if unit.counter.molotovs:
            unit.molotovs = 1
        case "no_barriers" if unit.counter.barriers:
            unit.barriers = 1
        case "engagement_level":
            position.players[side].level += 1
        case "unknown_unit" if target.hidden:
            position.set_hidden(target, False)
        case "unit_gone" if unit.eliminated and unit.id in last_seen:
            place(position, unit, last_seen[unit.id])
        case "target_gone" if target.eliminated and target.id in last_seen:
            place(position, target, last_seen[target.id])
        case _:
            return False
    return True
