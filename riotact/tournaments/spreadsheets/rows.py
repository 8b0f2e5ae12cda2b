"""A row of a table of results, while it is being understood."""

from dataclasses import dataclass
from functools import cached_property

from riotact.engine.budget import spend
from riotact.scenarios.findings import ValidationContext
from riotact.tournaments.byes import is_bye
from riotact.tournaments.fields import name_key

SCORE_CELLS = ("score", "first_score", "second_score")
LONGEST_CELL = 1_000  # of a name that is worth comparing. The schema refuses far shorter ones


@dataclass
class Row:
    cells: dict[str, str]
    context: ValidationContext  # where it stood in the table
    score: list[float] | None = None  # as given in figures
    verdict: tuple[float, float] | None = None  # each one's share, if it was given in words

    def __post_init__(self) -> None:
        self.first, self.second = (key(self.cells.get(seat, "")) for seat in ("first", "second"))

    @cached_property
    def is_game(self) -> bool:
        """Whether it names two entrants."""
        return all(name and not is_bye(name) for name in (self.first, self.second))

    @property
    def has_score(self) -> bool:
        return any(cell in self.cells for cell in SCORE_CELLS)


def key(name: str) -> str:
    spend(1 if name.isascii() else min(len(name), LONGEST_CELL))
    return name_key(name[:LONGEST_CELL])
