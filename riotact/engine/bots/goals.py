"""What the scripted bot makes of a scenario's objectives: its own, and those it must thwart."""

from typing import Final

from librt.vecs import append, vec
from mypy_extensions import i64

from riotact.engine.bots.lookout import Lookout
from riotact.engine.model.board import NOWHERE, Square, filled
from riotact.engine.model.game import Objective, Position, Scenario
from riotact.engine.model.mobility import FAR, Distances, Mobility
from riotact.engine.model.roster import Day, Zone
from riotact.engine.model.units import Unit
from riotact.engine.rules.objectives import (
    Casualties,
    Eliminate,
    Leave,
    UnitObjective,
    ZoneObjective,
)

# Eliminations are uncertain, so a hunt is worth this fraction of the bounty on the map.
_HUNT_DISCOUNT: Final = 6


class Place:
    """Some squares, and the way to them for any unit."""

    def __init__(self, scenario: Scenario, squares: list[Square]) -> None:
        self.squares = squares
        self._by_unit: list[Distances | None] = [None] * len(scenario.counters)
        self._by_mobility: dict[Mobility, Distances] = {}

    def distances(self, unit: Unit) -> Distances:
        known = self._by_unit[unit.index]
        if known is None:
            mobility = unit.counter.mobility
            if mobility not in self._by_mobility:
                entered = [
                    at for at in self.squares if mobility.costs[at] or mobility.exit_costs[at]
                ]
                self._by_mobility[mobility] = mobility.distances(entered or self.squares)
            known = self._by_unit[unit.index] = self._by_mobility[mobility]
        return known


class WayOut(Place):
    def __init__(self, scenario: Scenario, squares: list[Square], vp: i64) -> None:
        super().__init__(scenario, squares)
        self.vp = vp


def turns_to(distances: Distances, unit: Unit) -> i64:
    points = distances.points[unit.at]
    if points == 0:
        return 0
    if points == FAR or unit.type.movement == 0:
        return FAR
    return (points + unit.type.movement - 1) // unit.type.movement


class Goal:
    def __init__(self) -> None:
        self.committed: i64 = 0  # the strength sent after it in this turn

    def distances(self, view: Position, unit: Unit) -> Distances | None:
        """The way there, or None if the goal is not for this unit."""
        raise NotImplementedError

    def stake(self, view: Position, unit: Unit, turns_left: i64) -> i64:
        """The victory points at issue, with that many turns left on arrival."""
        raise NotImplementedError

    def wants_gone(self, view: Position, enemy: Unit) -> bool:
        return False


class Ground(Goal):
    """Being in a zone, and driving the enemy out of it if that is what scores."""

    def __init__(self, scenario: Scenario, zone: Zone) -> None:
        super().__init__()
        self.zone = zone
        self.place = Place(scenario, zone.squares)
        self.stays = vec[ZoneObjective]()
        self.visits = vec[ZoneObjective]()
        self.exclusive = False

    def distances(self, view: Position, unit: Unit) -> Distances | None:
        return self.place.distances(unit)

    def stake(self, view: Position, unit: Unit, turns_left: i64) -> i64:
        stake: i64 = 0
        for objective in self.stays:
            times = turns_left if objective.each_turn else i64(1)
            stake += max(objective.vp, -objective.vp) * times
        for objective in self.visits:
            if objective.counts(unit) and not unit.visited & self.zone.bit:
                # A visit pays for each unit, so it is not shared out like the rest.
                stake += objective.vp * (1 + self.committed // 3)
        return stake

    def is_manned(self, view: Position, side: i64) -> bool:
        return any(view.present[square] & 1 << side for square in self.zone.squares)

    def pays_each_turn(self) -> bool:
        return any(objective.each_turn for objective in self.stays)

    def wants_gone(self, view: Position, enemy: Unit) -> bool:
        return view.scenario.zones_at[enemy.at] & self.zone.bit != 0


class Hunt(Goal):
    def __init__(self, scenario: Scenario) -> None:
        super().__init__()
        self.bounties: vec[i64] = filled(len(scenario.counters), 0)  # by unit
        self.total: i64 = 0
        self._quarry = Lookout(scenario)
        self._lures = filled(len(scenario.counters), 0)

    def appraise(self, view: Position, posts: Lookout, side: i64) -> None:
        """Value each enemy square, by the best prize in it."""
        self._quarry = posts
        self.total = 0
        for place in range(len(posts.units)):
            best: i64 = 0
            for enemy in view.stacks[posts.units[place].at]:
                if enemy.side != side and enemy.holds():
                    bounty = max(i64(0), self.bounties[enemy.index])
                    self.total += bounty
                    best = max(best, bounty)
            self._lures[place] = 1 + 4 * best

    def distances(self, view: Position, unit: Unit) -> Distances | None:
        """The way to the quarry that is nearest for its worth."""
        quarry = self._quarry.most_alluring(unit.at, self._lures)
        return None if quarry == NOWHERE else unit.counter.mobility.distances_to(quarry)

    def stake(self, view: Position, unit: Unit, turns_left: i64) -> i64:
        return self.total // _HUNT_DISCOUNT

    def wants_gone(self, view: Position, enemy: Unit) -> bool:
        return True


class Escort(Goal):
    """Keeping by the foremost of some friends, and clearing the enemy from around it."""

    def __init__(self, wards: list[i64], vp: i64) -> None:
        super().__init__()
        self.wards = wards
        self.vp = vp

    def ward(self, view: Position) -> Unit | None:
        for index in self.wards:
            if view.units[index].at != NOWHERE:
                return view.units[index]
        return None

    def distances(self, view: Position, unit: Unit) -> Distances | None:
        ward = self.ward(view)
        if ward is None or unit.index in self.wards:
            return None
        return unit.counter.mobility.distances_to(ward.at)

    def stake(self, view: Position, unit: Unit, turns_left: i64) -> i64:
        return self.vp

    def wants_gone(self, view: Position, enemy: Unit) -> bool:
        ward = self.ward(view)
        return ward is not None and view.board.distance(ward.at, enemy.at) <= 3


class Aims:
    """One side's goals on one day."""

    def __init__(self, scenario: Scenario, side: i64, day: Day) -> None:
        self.scenario = scenario
        self.side = side
        self.hunt = Hunt(scenario)
        self.goals = vec[Goal]([self.hunt])
        self.grounds: dict[str, Ground] = {}
        self.exits: list[WayOut | None] = [None] * len(scenario.counters)  # of those paid to leave
        self.is_ward = [False] * len(scenario.counters)  # a helpless unit that must not be lost
        self.casualty_vp = filled(len(scenario.sides), 0)  # for each one caused, by victim
        self._units = [Unit(counter) for counter in scenario.counters]
        for objective in scenario.objectives:
            if objective.day == day.index or not isinstance(objective, ZoneObjective):
                self._consider(objective, objective.side == side)

    def _consider(self, objective: Objective, mine: bool) -> None:
        if isinstance(objective, ZoneObjective):
            self._consider_zone(objective, mine)
        elif isinstance(objective, UnitObjective):
            self._consider_unit(objective, mine)
        elif isinstance(objective, Leave):
            self._consider_exits(objective, mine)
        elif isinstance(objective, Eliminate) and mine:
            for unit in self._units:
                self.hunt.bounties[unit.index] += objective.worth(unit)
        elif isinstance(objective, Casualties) and mine:
            for unit in self._units:
                if unit.side in objective.rivals:
                    self.casualty_vp[unit.side] = objective.vp
                    self.hunt.bounties[unit.index] += max(0, objective.vp)

    def _consider_zone(self, objective: ZoneObjective, mine: bool) -> None:
        if not (mine or self.side in objective.rivals):
            return
        zone = objective.zone
        if zone.id not in self.grounds:
            self.grounds[zone.id] = Ground(self.scenario, zone)
            self.goals = append(self.goals, self.grounds[zone.id])
        ground = self.grounds[zone.id]
        if objective.kind == ("enter" if mine else "deny"):
            ground.visits = append(ground.visits, objective)
        else:
            ground.stays = append(ground.stays, objective)
            ground.exclusive = ground.exclusive or mine

    def _consider_unit(self, objective: UnitObjective, mine: bool) -> None:
        index = objective.counter.index
        if objective.counter.side == self.side:
            self.is_ward[index] = not objective.counter.type.fights
            self.goals = append(self.goals, Escort([index], objective.vp))
        elif mine != objective.protects:
            self.hunt.bounties[index] += 2 * objective.vp
        elif mine:
            self.goals = append(self.goals, Escort([index], objective.vp))

    def _consider_exits(self, objective: Leave, mine: bool) -> None:
        leavers = [
            unit
            for unit in self._units
            if unit.side == objective.side
            and objective.counts(unit)
            and unit.counter.mobility.exits
        ]
        for unit in leavers:
            if mine:
                self.exits[unit.index] = WayOut(
                    self.scenario, unit.counter.mobility.exits, objective.vp
                )
            else:
                self.hunt.bounties[unit.index] += objective.vp
        # Where everyone may leave, nobody needs an escort.
        if mine and leavers and objective.unit_types:
            self.goals = append(
                self.goals, Escort([unit.index for unit in leavers], objective.vp * len(leavers))
            )
