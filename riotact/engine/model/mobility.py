"""What the ground costs a kind of unit, whoever else is on it (rule 1.3)."""

from typing import Final

from librt.vecs import vec
from mypy_extensions import i64, u8

from riotact.data.scenarios import ExitData
from riotact.engine.budget import spend
from riotact.engine.model.board import NOWHERE, Board, Square, filled
from riotact.engine.model.ruleset import Ruleset, UnitType

FAR: Final[i64] = 1_000_000
# Distance tables are kept up to this many entries in all, which is 72 MB.
_CACHED_ENTRIES: Final = 8_000_000


class Distances:
    """Movement points from each square to a goal over the bare map; FAR where there is no way."""

    def __init__(self, points: vec[i64]) -> None:
        self.points = points
        self._downhill = vec[u8]([0] * len(points))

    def downhill(self, board: Board, square: Square) -> i64:
        """A bit for each direction in which the goal is nearer."""
        ways = i64(self._downhill[square])
        if ways == 0:
            for direction in range(i64(8)):
                neighbour = board.neighbour(square, direction)
                if neighbour != NOWHERE and self.points[neighbour] < self.points[square]:
                    ways |= 1 << direction
            self._downhill[square] = u8(ways)
        return ways


class Mobility:
    """The costs of the map and the distances over it, for all the units that go the same ways."""

    def __init__(self, board: Board, costs: vec[i64], exits: list[Square], exit_cost: i64) -> None:
        self.board = board
        self.costs = costs  # 0 where the unit may not stand
        self.exits = exits
        self.exit_costs = board.zeros()  # 0 where there is no exit
        for square in exits:
            self.exit_costs[square] = costs[square] or exit_cost
        self._to_square = vec[Distances | None]([None] * board.size)
        self._cached: i64 = 0

    def distances_to(self, square: Square) -> Distances:
        known = self._to_square[square]
        if known is not None:
            return known
        if self._cached > _CACHED_ENTRIES:
            self._to_square = vec[Distances | None]([None] * self.board.size)
            self._cached = 0
        self._cached += self.board.size
        found = self.distances([square])
        self._to_square[square] = found
        return found

    def distances(self, goals: list[Square]) -> Distances:
        """The way to the nearest goal. One that cannot be entered costs one from next door."""
        board, costs = self.board, self.costs
        points = filled(board.size, FAR)
        for goal in goals:
            points[goal] = 0
        pending = list(goals)
        for square in pending:  # grows as shorter ways are found
            onward = points[square] + max(max(costs[square], self.exit_costs[square]), i64(1))
            for direction in range(i64(8)):
                origin = board.neighbour(square, direction)
                if origin == NOWHERE or costs[origin] == 0 or points[origin] <= onward:
                    continue
                if direction & 1 and not (
                    costs[board.neighbour(square, direction - 1)]
                    or costs[board.neighbour(square, direction + 1)]
                ):
                    continue
                points[origin] = onward
                pending.append(origin)
        spend(board.size // 30 + len(pending) // 20)
        return Distances(points)


class Exit:
    def __init__(self, entry: ExitData, squares: list[Square]) -> None:
        self.squares = squares
        self.unit_types: list[str] = entry.get("units", [])
        self.side: str = entry.get("side", "")

    def admits(self, side_id: str, type_id: str) -> bool:
        return self.side in ("", side_id) and (not self.unit_types or type_id in self.unit_types)


class Ways:
    """The mobility of each kind of unit on one map."""

    def __init__(
        self, board: Board, ruleset: Ruleset, opened: list[Square], exits: list[Exit]
    ) -> None:
        self._board = board
        self._ruleset = ruleset
        self._opened = opened
        self._exits = exits
        self._known: dict[str, Mobility] = {}

    def of(self, side_id: str, unit_type: UnitType) -> Mobility:
        bulky = unit_type.is_crowd or unit_type.is_vehicle
        spend(3 + 2 * len(self._exits))
        exits = [way for way in self._exits if way.admits(side_id, unit_type.id)]
        gait = [unit_type.flies, unit_type.is_mounted, bulky]
        key = f"{gait} {[self._exits.index(way) for way in exits]}"
        if key not in self._known:
            squares = [square for way in exits for square in way.squares]
            spend((3 * self._board.size + len(squares)) // 30)
            costs = self._costs(unit_type, bulky)
            self._known[key] = Mobility(self._board, costs, squares, self._ruleset.exit_cost)
        return self._known[key]

    def _costs(self, unit_type: UnitType, bulky: bool) -> vec[i64]:
        terrain = self._board.terrain
        if unit_type.flies:
            return filled(len(terrain), 1)
        outdoors = bulky or unit_type.is_mounted
        costs = vec[i64]([0 if kind.indoors and outdoors else kind.cost for kind in terrain])
        if not unit_type.is_mounted:
            for square in self._opened:
                costs[square] = terrain[square].cost
        return costs
