"""The parts of a scenario that never change in play: its sides, counters and zones."""

from mypy_extensions import i64

from engine.board import Board, Square
from engine.mobility import Mobility
from engine.plain import Json
from engine.ruleset import Equipment, UnitType


class Side:
    def __init__(self, index: i64, entry: Json, board: Board, victory: Json) -> None:
        self.index = index
        self.id: str = entry["id"]
        self.name: str = entry.get("name") or self.id
        self.role: str = entry["role"]
        self.engagement_level: i64 = entry.get("engagement_level", 0)
        self.setup = board.area(entry.get("setup", []))
        self.wia_cost: i64 = entry.get("pays", {}).get("wia", victory["wia"])
        self.kia_cost: i64 = entry.get("pays", {}).get("kia", victory["kia"])
        self.counters: list[Counter] = []


class Counter:
    """A unit as the scenario lists it. Its index is its place in the set-up order."""

    def __init__(
        self,
        index: i64,
        side: i64,
        entry: Json,
        unit_type: UnitType,
        equipment: list[Equipment],
        mobility: Mobility,
    ) -> None:
        self.index = index
        self.side = side
        self.id: str = entry["id"]
        self.type = unit_type
        self.equipment = equipment
        self.mobility = mobility
        self.start = mobility.board.square(entry.get("at", ""))
        # Without a gun, gas is thrown next door (6.1).
        self.gas_range: i64 = max([1] + [item.gas_range for item in equipment])


class Zone:
    def __init__(self, index: i64, zone_id: str, squares: list[Square]) -> None:
        self.id = zone_id
        self.bit: i64 = 1 << index
        self.squares = squares
