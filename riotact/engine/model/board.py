"""The map: its squares, their terrain and their neighbours (rules 1.1 to 1.4)."""

from functools import lru_cache
from typing import Final

from librt.vecs import vec
from mypy_extensions import i64

from riotact.engine.budget import spend
from riotact.engine.model.ruleset import Terrain
from riotact.engine.model.squares import coordinates, square_name

# Squares are numbered from 0 in reading order.
Square = i64
NOWHERE: Final[Square] = -1

# Clockwise from north, so the odd ones are the diagonals.
DIRECTIONS: Final = [
    "north",
    "north_east",
    "east",
    "south_east",
    "south",
    "south_west",
    "west",
    "north_west",
]
_STEPS: Final = [(0, -1), (1, -1), (1, 0), (1, 1), (0, 1), (-1, 1), (-1, 0), (-1, -1)]


def filled(size: i64, value: i64) -> vec[i64]:
    return vec[i64]([value] * size)


class _Grid:
    """What all boards of one size have in common."""

    def __init__(self, width: int, height: int) -> None:
        spend(2 * width * height)
        places = [(column, row) for row in range(height) for column in range(width)]
        self.column_of = vec[i64]([column for column, _ in places])
        self.row_of = vec[i64]([row for _, row in places])
        self.names = [square_name(column, row) for column, row in places]
        self.named = {name: square for square, name in enumerate(self.names)}
        self.neighbours = vec[i64](
            [
                _number(column + east, row + south, width, height)
                for column, row in places
                for east, south in _STEPS
            ]
        )


@lru_cache(maxsize=16)
def _grid(width: int, height: int) -> _Grid:
    return _Grid(width, height)


class Board:
    def __init__(self, rows: list[str], terrain: list[Terrain]) -> None:
        by_symbol = {kind.symbol: kind for kind in terrain}
        width, height = len(rows[0]), len(rows)
        spend(width * height // 10)
        grid = _grid(width, height)
        self.rows = rows
        self.width: i64 = width
        self.height: i64 = height
        self.size: i64 = width * height
        self.terrain = vec[Terrain]([by_symbol[symbol] for row in rows for symbol in row])
        self.column_of = grid.column_of
        self.row_of = grid.row_of
        self._names = grid.names
        self._named = grid.named
        self._zeros = filled(self.size, 0)
        around = [(east, south) for south in (-1, 0, 1) for east in (-1, 0, 1)]
        self._directions = vec[i64]([_STEPS.index(each) if any(each) else -1 for each in around])
        self._neighbours = grid.neighbours

    def zeros(self) -> vec[i64]:
        """A new table, with an entry for each square."""
        return self._zeros[:]

    def name(self, square: Square) -> str:
        return self._names[square]

    def square(self, name: str) -> Square:
        """The square of that name, or NOWHERE if this map has none."""
        square = self._named.get(name)
        if square is not None:
            return square
        place = coordinates(name)  # it may be spelt otherwise, as `c07`
        return NOWHERE if place is None else _number(place[0], place[1], self.width, self.height)

    def area(self, ranges: list[str]) -> list[Square]:
        """The squares of ranges such as `A1` and `B2:D5`, each once, in the order given."""
        squares: dict[Square, None] = {}
        for text in ranges:
            corners = [self.square(name) for name in text.split(":")]
            columns = sorted([self.column_of[corner] for corner in corners])
            rows = sorted([self.row_of[corner] for corner in corners])
            spend(4 + (rows[-1] + 1 - rows[0]) * (columns[-1] + 1 - columns[0]) // 12)
            for row in range(rows[0], rows[-1] + 1):
                for column in range(columns[0], columns[-1] + 1):
                    squares[row * self.width + column] = None
        return list(squares)

    def edge(self, name: str) -> list[Square]:
        """The squares of the north, east, south or west edge, from its middle outward."""
        across = name in ("north", "south")
        length, step = (self.width, i64(1)) if across else (self.height, self.width)
        corner = {"east": self.width - 1, "south": self.size - self.width}.get(name, 0)
        places = sorted([(abs(2 * place + 1 - length), place) for place in range(int(length))])
        return [corner + place * step for _, place in places]

    def within(self, centre: Square, reach: i64) -> list[Square]:
        """The squares no farther than `reach` from the centre, in reading order."""
        column, row = self.column_of[centre], self.row_of[centre]
        return [
            y * self.width + x
            for y in range(max(0, row - reach), min(self.height, row + reach + 1))
            for x in range(max(0, column - reach), min(self.width, column + reach + 1))
        ]

    def neighbour(self, square: Square, direction: i64) -> Square:
        """The next square, or NOWHERE past the edge. Directions wrap, so -1 is north-west."""
        return self._neighbours[square * 8 + (direction & 7)]

    def direction(self, origin: Square, neighbour: Square) -> i64:
        """The direction of a step, or -1 if the squares are not neighbours."""
        across = self.column_of[neighbour] - self.column_of[origin]
        down = self.row_of[neighbour] - self.row_of[origin]
        if kings_steps(across, down) != 1:
            return -1
        return self._directions[3 * down + across + 4]

    def distance(self, one: Square, other: Square) -> i64:
        across = self.column_of[one] - self.column_of[other]
        return kings_steps(across, self.row_of[one] - self.row_of[other])


def kings_steps(across: i64, down: i64) -> i64:
    return max(max(across, -across), max(down, -down))  # in pairs, which compile to machine code


def _number(column: int, row: int, width: int, height: int) -> Square:
    return row * width + column if 0 <= column < width and 0 <= row < height else NOWHERE
