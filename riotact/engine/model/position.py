"""A position: everything about a game that changes in play."""

from __future__ import annotations

from typing import TYPE_CHECKING, Final

from mypy_extensions import i64, mypyc_attr

from riotact.engine.budget import spend
from riotact.engine.model.board import NOWHERE, Square, filled
from riotact.engine.model.markers import NOBODY, Marker, MarkerType, marker_key
from riotact.engine.model.roster import Counter, Day
from riotact.engine.model.standing import NO_STANDING, Standing

if TYPE_CHECKING:
    from riotact.engine.model.scenario import Scenario

# The phases at which a game waits. The others need no orders, and run as a player-turn ends.
FIRE: Final = 0
MOVEMENT: Final = 1
FINISHED: Final = 2
PHASES: Final = ["fire", "movement", "finished"]


@mypyc_attr(acyclic=True)
class Unit:
    def __init__(self, counter: Counter) -> None:
        self.counter = counter
        self.index = counter.index
        self.id = counter.id
        self.side = counter.side
        self.type = counter.type
        self.at: Square = NOWHERE
        self.suppressed = False
        self.eliminated = False
        self.eliminated_by: i64 = NOBODY
        self.exited = False
        self.wia: i64 = 0
        self.kia: i64 = 0
        self.gas = counter.type.gas
        self.molotovs = counter.molotovs
        self.barriers = counter.barriers
        self.hidden = False
        self.unknown = False  # in a view: it is hidden from the viewer, and so not there at all
        self.aboard: i64 = NOBODY  # the index of the vehicle that carries it
        self.due = False  # it has yet to come on
        self.visited: i64 = 0  # the bits of the zones in which it has ended a player-turn
        self.standing = NO_STANDING
        # These last for its side's player-turn.
        self.fired = False
        self.moved = False
        self.recovering = False
        self.ambushing = False
        self.came_from: Square = NOWHERE

    def clone(self) -> Unit:
        copy = Unit(self.counter)
        copy.at = self.at
        copy.suppressed = self.suppressed
        copy.eliminated = self.eliminated
        copy.eliminated_by = self.eliminated_by
        copy.exited = self.exited
        copy.wia = self.wia
        copy.kia = self.kia
        copy.gas = self.gas
        copy.molotovs = self.molotovs
        copy.barriers = self.barriers
        copy.hidden = self.hidden
        copy.unknown = self.unknown
        copy.aboard = self.aboard
        copy.due = self.due
        copy.ambushing = self.ambushing
        copy.visited = self.visited
        copy.standing = self.standing
        copy.fired = self.fired
        copy.moved = self.moved
        copy.recovering = self.recovering
        copy.came_from = self.came_from
        return copy

    def strength(self) -> i64:
        """Its Shock strength as it stands (4.2)."""
        return i64(0) if self.suppressed else self.type.shock

    def holds(self) -> bool:
        """Whether it holds and blocks its square (2.9, 12.4)."""
        return self.type.holds_ground and not self.hidden

    def is_in_view(self) -> bool:
        return self.at != NOWHERE and not self.hidden


@mypyc_attr(acyclic=True)
class Player:
    """A side as it stands."""

    def __init__(self, level: i64, sides: i64) -> None:
        self.level = level
        self.escalations: i64 = 0
        self.overreacted = False
        self.conceded = ""  # or how: "resignation", "forfeit"
        self.adjustment: i64 = 0  # victory points from outside the rules
        self.wia_caused = filled(sides, 0)  # by the side that suffered them
        self.kia_caused = filled(sides, 0)
        self.standing = NO_STANDING
        self.units: list[Unit] = []

    def clone(self) -> Player:
        """Without its units, which belong to the position."""
        copy = Player(self.level, 0)
        copy.escalations = self.escalations
        copy.overreacted = self.overreacted
        copy.conceded = self.conceded
        copy.adjustment = self.adjustment
        copy.wia_caused = self.wia_caused[:]
        copy.kia_caused = self.kia_caused[:]
        copy.standing = self.standing
        return copy


_EMPTY: Final[list[Unit]] = []


class Position:
    """`riotact.engine.snapshot.starting_position` gives the one that a game begins with."""

    def __init__(self, scenario: Scenario, players: list[Player], units: list[Unit]) -> None:
        self.scenario = scenario
        self.board = scenario.board
        self.ruleset = scenario.ruleset
        self.turn: i64 = 1
        self.phase: i64 = FIRE
        self.active: i64 = 0  # whose player-turn it is
        self.begun = False  # until then, units may be placed
        self.briefed: i64 = 0  # a bit for each side that has given standing orders
        self.players = players
        self.units = units
        self.known: i64 = len(units)  # in a view, without those that are unknown
        self._markers: dict[int, Marker] = {}  # by `marker_key`, the oldest first
        self.banked = filled(len(scenario.objectives), 0)  # scored turn by turn, by objective

        # The rest is an index of the above, by square.
        size = scenario.board.size
        self.stacks = [_EMPTY] * size  # replaced, never altered, so one is safe to loop over
        self._alone = [[unit] for unit in units]  # the commonest stacks, made once
        self.present = scenario.board.zeros()  # a bit for each side that holds the square
        self.marks = scenario.board.zeros()
        self.departures: i64 = 0  # rises whenever a unit leaves for good
        self.hiding: i64 = 0  # a bit for each side that has a hidden unit
        for unit in units:
            players[unit.side].units.append(unit)
            if unit.hidden:
                self.hiding |= 1 << unit.side
            if unit.at != NOWHERE and len(self.stacks[unit.at]) < 2:
                self._enter(unit)
            elif unit.at != NOWHERE:  # the list is our own, and nobody has seen it yet
                self.stacks[unit.at].append(unit)
                self.present[unit.at] |= 1 << unit.side if unit.holds() else i64(0)

    @property
    def markers(self) -> list[Marker]:
        return list(self._markers.values())

    def copying_cost(self) -> i64:
        """For a budget. It counts nothing that a view leaves out, so a refusal tells no secret."""
        return 2 + self.known // 3 + len(self._markers) // 60 + self.board.size // 150

    def has_same_markers(self, other: Position) -> bool:
        """A quick test, for positions that were copied from one another. It may miss a match."""
        return self._markers == other._markers

    def clone(self) -> Position:
        spend(self.copying_cost())
        copy = Position(
            self.scenario,
            [player.clone() for player in self.players],
            [unit.clone() for unit in self.units],
        )
        copy.turn = self.turn
        copy.phase = self.phase
        copy.active = self.active
        copy.begun = self.begun
        copy.briefed = self.briefed
        copy.banked = self.banked[:]
        copy.known = self.known
        if self._markers:
            copy._markers = self._markers.copy()
            copy.marks = self.marks[:]
        return copy

    def day(self) -> Day:
        return self.scenario.day_of_turn[self.turn - 1]

    def put(self, unit: Unit, square: Square) -> None:
        """Move a unit, without regard to any rule. NOWHERE takes it off the map."""
        if unit.at != NOWHERE:
            self.vacate(unit)
        unit.at = square
        if square != NOWHERE:
            self._enter(unit)

    def take_off(self, unit: Unit) -> None:
        """For good. The caller says whether it was eliminated or left by an exit."""
        self.departures += 1
        self.set_hidden(unit, False)
        self.put(unit, NOWHERE)
        unit.suppressed = unit.recovering = unit.due = False
        unit.aboard = NOBODY

    def set_hidden(self, unit: Unit, hidden: bool) -> None:
        if unit.hidden != hidden:
            unit.hidden = hidden
            self.put(unit, unit.at)
            self.hiding = 0
            for other in self.units:
                if other.hidden:
                    self.hiding |= 1 << other.side

    def passengers(self, vehicle: Unit) -> list[Unit]:
        if vehicle.type.carries == 0:
            return _EMPTY
        return [unit for unit in self.players[vehicle.side].units if unit.aboard == vehicle.index]

    def vacate(self, unit: Unit) -> None:
        """Make a unit's square forget it."""
        others = _EMPTY
        present: i64 = 0
        for other in self.stacks[unit.at]:
            if other is not unit:
                if len(others) < 2:
                    others = self._stacked(others, other)
                else:  # by now it is a list of our own
                    others.append(other)
                if other.holds():
                    present |= 1 << other.side
        self.stacks[unit.at] = others
        self.present[unit.at] = present

    def _enter(self, unit: Unit) -> None:
        others = self.stacks[unit.at]
        stack = self._stacked(others, unit)
        place: i64 = len(others)
        while place > 0 and stack[place - 1].index > unit.index:  # keep set-up order (3.6)
            stack[place], stack[place - 1] = stack[place - 1], unit
            place -= 1
        self.stacks[unit.at] = stack
        if unit.holds():
            self.present[unit.at] |= 1 << unit.side

    def _stacked(self, others: list[Unit], unit: Unit) -> list[Unit]:
        alone = self._alone[unit.index]
        return alone if others is _EMPTY else others + alone

    def holds_enemy(self, square: Square, side: i64) -> bool:
        return self.present[square] & ~(1 << side) != 0

    def meets_enemy(self, square: Square, unit: Unit) -> bool:
        """A helicopter passes overhead (12.6)."""
        return self.holds_enemy(square, unit.side) and not unit.type.flies

    def party(self, square: Square, entering: bool) -> list[Unit]:
        """Those who fight in a square, for the side whose player-turn it is or against it."""
        return [
            unit
            for unit in self.stacks[square]
            if (unit.side == self.active) == entering and unit.holds()
        ]

    def has_room(self, square: Square, unit: Unit) -> bool:
        """Stacking is counted for each side by itself (2.7)."""
        load = unit.type.stacking
        for other in self.stacks[square]:
            if other.side == unit.side and other is not unit:
                load += other.type.stacking
        return load <= self.ruleset.stacking_limit

    def standing_of(self, unit: Unit) -> Standing:
        return self.players[unit.side].standing.amended(unit.standing)

    def marker(self, kind: MarkerType, square: Square) -> Marker | None:
        if self.marks[square] & kind.bit:
            return self._markers[marker_key(square, kind.bit)]
        return None

    def add_marker(self, marker: Marker) -> None:
        """In place of any of its kind in that square."""
        self.remove_marker(marker.type, marker.at)
        self._markers[marker_key(marker.at, marker.type.bit)] = marker
        self.marks[marker.at] |= marker.type.bit

    def remove_marker(self, kind: MarkerType, square: Square) -> None:
        if self.marks[square] & kind.bit:
            del self._markers[marker_key(square, kind.bit)]
            self.marks[square] &= ~kind.bit

    def marked_squares(self, kind: MarkerType) -> list[Square]:
        """In reading order (3.6)."""
        return sorted([marker.at for marker in self._markers.values() if marker.type is kind])
