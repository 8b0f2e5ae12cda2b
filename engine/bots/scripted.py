"""The `scripted` bot: it shares its units out among the objectives, and sends each on its way."""

from typing import Final

from mypy_extensions import i64

from engine.board import NOWHERE, Square, filled
from engine.bots.assault import best_assault
from engine.bots.base import Bot
from engine.bots.goals import Aims, Goal, Ground, Place, turns_to
from engine.bots.marching import march
from engine.bots.shooting import best_attack
from engine.markers import BARRICADE_BIT
from engine.mobility import FAR, Distances
from engine.orders.base import Order
from engine.orders.end_turn import EndTurn
from engine.orders.move import Move
from engine.position import FIRE, Position, Unit
from engine.scenario import Scenario
from engine.special.agitators import AGITATOR
from engine.special.barricades import BuildBarricade, ClearBarricade
from engine.special.snipers import SNIPER

# The strength that it wants for an assault, in percent of the defenders': as a rule, and when
# there is no time left to wait for better.
_ODDS: Final = 100
_LAST_CHANCE_ODDS: Final = 60


class Errand:
    def __init__(self, unit: i64, goal: Goal, way: Distances, urgency: i64, leaving: bool) -> None:
        self.unit = unit
        self.goal = goal
        self.way = way
        self.urgency = urgency  # the lowest moves first
        self.leaving = leaving


class ScriptedBot(Bot):
    def __init__(self, scenario: Scenario, side: i64) -> None:
        super().__init__(scenario, side)
        self.aims = Aims(scenario, side)
        board = scenario.board
        self._roofs = Place(scenario, [at for at in range(board.size) if board.terrain[at].indoors])
        self._danger = filled(len(scenario.counters), 0)  # each unit's distance from the enemy
        self._enemies: list[Unit] = []
        self._errands: list[Errand] = []
        self._seen: Position | None = None
        self._turn: i64 = 0
        self._fired: i64 = 0
        self._moved: i64 = -1

    def new_game(self, seed: str) -> None:
        super().new_game(seed)
        self._turn = 0

    def choose(self, view: Position) -> Order:
        if view.turn != self._turn or view is not self._seen:
            self._look(view)
        units = view.players[self.side].units
        while view.phase == FIRE and self._fired < len(units):
            self._fired += 1
            order = best_attack(view, units[self._fired - 1], self._enemies, self.aims)
            if order is not None:
                return order
        if self._moved < 0:
            self._plan(view)
        while self._moved < len(self._errands):
            self._moved += 1
            order = self._run(view, self._errands[self._moved - 1])
            if order is not None:
                return order
        return EndTurn(self.side)

    def _look(self, view: Position) -> None:
        self._seen = view
        self._enemies = [
            unit for unit in view.units if unit.side != self.side and unit.at != NOWHERE
        ]
        if view.turn != self._turn:
            self._turn, self._fired, self._moved = view.turn, 0, -1

    def _plan(self, view: Position) -> None:
        """Those in front move first, to make room for the rest."""
        self._moved = 0
        self._errands = []
        self.aims.hunt.appraise(self._enemies)
        for goal in self.aims.goals:
            goal.committed = 0
        for unit in view.players[self.side].units:
            if unit.at == NOWHERE:
                continue
            self._danger[unit.index] = self._enemy_distance(view, unit.at)
            errand = None if unit.moved else self._errand_for(view, unit)
            if errand is not None:
                place: i64 = len(self._errands)
                while place > 0 and self._errands[place - 1].urgency > errand.urgency:
                    place -= 1
                self._errands.insert(place, errand)

    def _errand_for(self, view: Position, unit: Unit) -> Errand | None:
        """The goal with the most at stake, for its distance and the strength already sent."""
        turns_left = self.scenario.turns - view.turn + 1
        best: Goal | None = None
        way: Distances | None = None
        most: i64 = -1
        for goal in self.aims.goals:
            distances = goal.distances(view, unit)
            away = FAR if distances is None else turns_to(distances, unit)
            if away == FAR:
                continue
            stake = (
                goal.stake(view, unit, turns_left - max(0, away - 1)) if away <= turns_left else 0
            )
            appeal = stake * 10_000 // ((3 + away) * (4 + goal.committed))
            if appeal > most:
                best, way, most = goal, distances, appeal

        exits = self.aims.exits[unit.index]
        if exits is not None and self._should_leave(unit, exits, best, turns_left):
            way = exits.distances(unit)
            return Errand(unit.index, Goal(), way, way.points[unit.at], leaving=True)
        if best is None or way is None:
            return None
        best.committed += unit.type.shock
        urgency = way.points[unit.at] if unit.type.shock else FAR
        return Errand(unit.index, best, way, urgency, leaving=False)

    def _should_leave(self, unit: Unit, exits: Place, goal: Goal | None, turns_left: i64) -> bool:
        """Unless there is ground to hold, and time and heart to hold it."""
        away = turns_to(exits.distances(unit), unit)
        if away > turns_left:
            return False
        shaken = unit.suppressed and self._danger[unit.index] <= 2
        return not isinstance(goal, Ground) or shaken or away + (1 if away > 1 else 0) >= turns_left

    def _run(self, view: Position, errand: Errand) -> Order | None:
        unit = view.units[errand.unit]
        if unit.at == NOWHERE or unit.moved:
            return None
        if errand.leaving:
            move = march(view, unit, errand.way, self.whim, leaving=True)
            return move or self._assault(view, unit, errand)
        if unit.index in self.aims.wards:
            return None
        if AGITATOR in unit.type.traits:
            return self._rally(view, unit)
        if SNIPER in unit.type.traits:
            return march(view, unit, self._roofs.distances(unit), self.whim)
        return self._assault(view, unit, errand) or self._advance(view, unit, errand)

    def _assault(self, view: Position, unit: Unit, errand: Errand) -> Move | None:
        if unit.strength() == 0 or self._danger[unit.index] > unit.type.movement:
            return None
        pressed = view.turn == self.scenario.turns and isinstance(errand.goal, Ground)
        odds = _LAST_CHANCE_ODDS if pressed else _ODDS
        return best_assault(
            view, unit, self._enemies, self.aims, errand.goal, errand.way, odds, self.whim
        )

    def _advance(self, view: Position, unit: Unit, errand: Errand) -> Order | None:
        goal, way = errand.goal, errand.way
        if isinstance(goal, Ground) and goal.exclusive and way.points[unit.at] == 0:
            intruder = self._nearest_intruder(view, unit, goal)
            if intruder != NOWHERE:
                closer = march(view, unit, unit.counter.mobility.distances_to(intruder), self.whim)
                if closer is not None and way.points[closer.to] == 0:
                    return closer
        return march(view, unit, way, self.whim) or self._dig_in(view, unit, way)

    def _dig_in(self, view: Position, unit: Unit, way: Distances) -> Order | None:
        """For a unit that has arrived, or is held up: build a barricade, or clear one."""
        if unit.type.is_mob and way.points[unit.at] == 0:
            build = BuildBarricade(self.side, unit)
            return build if build.check(view) is None else None
        for direction in range(i64(8)):
            square = view.board.neighbour(unit.at, direction)
            if square != NOWHERE and view.marks[square] & BARRICADE_BIT:
                clear = ClearBarricade(self.side, unit, square)
                if way.points[square] <= way.points[unit.at] and clear.check(view) is None:
                    return clear
        return None

    def _rally(self, view: Position, agitator: Unit) -> Move | None:
        """Join the friends nearest to the enemy who have no agitator by them yet."""
        friends = view.players[self.side].units
        best: Square = NOWHERE
        least: i64 = FAR
        for friend in friends:
            if friend.at == NOWHERE or friend.type.shock == 0:
                continue
            if view.holds_enemy(friend.at, self.side) or not view.has_room(friend.at, agitator):
                continue
            beyond = max(
                0, view.board.distance(agitator.at, friend.at) - agitator.type.movement + 1
            )
            effort = 4 * beyond + self._danger[friend.index]
            if effort < least and self._is_steadied(view, friend, agitator):
                effort += 6
            if effort < least:
                best, least = friend.at, effort
        if best == NOWHERE:
            return None
        return march(view, agitator, agitator.counter.mobility.distances_to(best), self.whim)

    def _is_steadied(self, view: Position, friend: Unit, but: Unit) -> bool:
        for other in view.players[self.side].units:
            posted = other.type is but.type and other.index < but.index and other.at != NOWHERE
            if posted and view.board.distance(other.at, friend.at) <= 1:
                return True
        return False

    def _nearest_intruder(self, view: Position, unit: Unit, goal: Goal) -> Square:
        nearest: Square = NOWHERE
        least: i64 = FAR
        for enemy in self._enemies:
            if enemy.at != NOWHERE and goal.wants_gone(view, enemy):
                distance = view.board.distance(unit.at, enemy.at)
                if distance < least:
                    nearest, least = enemy.at, distance
        return nearest

    def _enemy_distance(self, view: Position, square: Square) -> i64:
        least: i64 = FAR
        for enemy in self._enemies:
            if enemy.at != NOWHERE:
                least = min(least, view.board.distance(square, enemy.at))
        return least
