"""The position that a scenario starts from, and its markers."""

from collections.abc import Collection

from riotact.engine.budget import spend
from riotact.engine.model.board import NOWHERE, Board
from riotact.engine.model.game import FINISHED, MOVEMENT, Position, Scenario
from riotact.engine.model.markers import NOBODY
from riotact.engine.model.units import Unit
from riotact.engine.plain import Json
from riotact.engine.snapshot import is_off_map, starting_position
from riotact.engine.special.catalogue import MARKERS
from riotact.scenarios.checks.fielding import check_hiding
from riotact.scenarios.checks.maps import check_square
from riotact.scenarios.checks.parts import all_known, entries, members
from riotact.scenarios.checks.setup import cannot_stand, obstructed
from riotact.scenarios.findings import ValidationContext


def check_markers(
    parent: Json, context: ValidationContext, board: Board | None, sides: Collection[str]
) -> None:
    for marker, at in members(parent, "markers", context):
        (at / "type").known("marker", marker.get("type"), MARKERS)
        (at / "side").known("side", marker.get("side"), sides)
        if board is not None and "at" in marker:
            check_square(marker["at"], at / "at", board)


def check_names(
    start: Json,
    context: ValidationContext,
    scenario: Json,
    board: Board | None,
    units: dict[str, Json] | None,
) -> None:
    """That all it names exists. `units` gives each unit's side and type, by id."""
    sides = [side["id"] for side in scenario.get("sides", []) if side and "id" in side]
    all_known(start, "awaiting", context, "side", sides)
    check_markers(start, context, board, sides)
    for side, at in members(start, "sides", context):
        (at / "id").known("side", side.get("id"), sides)
        for victim, _, victim_at in entries(side, "caused", at):
            victim_at.known("side", victim, sides)

    seen = set()
    for unit, at in members(start, "units", context):
        name = unit.get("id")
        if name in seen:
            (at / "id").error("duplicate_id", f"{name} is in the position twice.")
        seen.add(name)
        if units is not None and (at / "id").known("unit", name, units):
            for key in ("side", "type"):
                if unit.get(key, units[name].get(key)) != units[name].get(key):
                    message = f"In the scenario, the {key} of {name} is {units[name].get(key)}."
                    (at / key).error("invalid_value", message)
        if units is not None:
            (at / "aboard").known("unit", unit.get("aboard"), units)
        if "at" in unit and (unit.get("aboard") or unit.get("due")):
            (at / "at").error("invalid_value", "A unit that is aboard or due has no square.")
        (at / "eliminated_by").known("side", unit.get("eliminated_by"), sides)
        all_known(unit, "visited", at, "zone", scenario.get("zones", {}))
        for key in ("at", "came_from"):
            if board is not None and key in unit:
                check_square(unit[key], at / key, board)


def check_standing(scenario: Scenario, context: ValidationContext) -> None:
    """That play could have reached it. Only a scenario with no other fault can be asked."""
    start = scenario.document["start"]
    if len(start.get("banked", [])) > len(scenario.objectives):
        message = f"The scenario has only {len(scenario.objectives)} objectives."
        (context / "banked").error("too_many", message)
        return
    for side, at in members(start, "sides", context):
        check_level(side, at, scenario.ruleset.top_level)
    position = starting_position(scenario)
    for marker in position.markers:
        for unit in position.stacks[marker.at]:
            if marker.type.keeps_out(unit.type):
                where = position.board.name(marker.at)
                context.error("illegal_square", obstructed(unit.id, where, marker.type))
    for entry, at in members(start, "units", context):
        unit = position.units[scenario.counter_named[entry["id"]].index]
        if unit.hidden:
            check_hiding(
                {**entry, "type": unit.type.id}, at / "hidden", scenario.ruleset, scenario.document
            )
        if unit.aboard != NOBODY:
            _check_passenger(position, unit, at / "aboard")
        elif unit.at == NOWHERE and not is_off_map(entry) and not unit.due:
            (at / "at").error("missing_field", f"{unit.id} needs a square.")
        if unit.at == NOWHERE:
            continue
        spend(10 + len(position.stacks[unit.at]) // 6)
        where = position.board.name(unit.at)
        if not unit.counter.mobility.costs[unit.at]:
            (at / "at").error("illegal_square", cannot_stand(unit.id, position.board, unit.at))
        elif not position.has_room(unit.at, unit):
            (at / "at").error("overstacked", f"{where} is past the stacking limit.")
        elif unit.type.holds_ground and not _may_share(position, unit):
            message = f"Enemies share {where}, which they do only after one has moved in."
            (at / "at").error("enemy_square", message)
        if unit.wia + unit.kia >= unit.type.losses:
            at.error("invalid_value", f"With those losses, {unit.id} would be eliminated.")


def check_level(side: Json, context: ValidationContext, top: int) -> None:
    if side.get("engagement_level", 0) > top:
        (context / "engagement_level").error("out_of_range", f"The top Engagement Level is {top}.")


def _check_passenger(position: Position, unit: Unit, context: ValidationContext) -> None:
    vehicle = position.units[unit.aboard]
    seated = unit.type.rides and 0 < len(position.passengers(vehicle)) <= vehicle.type.carries
    there = vehicle.is_in_view() or vehicle.due
    if not (seated and there and vehicle.side == unit.side):
        context.error("cannot_board", f"{vehicle.id} cannot be carrying {unit.id}.")


def _may_share(position: Position, unit: Unit) -> bool:
    """Enemies share a square only between one's move into it and the Shock Combat, which the end
    of the game may forestall."""
    there = [other for other in position.stacks[unit.at] if other.type.holds_ground]
    sides = {other.side for other in there}
    entered = position.phase == FINISHED or (
        position.phase == MOVEMENT and position.active in sides
    )
    awaits_shock = entered and len(sides) == 2
    return len(sides) == 1 or (awaits_shock and not any(other.hidden for other in there))
