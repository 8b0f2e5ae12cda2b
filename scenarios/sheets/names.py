"""The names that a scenario gives to its sides, units and squares."""

import re

from riotact.data.scenarios import ResolvedScenario
from riotact.engine.budget import spend
from riotact.engine.model.squares import coordinates, square_name

_NUMBER = re.compile(r"0*([0-9]+)")


class Names:
    def __init__(self, scenario: ResolvedScenario) -> None:
        self.sides = [side["id"] for side in scenario["sides"]]
        self.owners = {
            unit["id"]: side["id"] for side in scenario["sides"] for unit in side["force"]["units"]
        }
        self.first_side = (scenario.get("start", {}).get("awaiting") or self.sides)[0]
        self._scenario = scenario
        rows = scenario["map"]["rows"]
        self._columns, self._rows = len(rows[0]), len(rows)
        spend(len(self.owners) // 5)

    def sides_called(self, name: str) -> list[str]:
        """By its id, or else by the name that it goes by in the scenario."""
        if name in self.sides:
            return [name]
        words = name.replace("_", " ")
        sides = self._scenario["sides"]
        return [side["id"] for side in sides if side.get("name", "").lower() == words]

    def numbered(self, name: str, sides: list[str]) -> list[str]:
        """The units of those sides that a short number may stand for: `9` for `mob-9`."""
        number = None if name in self.owners else _NUMBER.fullmatch(name)
        ids = {f"{side}-{number[1]}": side for side in sides} if number else {}
        return [unit for unit, side in ids.items() if self.owners.get(unit) == side]

    def is_on_map(self, square: str) -> bool:
        place = coordinates(square)
        return place is not None and place[0] < self._columns and place[1] < self._rows

    @property
    def last_square(self) -> str:
        return square_name(self._columns - 1, self._rows - 1)
