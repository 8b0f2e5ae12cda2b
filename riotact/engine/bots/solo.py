"""The `solo` bot (rule 25.2): each crowd and group rolls as a cluster, and does what it rolled."""

from mypy_extensions import i64

from riotact.engine.bots.base import Bot, BotRng
from riotact.engine.bots.cluster_orders import ClusterOrders
from riotact.engine.bots.scripted import ScriptedBot
from riotact.engine.model.board import NOWHERE
from riotact.engine.model.game import FIRE, Order, Position, Scenario
from riotact.engine.model.markers import GAS_BIT
from riotact.engine.model.ruleset import CROWD, GROUP, MOB
from riotact.engine.model.units import Unit
from riotact.engine.orders.end_turn import EndTurn
from riotact.engine.orders.escalate import Escalate
from riotact.engine.riot.dice import D10, D100
from riotact.engine.riot.tables import (
    CALM,
    ESCALATE,
    FIREARMS,
    TOP_THREAT,
    ClusterTable,
    can_be_directed,
    conditions,
    moved_threat,
)
from riotact.engine.special.agitators import AGITATOR


def solo_bot(scenario: Scenario, side: i64) -> Bot:
    """The bot for a side: `scripted` for Police, since the table knows nothing of policing."""
    if scenario.sides[side].role == MOB:
        return SoloBot(scenario, side)
    return ScriptedBot(scenario, side)


def _is_cluster(unit: Unit) -> bool:
    return unit.type.size in (CROWD, GROUP)


class SoloBot(Bot):
    def __init__(self, scenario: Scenario, side: i64) -> None:
        super().__init__(scenario, side)
        tables = scenario.ruleset.document["riot"]
        self._table = ClusterTable(tables["skirmish_line"])
        self._skill: i64 = tables["street"]["agitator_skill"]
        self._orders = ClusterOrders(scenario, side)
        self._seed = ""
        self._turn: i64 = 0
        self._level: i64 = -1  # its Engagement Level, as far as its own threat level explains it
        self._asked: i64 = 0  # each unit is asked once in the Fire phase, then once in Movement
        self._sequence: list[int] = []
        self.threat: i64 = 1
        self.results: dict[int, int] = {}  # this turn's, by unit

    def new_game(self, seed: str) -> None:
        self._seed, self._turn, self._level, self.threat = seed, 0, -1, 1

    def memory(self) -> list[int]:
        return [self.threat, self._level]

    def recall(self, memory: list[int]) -> None:
        if memory:
            self.threat, self._level = memory[0], memory[1]

    def choose(self, view: Position) -> Order:
        if view.turn != self._turn:
            self._roll(view)
        if view.phase == FIRE:
            rise = Escalate(self.side, self._level)
            if rise.check(view) is None:
                return rise
        count: i64 = len(self._sequence)
        while self._asked < 2 * count:
            unit = view.units[self._sequence[self._asked % count]]
            firing = self._asked < count
            self._asked += 1
            if unit.at != NOWHERE and (view.phase == FIRE or not firing):
                order = self._order_for(view, unit, firing)
                if order is not None and order.check(view) is None:
                    return order
        return EndTurn(self.side)

    def _order_for(self, view: Position, unit: Unit, firing: bool) -> Order | None:
        if unit.index in self.results:
            result = self.results[unit.index]
            if firing:
                return self._orders.attack_for(view, unit, result)
            return self._orders.move_for(view, unit, result)
        if firing:
            return self._orders.attack(view, unit)
        if AGITATOR in unit.type.traits:
            clusters = [view.units[index] for index in self.results]
            return self._orders.follow(view, unit, clusters)
        return None

    def _roll(self, view: Position) -> None:
        """Roll the turn's results. Each turn has a stream of its own, so a bot that takes over a
        game does not start again on the first turn's rolls."""
        self.rng = BotRng(f"{self._seed}/{self.side}/{view.turn}")
        self._turn, self._asked = view.turn, 0
        player = view.players[self.side]
        if player.level > self._level:  # the scenario or Overreaction has set it
            self._level = player.level
            self.threat = max(self.threat, min(TOP_THREAT, player.level + 1))

        present = [unit for unit in player.units if unit.at != NOWHERE]
        clusters = [unit for unit in present if _is_cluster(unit)]
        agitators = [unit for unit in present if AGITATOR in unit.type.traits]
        applying = self._conditions(view, len(clusters), len(agitators) > 0)
        modifier = self._table.modifier(applying, self.rng.below(D10))
        self.results = {
            unit.index: self._table.result(self.threat, self.rng.below(D100), modifier)
            for unit in clusters
        }
        self._direct(view, agitators, clusters)
        self._sequence = self._orders.front_first(view, clusters)
        self._sequence += [unit.index for unit in present if not _is_cluster(unit)]

        rolled = list(self.results.values())
        self.threat = moved_threat(self.threat, rolled.count(ESCALATE), rolled.count(CALM))
        top = view.ruleset.top_level
        self._level = top if FIREARMS in rolled else max(self._level, min(top, self.threat - 1))

    def _conditions(self, view: Position, clusters: i64, inciting: bool) -> i64:
        own = view.players[self.side].units
        hurt = any(unit.wia + unit.kia > 0 or unit.suppressed for unit in own)
        gassed = any(marker.type.bit == GAS_BIT for marker in view.markers)
        gone = len([unit for unit in own if _is_cluster(unit) and unit.eliminated])
        enemies = len([unit for unit in self._orders.enemies(view) if unit.type.fights])
        return conditions(inciting, hurt or gassed, gone >= clusters, enemies > clusters)

    def _direct(self, view: Position, agitators: list[Unit], clusters: list[Unit]) -> None:
        """Each agitator tries the first untried cluster in or next to its square (24.5)."""
        untried = [unit for unit in clusters if can_be_directed(self.results[unit.index])]
        for agitator in agitators:
            near = [unit for unit in untried if view.board.distance(unit.at, agitator.at) <= 1]
            if near:
                untried.remove(near[0])
                if self.rng.below(D10) < self._skill:
                    self.results[near[0].index] = self._table.choices[self.threat - 1][-1]
