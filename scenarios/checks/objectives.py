"""Objectives: what they name exists, and somebody can get there."""

from dataclasses import dataclass

from engine.board import Square
from engine.mobility import FAR, Mobility
from engine.plain import Json, counted
from engine.ruleset import UnitType
from scenarios.checks.parts import all_known, members
from scenarios.findings import Spot


@dataclass(frozen=True)
class Starter:
    """A unit where it starts."""

    side: str
    type: UnitType
    mobility: Mobility
    at: Square


@dataclass(frozen=True)
class Stage:
    """What objectives refer to. None stands for what is too faulty to know."""

    sides: list[str]
    zones: dict[str, list[Square]]
    unit_types: list[str] | None
    units: dict[str, Json] | None  # by id
    starters: list[Starter]
    turns: int | None


def check_objectives(scenario: Json, spot: Spot, stage: Stage) -> None:
    for objective, at in members(scenario, "objectives", spot):
        side = objective.get("side")
        sound = (at / "side").known("side", side, stage.sides)
        sound &= all_known(objective, "of", at, "side", stage.sides)
        if side is not None and side in objective.get("of", []):
            (at / "of").error("invalid_value", f"'of' lists other sides, and {side} is this one.")
        if stage.unit_types is not None:
            sound &= all_known(objective, "units", at, "unit type", stage.unit_types)
        name = objective.get("unit")
        if (
            stage.units
            and (at / "unit").known("unit", name, stage.units)
            and stage.units[name].get("hidden")
        ):
            (at / "unit").error("cannot_hide", f"{name} is hidden, and objectives are public.")
        if "zone" in objective:
            sound &= (at / "zone").known("zone", objective["zone"], stage.zones)
        if sound and any(starter.side == side for starter in stage.starters):
            _check_reach(objective, at, stage)


def _check_reach(objective: Json, spot: Spot, stage: Stage) -> None:
    kind, side = objective["kind"], objective["side"]
    types = objective.get("units")
    counting = [unit for unit in stage.starters if not types or unit.type.id in types]
    own = [unit for unit in counting if unit.side == side]
    zone = stage.zones.get(objective.get("zone", ""))
    if kind == "exit":
        trips = [_turns(unit, unit.mobility.exits, {}) for unit in own]
        _judge(trips, f"No unit of {side} that counts can reach an exit", spot, stage)
    elif zone and kind in ("hold", "enter"):
        _judge(_trips(own, zone), f"No unit of {side} can reach {objective['zone']}", spot, stage)
    elif zone:
        rivals = objective.get("of") or [other for other in stage.sides if other != side]
        enemies = [unit for unit in counting if unit.side in rivals]
        if min(_trips(enemies, zone), default=FAR) == FAR:
            spot.warn(
                "free_points", f"No enemy can reach {objective['zone']}, so this always scores."
            )


def _judge(trips: list[int], failing: str, spot: Spot, stage: Stage) -> None:
    soonest = min(trips, default=FAR)
    if soonest == FAR:
        spot.error("unreachable_objective", f"{failing}.")
    elif stage.turns is not None and soonest > stage.turns:
        message = f"{failing} in {counted(stage.turns, 'turn')}: the nearest needs {soonest}."
        spot.warn("unreachable_objective", message)


def _trips(units: list[Starter], zone: list[Square]) -> list[int]:
    known: dict[Mobility, list[int]] = {}
    return [_turns(unit, [at for at in zone if unit.mobility.costs[at]], known) for unit in units]


def _turns(unit: Starter, goals: list[Square], known: dict[Mobility, list[int]]) -> int:
    """At best, over the bare map."""
    if unit.mobility not in known:
        known[unit.mobility] = list(unit.mobility.distances(goals).points)
    points = known[unit.mobility][unit.at]
    if points in (0, FAR):
        return points
    return -(-points // unit.type.movement) if unit.type.movement else FAR
