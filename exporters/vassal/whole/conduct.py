"""What people at a table choose as it comes up: the order of their fights, and their retreats and
withdrawals (6.5, 8.5, 8.7). A record says the same with dice in page order and standing orders."""

from collections.abc import Iterator, Sequence
from dataclasses import dataclass
from itertools import pairwise, takewhile

from riotact.data.positions import StandingData
from riotact.data.records import OrderData
from riotact.engine.budget import spend
from riotact.engine.model.board import DIRECTIONS, NOWHERE
from riotact.engine.model.dice import OutOfDice, TableDice
from riotact.engine.model.game import Game, Position
from riotact.engine.model.markers import GAS, NOBODY
from riotact.engine.model.standing import NO_STANDING, Standing
from riotact.engine.model.units import Unit
from riotact.engine.referee import read_order
from riotact.engine.rules.shock import contested_squares, fight
from riotact.exporters.vassal.whole.layouts import Layout
from riotact.exporters.vassal.whole.steps import LogStep
from riotact.exporters.vassal.whole.turns import meets_enemy
from riotact.records.table.checkpoints import unit_of

_MOST_FIGHTS = 600  # that are tried for one player-turn


@dataclass(frozen=True)
class Fight:
    square: int
    orders: list[OrderData]  # the standing orders under which it goes as it did
    rolls: list[int]


def has_standing_orders(steps: Sequence[LogStep], position: Position) -> bool:
    """Whether the players or the scenario gave any. If so, they are held to them."""
    spend(len(steps))
    return bool(position.briefed) or any(
        it.standing
        for step in steps
        for it in (*step.after.cards.values(), *map(step.after.units.get, step.units))
        if it
    )


def revoked(position: Position) -> Iterator[OrderData]:
    """Orders that put every standing order back to the default."""
    default = _terms(NO_STANDING)
    for side, player in zip(position.scenario.sides, position.players, strict=True):
        if _terms(player.standing) != default:
            yield _order(side.id, default)
    for unit in position.units:
        if unit.at != NOWHERE and _terms(unit.standing) != default:
            yield _standing(position, unit, default)


def _terms(standing: Standing) -> StandingData:
    return {
        "on_gas": "retreat" if standing.retreats_from_gas else "stay",
        "withdraw_below": standing.withdraw_below,
        "drive": standing.drive,
    }


def _standing(position: Position, unit: Unit, terms: StandingData) -> OrderData:
    return {**_order(position.scenario.sides[unit.side].id, terms), "unit": unit.id}


def _order(side: str, terms: StandingData) -> OrderData:
    order: OrderData = {"side": side, "type": "standing"}
    if "on_gas" in terms:
        order["on_gas"] = terms["on_gas"]
    if "withdraw_below" in terms:
        order["withdraw_below"] = terms["withdraw_below"]
    if "drive" in terms:
        order["drive"] = terms["drive"]
    return order


def _direction(position: Position, origin: int, to: str | None) -> str | None:
    board = position.board
    if to is None or board.distance(origin, board.square(to)) != 1:
        return None
    return DIRECTIONS[board.direction(origin, board.square(to))]


def with_gas_retreats(
    orders: Sequence[OrderData], steps: Sequence[LogStep], position: Position
) -> Iterator[OrderData]:
    """The orders, with standing ones for the enemies that were dragged out of each new cloud."""
    for order in orders:
        if order["type"] == "gas":
            spend(len(steps))
            thrower, cloud = unit_of(position, order["unit"]), order["square"]
            drives = []
            for step in steps:
                for name, to in step.drags.items():
                    if (
                        step.before.square_of(name) == cloud
                        and name in position.scenario.counter_named
                        and (unit := unit_of(position, name)).side != thrower.side
                        and not meets_enemy(step.before, name, cloud, position.scenario)
                        and (drive := _direction(position, position.board.square(cloud), to))
                    ):
                        drives.append(drive)
                        yield _standing(position, unit, {"on_gas": "retreat"})
            if drives:
                yield _standing(position, thrower, {"drive": drives[0]})
        yield order


def check_phase_retreats(
    before: Position, after: Position, later: Sequence[LogStep]
) -> list[OrderData]:
    """Standing orders for the units that the check phase suppresses in gas, and that the `later`
    steps drag out of it in place of flipping them."""
    orders: list[OrderData] = []
    drives: dict[int, str] = {}
    for unit in before.units if after.turn > before.turn else ():
        cloud = before.marker(GAS, unit.at) if unit.at != NOWHERE else None
        if cloud is None or not after.units[unit.index].suppressed:
            continue
        if unit.suppressed and unit.side == after.active:  # it needs no flip, and may be moving
            continue
        steps = list(takewhile(lambda it: not it.ends_turn, later[1:]))
        spend(len(steps))
        step = next((it for it in steps if unit.id in it.units), None)
        if step is None or meets_enemy(
            step.before, unit.id, before.board.name(unit.at), before.scenario
        ):
            continue
        if drive := _direction(before, unit.at, step.drags.get(unit.id)):
            orders.append(_standing(before, unit, {"on_gas": "retreat"}))
            if cloud.side != NOBODY:
                drives.setdefault(cloud.side, drive)
    for side, drive in drives.items():
        orders.append(_order(before.scenario.sides[side].id, {"drive": drive}))
    return orders


class FightFinder:
    """Finds how Shock was fought, from the position before it to the `table` after it."""

    def __init__(self, table: Layout, free: bool) -> None:
        self._table, self._free = table, free  # `free` of standing orders of the players' own
        self._trials = 0
        self._dead_ends: set[tuple[tuple[int, ...], int]] = set()

    def fights(self, position: Position, rolls: list[int]) -> list[Fight] | None:
        """In page order, with every die used. Failing an exact fit, a unit may have retreated to
        any square: the dice are then in step, and its checkpoint tells of the square."""
        for exact in (True, False):
            self._trials, self._dead_ends = 0, set()
            found = self._search(position, tuple(contested_squares(position)), rolls, exact)
            if found is not None:
                return sorted(found, key=lambda it: it.square)
        return None

    def _search(
        self, position: Position, squares: tuple[int, ...], rolls: list[int], exact: bool
    ) -> list[Fight] | None:
        if not squares:
            return None if rolls else []
        if (squares, len(rolls)) in self._dead_ends:
            return None
        for square in squares:
            others = tuple(it for it in squares if it != square)
            for orders in self._conducts(position, square, rolls):
                if self._trials >= _MOST_FIGHTS:
                    return None
                game, finished = self._fought(position, square, orders, rolls)
                if finished and self._fits(position, game.position, square, exact):
                    used = game.dice.used
                    rest = self._search(game.position, others, rolls[used:], exact)
                    if rest is not None:
                        return [Fight(square, orders, rolls[:used]), *rest]
        self._dead_ends.add((squares, len(rolls)))
        return None

    def _fought(
        self, position: Position, square: int, orders: list[OrderData], rolls: list[int]
    ) -> tuple[Game, bool]:
        """With whether there were dice enough."""
        spend(50)
        self._trials += 1
        game = Game(position.clone(), TableDice(rolls), narrating=True)
        for order in orders:
            side = position.scenario.side_named[order["side"]].index
            read_order(game.position, side, order).resolve(game)
        try:
            fight(game, square)
        except OutOfDice:
            return game, False
        return game, True

    def _conducts(
        self, position: Position, square: int, rolls: list[int]
    ) -> Iterator[list[OrderData]]:
        yield []
        parties = position.party(square, True), position.party(square, False)
        if not (self._free and all(parties)):
            return
        name = position.board.name(square)
        for party, enemy in pairwise((*parties, parties[0])):
            ways = (_direction(position, square, self._table.square_of(it.id)) for it in party)
            for drive in dict.fromkeys(filter(None, ways)):
                yield [_standing(position, it, {"drive": drive}) for it in enemy]
        events = self._fought(position, square, [], rolls)[0].events
        rounds = [it.facts["sides"] for it in events if it.type == "shock"]
        musters = [it for it in rounds if isinstance(it, list)]
        for n, party in enumerate(parties):
            if all(self._table.square_of(it.id) != name for it in party):
                strengths = ((it[n]["strength"], it[1 - n]["strength"]) for it in musters)
                for odds in dict.fromkeys(ours / theirs for ours, theirs in strengths if theirs):
                    terms: StandingData = {"withdraw_below": round(odds + 0.01, 2)}
                    yield [_standing(position, it, terms) for it in party]

    def _fits(self, before: Position, after: Position, square: int, exact: bool) -> bool:
        for was in (*before.party(square, True), *before.party(square, False)):
            unit, at = after.units[was.index], self._table.square_of(was.id)
            if (at is None) != (unit.at == NOWHERE):
                return False
            if at is None:
                continue
            shown, there = self._table.units[unit.id], after.board.square(at)
            if there != unit.at and (exact or square in (there, unit.at)):
                return False
            may_recover = unit.recovering and unit.side == after.active
            if shown.suppressed != unit.suppressed and not may_recover:
                return False
            if (shown.wia, shown.kia) != (unit.wia, unit.kia):
                return False
        return True
