"""How the scripted bot shares its units out among its goals."""

from typing import Final

from mypy_extensions import i64, mypyc_attr

from riotact.engine.bots.goals import Aims, Goal, Ground, Hunt, WayOut, turns_to
from riotact.engine.model.game import Position
from riotact.engine.model.mobility import FAR, Distances
from riotact.engine.model.units import Unit

_NO_GOAL: Final = Goal()


@mypyc_attr(acyclic=True)
class Errand:
    def __init__(self, unit: i64, goal: Goal, way: Distances, urgency: i64) -> None:
        self.unit = unit
        self.goal = goal
        self.way = way
        self.urgency = urgency  # the lowest moves first
        self.leaving = goal is _NO_GOAL


def errand_for(view: Position, unit: Unit, aims: Aims, danger: i64) -> Errand | None:
    """The goal with the most at stake, for its distance and the strength already sent."""
    turns_left = view.day().last_turn - view.turn + 1
    best: Goal | None = None
    way: Distances | None = None
    most: i64 = -1
    at_stake: i64 = 0
    for goal in aims.goals:
        distances = goal.distances(view, unit)
        if distances is None:
            continue
        away = turns_to(distances, unit)
        if away == FAR:
            continue
        stake: i64 = 0
        if away <= turns_left:
            stake = goal.stake(view, unit, turns_left - max(i64(0), away - 1))
        appeal = stake * 10_000 // ((3 + away) * (4 + goal.committed))
        if appeal > most:
            best, way, most = goal, distances, appeal
            at_stake = stake

    exits = aims.exits[unit.index]
    if exits is not None and _should_leave(
        unit, exits, _keeps(best, at_stake, exits), turns_left, danger
    ):
        way = exits.distances(unit)
        return Errand(unit.index, _NO_GOAL, way, way.points[unit.at])
    if best is None or way is None:
        return None
    best.committed += unit.type.shock
    # Those in front move first, to make room for the rest; and a vehicle waits to be boarded.
    leads = unit.type.shock > 0 and unit.type.carries == 0
    return Errand(unit.index, best, way, way.points[unit.at] if leads else FAR)


def _keeps(goal: Goal | None, stake: i64, exits: WayOut) -> bool:
    """Whether a goal is worth putting off leaving for. A hunt is riskier than holding ground."""
    return stake > exits.vp if isinstance(goal, Hunt) else isinstance(goal, Ground) and stake > 0


def _should_leave(unit: Unit, exits: WayOut, kept: bool, turns_left: i64, danger: i64) -> bool:
    """Whether to make for an exit: yes, unless it has reason, time and heart to stay."""
    away = turns_to(exits.distances(unit), unit)
    if away > turns_left:
        return False
    shaken = unit.suppressed and danger <= 2
    worth_staying = unit.type.fights and kept
    return not worth_staying or shaken or away + (1 if away > 1 else 0) >= turns_left


def passengers_errands(view: Position, errand: Errand) -> list[Errand]:
    """A vehicle's passengers share its errand, and act after it."""
    riders = view.passengers(view.units[errand.unit])
    for rider in riders:
        errand.goal.committed += rider.type.shock
    return [Errand(rider.index, errand.goal, errand.way, FAR + 1) for rider in riders]
