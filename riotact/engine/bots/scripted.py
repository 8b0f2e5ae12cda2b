"""The `scripted` bot: it shares its units out among the objectives, and sends each on its way."""

from typing import Final

from librt.vecs import append, extend, vec
from mypy_extensions import i64

from riotact.engine.bots.assault import Assaults
from riotact.engine.bots.base import Bot
from riotact.engine.bots.errands import Errand, errand_for, passengers_errands
from riotact.engine.bots.garrison import garrison
from riotact.engine.bots.goals import Aims, Ground, Place, turns_to
from riotact.engine.bots.lookout import Lookout
from riotact.engine.bots.marching import march
from riotact.engine.bots.rallying import rally
from riotact.engine.bots.riding import board, dismount
from riotact.engine.bots.shooting import Gunner
from riotact.engine.bots.works import build, tear_down
from riotact.engine.model.board import NOWHERE, filled
from riotact.engine.model.game import FIRE, Order, Position, Scenario
from riotact.engine.model.markers import NOBODY
from riotact.engine.model.ruleset import TV_CREW, UnitType
from riotact.engine.model.units import Unit
from riotact.engine.orders.end_turn import EndTurn
from riotact.engine.orders.escalate import Escalate
from riotact.engine.orders.move import Move
from riotact.engine.special.agitators import AGITATOR
from riotact.engine.special.donut_wagon import DONUT_WAGON
from riotact.engine.special.hidden_setup import Reveal
from riotact.engine.special.snipers import SNIPER

# When there is no time left to wait for better, it assaults at this percentage of its usual odds.
_LAST_CHANCE: Final = 60

# What a unit is for.
_FIGHTER: Final = 0
_HELPER: Final = 1
_MARKSMAN: Final = 2


def _duty(kind: UnitType) -> i64:
    if any(trait in kind.traits for trait in [AGITATOR, DONUT_WAGON, TV_CREW]):
        return _HELPER
    return _MARKSMAN if SNIPER in kind.traits else _FIGHTER


class ScriptedBot(Bot):
    def __init__(self, scenario: Scenario, side: i64) -> None:
        super().__init__(scenario, side)
        self._gunners = [Gunner(Aims(scenario, side, day)) for day in scenario.days]
        self._gunner = self._gunners[0]
        self.aims = self._gunner.aims
        terrain = scenario.board.terrain
        self._roofs = Place(scenario, [at for at in range(len(terrain)) if terrain[at].indoors])
        self._duties = filled(len(scenario.counters), _FIGHTER)
        for counter in scenario.counters:
            self._duties[counter.index] = _duty(counter.type)
        self._has_transport = any(each.type.carries for each in scenario.sides[side].counters)
        self._danger = filled(len(scenario.counters), 0)  # each unit's distance from the enemy
        self._targets = Lookout(scenario)
        self._posts = Lookout(scenario)  # one enemy for each square that they hold
        self._assaults = Assaults(scenario, side, self._posts)
        self._errands = vec[Errand]()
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
        if view.phase == FIRE and self._moved < 0:
            order = self._fire(view)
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
        targets = vec[Unit](
            [unit for unit in view.units if unit.side != self.side and unit.at != NOWHERE],
            capacity=len(view.units),
        )
        self._targets.survey(targets)
        if view.turn != self._turn:
            self._turn, self._fired, self._moved = view.turn, 0, -1
            self._gunner = self._gunners[view.day().index]
            self.aims = self._gunner.aims
            self._gunner.appraisal.begin_phase(self.doctrine.restraint)
        elif self._moved >= 0:
            self._survey(view)

    def _survey(self, view: Position) -> None:
        targets = self._targets.units
        posts = vec[Unit](
            [it for it in targets if self._heads_post(view, it)], capacity=len(targets)
        )
        self._posts.survey(posts)
        self._assaults.survey(view, self.aims.hunt)
        self.aims.hunt.appraise(view, self._posts, self.side)

    def _heads_post(self, view: Position, enemy: Unit) -> bool:
        if enemy.at != NOWHERE:
            for other in view.stacks[enemy.at]:
                if other.side != self.side and other.holds():
                    return other is enemy
        return False

    def _fire(self, view: Position) -> Order | None:
        player, doctrine = view.players[self.side], self.doctrine
        wanted = min(doctrine.escalate_to, view.ruleset.top_level)
        if wanted > player.level and view.turn >= doctrine.escalate_on:
            return Escalate(self.side, wanted)
        while self._fired < len(player.units):
            self._fired += 1
            unit = player.units[self._fired - 1]
            order = self._gunner.attack(view, unit, self._targets, doctrine)
            if order is not None:
                return order
        return None

    def _plan(self, view: Position) -> None:
        self._moved = 0
        self._errands = vec[Errand](capacity=len(view.players[self.side].units))
        self._survey(view)
        for goal in self.aims.goals:
            goal.committed = 0
        for unit in view.players[self.side].units:
            if unit.at == NOWHERE:
                continue
            danger = self._danger[unit.index] = self._posts.distance_from(unit.at)
            errand = errand_for(view, unit, self.aims, danger)
            if errand is not None:
                self._queue(errand)
                if unit.type.carries:
                    self._errands = extend(self._errands, passengers_errands(view, errand))

    def _queue(self, errand: Errand) -> None:
        place = len(self._errands)
        errands = self._errands = append(self._errands, errand)
        while place > 0 and errands[place - 1].urgency > errand.urgency:
            errands[place] = errands[place - 1]
            place -= 1
        errands[place] = errand

    def _run(self, view: Position, errand: Errand) -> Order | None:
        unit = view.units[errand.unit]
        if unit.moved:
            return None
        if unit.aboard != NOBODY:
            return None if errand.leaving else dismount(view, unit, errand.way, self._posts)
        if unit.at == NOWHERE:
            return None
        if errand.leaving:
            move = march(view, unit, errand.way, self.rng, leaving=True)
            return move or self._assault(view, unit, errand) or tear_down(view, unit, errand.way)
        if self.aims.is_ward[unit.index]:
            return None
        if unit.hidden:
            return self._assault(view, unit, errand) or self._lie_in_wait(view, unit, errand)
        if self._duties[unit.index] == _HELPER:
            return rally(view, unit, self._danger, self.rng)
        if self._duties[unit.index] == _MARKSMAN:
            return march(view, unit, self._roofs.distances(unit), self.rng)
        return self._assault(view, unit, errand) or self._advance(view, unit, errand)

    def _lie_in_wait(self, view: Position, unit: Unit, errand: Errand) -> Order | None:
        """It gives up hiding only for ground that it could not otherwise score."""
        goal = errand.goal
        if self._duties[unit.index] == _MARKSMAN:
            return None
        away = turns_to(errand.way, unit)
        paying = isinstance(goal, Ground) and goal.pays_each_turn()
        if away == 0:
            unheld = isinstance(goal, Ground) and not goal.is_manned(view, self.side)
            return Reveal(self.side, unit) if paying and unheld else None
        move = march(view, unit, errand.way, self.rng)
        late = isinstance(goal, Ground) and view.turn + away >= view.day().last_turn
        return move if move is not None and (paying or late or move.is_stealthy(view)) else None

    def _assault(self, view: Position, unit: Unit, errand: Errand) -> Move | None:
        if unit.strength() == 0 or self._danger[unit.index] > unit.type.movement:
            return None
        odds = self.doctrine.odds
        if view.turn == view.day().last_turn and isinstance(errand.goal, Ground):
            odds = odds * _LAST_CHANCE // 100
        return self._assaults.best(view, unit, errand, odds, self.rng)

    def _advance(self, view: Position, unit: Unit, errand: Errand) -> Order | None:
        goal, way, kind = errand.goal, errand.way, unit.type
        arrived = way.points[unit.at] == 0
        if arrived and isinstance(goal, Ground):
            shift = garrison(view, unit, goal, way, self._posts, self.rng)
            if shift is not None:
                return shift
        # A gun that has a target stays where it is, and so does an empty truck.
        if unit.fired and kind.fire > 2 * kind.shock:
            return None
        if kind.carries > 0 and not kind.fights and not view.passengers(unit):
            return None
        order: Order | None = None
        if self._has_transport:
            order = board(view, unit, way, self._danger[unit.index])
        order = order or march(view, unit, way, self.rng)
        if order is None and arrived:
            return build(view, unit) if self.doctrine.builds else None
        return order or tear_down(view, unit, way)
