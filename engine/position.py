"""A position: everything about a game that changes in play."""

from __future__ import annotations

from typing import TYPE_CHECKING, Final

from mypy_extensions import i64

from engine.board import NOWHERE, Square, filled
from engine.markers import NOBODY, Marker, MarkerType
from engine.roster import Counter
from engine.standing import NO_STANDING, Standing

if TYPE_CHECKING:
    from engine.scenario import Scenario

# The phases at which a game waits. The others need no orders, and run as a player-turn ends.
FIRE: Final = 0
MOVEMENT: Final = 1
FINISHED: Final = 2
PHASES: Final = ["fire", "movement", "finished"]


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
        self.visited: i64 = 0  # the bits of the zones in which it has ended a player-turn
        self.standing = NO_STANDING
        # These last for its side's player-turn.
        self.fired = False
        self.moved = False
        self.recovering = False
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
        copy.visited = self.visited
        copy.standing = self.standing
        copy.fired = self.fired
        copy.moved = self.moved
        copy.recovering = self.recovering
        copy.came_from = self.came_from
        return copy

    def strength(self) -> i64:
        """Its Shock strength as it stands (4.2)."""
        return 0 if self.suppressed else self.type.shock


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
        self.keeps_secrets = False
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
        copy.keeps_secrets = self.keeps_secrets
        return copy


_EMPTY: Final[list[Unit]] = []


class Position:
    """`engine.snapshot.starting_position` gives the one that a game begins with."""

    def __init__(self, scenario: Scenario, players: list[Player], units: list[Unit]) -> None:
        self.scenario = scenario
        self.board = scenario.board
        self.ruleset = scenario.ruleset
        self.turn: i64 = 1
        self.phase: i64 = FIRE
        self.active: i64 = 0  # whose player-turn it is
        self.begun = False  # until then, units may be placed
        self.players = players
        self.units = units
        self.markers: list[Marker] = []
        self.banked = filled(len(scenario.objectives), 0)  # scored turn by turn, by objective

        # The rest is an index of the above, by square.
        size = scenario.board.size
        self.stacks = [_EMPTY] * size  # replaced, never altered, so one is safe to loop over
        self.present = filled(size, 0)  # a bit for each side
        self.marks = filled(size, 0)
        for unit in units:
            players[unit.side].units.append(unit)
            if unit.at != NOWHERE:
                self._enter(unit)

    def clone(self) -> Position:
        copy = Position(
            self.scenario,
            [player.clone() for player in self.players],
            [unit.clone() for unit in self.units],
        )
        copy.turn = self.turn
        copy.phase = self.phase
        copy.active = self.active
        copy.begun = self.begun
        copy.banked = self.banked[:]
        for marker in self.markers:
            copy.add_marker(marker)
        return copy

    def put(self, unit: Unit, square: Square) -> None:
        """Move a unit, without regard to any rule. NOWHERE takes it off the map."""
        if unit.at != NOWHERE:
            self.vacate(unit)
        unit.at = square
        if square != NOWHERE:
            self._enter(unit)

    def vacate(self, unit: Unit) -> None:
        """Make a unit's square forget it."""
        others = _EMPTY
        present: i64 = 0
        for other in self.stacks[unit.at]:
            if other is not unit:
                others = [*others, other]
                present |= 1 << other.side
        self.stacks[unit.at] = others
        self.present[unit.at] = present

    def _enter(self, unit: Unit) -> None:
        stack = [*self.stacks[unit.at], unit]
        place: i64 = len(stack) - 1
        while place > 0 and stack[place - 1].index > unit.index:  # keep set-up order (3.6)
            stack[place] = stack[place - 1]
            place -= 1
        stack[place] = unit
        self.stacks[unit.at] = stack
        self.present[unit.at] |= 1 << unit.side

    def holds_enemy(self, square: Square, side: i64) -> bool:
        return self.present[square] & ~(1 << side) != 0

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
            for marker in self.markers:
                if marker.at == square and marker.type is kind:
                    return marker
        return None

    def add_marker(self, marker: Marker) -> None:
        """In place of any of its kind in that square."""
        self.remove_marker(marker.type, marker.at)
        self.markers.append(marker)
        self.marks[marker.at] |= marker.type.bit

    def remove_marker(self, kind: MarkerType, square: Square) -> None:
        marker = self.marker(kind, square)
        if marker is not None:
            self.markers.remove(marker)
            self.marks[square] &= ~kind.bit

    def marked_squares(self, kind: MarkerType) -> list[Square]:
        """In reading order (3.6)."""
        return sorted([marker.at for marker in self.markers if marker.type is kind])
