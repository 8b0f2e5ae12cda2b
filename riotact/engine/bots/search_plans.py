"""The plans among which the `search` bot chooses, and the scripted bot that follows one."""

from __future__ import annotations

from typing import Final

from mypy_extensions import i64

from riotact.engine.bots.base import BotRng
from riotact.engine.bots.doctrine import UNSET, Doctrine
from riotact.engine.bots.errands import Errand
from riotact.engine.bots.goals import Place
from riotact.engine.bots.marching import march
from riotact.engine.bots.scripted import ScriptedBot
from riotact.engine.model.board import NOWHERE
from riotact.engine.model.game import Order, Position, Scenario
from riotact.engine.model.mobility import FAR

# A unit's post is the index of one of its side's goals, or one of these.
_FREE: Final = -1  # the script decides
_STAND: Final = -2  # it fights where it is, and does not advance
_RETIRE: Final = -3  # it makes for its side's set-up area

_ODDS: Final = [0, 50, 75, 100, 140, 200, 400]
_RESTRAINTS: Final = [0, 50, 100, 200, 1000]


class Plan:
    """How a side means to play the rest of the day."""

    def __init__(self, doctrine: Doctrine, day: i64, units: i64) -> None:
        self.doctrine = _without_escalation(doctrine)
        self.day = day
        self.posts = [_FREE] * units
        self.stance: i64 = _FREE  # every unit's post, up to and in the turn `stance_ends`
        self.stance_ends: i64 = 0
        self.seed = ""  # of its random choices, so that the moves made are those that were tried

    def post(self, place: i64, view: Position) -> i64:
        if view.day().index != self.day:
            return _FREE
        return self.stance if view.turn <= self.stance_ends else self.posts[place]

    def varied(self, view: Position, goals: i64, limits: Doctrine, rng: BotRng) -> Plan:
        """A plan that differs in a way or two. It keeps within what `limits` forbids."""
        plan = Plan(self.doctrine, self.day, 0)
        plan.posts = list(self.posts)
        plan.stance, plan.stance_ends = self.stance, self.stance_ends
        plan.seed = str(rng.below(1_000_000))
        for _ in range(1 + rng.below(2)):
            if rng.below(5) < 2:
                plan._vary_doctrine(view, limits, rng)
            else:
                plan._vary_posts(view, goals, rng)
        return plan

    def _vary_doctrine(self, view: Position, limits: Doctrine, rng: BotRng) -> None:
        doctrine, kind = self.doctrine, rng.below(8)
        ceiling = view.ruleset.top_level
        if limits.escalate_to != UNSET:
            ceiling = min(ceiling, limits.escalate_to)
        level = view.players[view.active].level
        if kind == 0 and level < ceiling:
            doctrine.escalate_to = level + 1 + rng.below(ceiling - level)
        elif kind == 1:
            doctrine.uses_gas = limits.uses_gas and rng.below(2) == 0
            doctrine.builds = limits.builds and rng.below(2) == 0
        elif kind <= 3:
            doctrine.restraint = _RESTRAINTS[rng.below(len(_RESTRAINTS))]
        else:
            doctrine.odds = _ODDS[rng.below(len(_ODDS))]

    def _vary_posts(self, view: Position, goals: i64, rng: BotRng) -> None:
        post = rng.below(goals + 3) + _RETIRE
        kind = rng.below(5)
        if kind == 0:
            self.stance, self.stance_ends = post, view.turn + rng.below(2)
            return
        self.stance_ends = 0
        units = view.players[view.active].units
        present = [unit for unit in units if unit.at != NOWHERE]
        if not present:
            return
        # Everyone; those of one type; those around one unit; or any third of them.
        model = present[rng.below(len(present))]
        for place, unit in enumerate(units):
            near = unit.at != NOWHERE and view.board.distance(unit.at, model.at) <= 2
            if (
                kind == 1
                or (kind == 2 and unit.type is model.type)
                or (kind == 3 and near)
                or (kind == 4 and rng.below(3) == 0)
            ):
                self.posts[place] = post


def _without_escalation(doctrine: Doctrine) -> Doctrine:
    return Doctrine(
        {
            "odds": doctrine.odds,
            "restraint": doctrine.restraint,
            "gas": doctrine.uses_gas,
            "builds": doctrine.builds,
        }
    )


class Follower(ScriptedBot):
    """The scripted bot, with a plan laid over its own judgement."""

    def __init__(self, scenario: Scenario, side: i64) -> None:
        super().__init__(scenario, side)
        counters = scenario.sides[side].counters
        self._first: i64 = counters[0].index
        self._homes = [Place(scenario, day.setups[side]) for day in scenario.days]
        self.plan = Plan(self.doctrine, 0, len(counters))

    def follow(self, plan: Plan) -> None:
        self.plan, self.doctrine = plan, plan.doctrine
        self.new_game(plan.seed)

    def goals_in(self, view: Position) -> i64:
        self._look(view)
        return len(self.aims.goals)

    def _queue(self, errand: Errand) -> None:
        view = self._seen
        assert view is not None
        post = self.plan.post(errand.unit - self._first, view)
        if post >= 0 and not errand.leaving:
            unit, goal = view.units[errand.unit], self.aims.goals[post]
            way = goal.distances(view, unit)
            if way is not None and way.points[unit.at] != FAR:
                errand.goal.committed -= unit.type.shock
                goal.committed += unit.type.shock
                errand.goal, errand.way = goal, way
                if errand.urgency != FAR:
                    errand.urgency = way.points[unit.at]
        super()._queue(errand)

    def _run(self, view: Position, errand: Errand) -> Order | None:
        unit = view.units[errand.unit]
        post = self.plan.post(errand.unit - self._first, view)
        if post >= _FREE or unit.moved or unit.at == NOWHERE:
            return super()._run(view, errand)
        home = self._homes[view.day().index]
        if post == _RETIRE and home.squares:
            return march(view, unit, home.distances(unit), self.rng)
        return self._assault(view, unit, errand)
