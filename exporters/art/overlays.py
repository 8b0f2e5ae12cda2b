"""What is printed over the town: the grid, zones and exits."""

from collections.abc import Iterable, Iterator, Set

from riotact.engine.model.board import NOWHERE, Board, Square
from riotact.engine.model.game import Scenario
from riotact.engine.model.squares import square_name
from riotact.exporters.art.colours import INK, WHITE
from riotact.exporters.art.measures import SQUARE
from riotact.exporters.art.outlines import Cell, outline, patches, rectangles, runs
from riotact.exporters.art.svg import (
    element,
    fitted,
    group,
    layered,
    line,
    placed,
    rect,
    shape,
    text,
    text_width,
)
from riotact.exporters.art.town import BUILDING, TREES, WALL
from riotact.exporters.text import place_name

_ZONE_COLOURS = ("#ffd23f", "#d9a6f2", "#6fe3d2", "#ffa75e", "#ffb3cf", "#c5ee6b")
_LEAST_LABEL = SQUARE + 40  # of room: a name may stick out of a narrow zone
_EXIT_GREEN = "#14703f"


def cell_of(board: Board, square: Square) -> Cell:
    return board.column_of[square], board.row_of[square]


def cells_of(board: Board, squares: Iterable[Square]) -> set[Cell]:
    return {cell_of(board, square) for square in squares}


def ranges(board: Board, squares: Iterable[Square]) -> str:
    """The squares as a player would write them: `A1:B2, D3`."""
    written = []
    for x, y, columns, rows in rectangles(cells_of(board, squares)):
        first, last = square_name(x, y), square_name(x + columns - 1, y + rows - 1)
        written.append(first if first == last else f"{first}:{last}")
    return ", ".join(written)


def grid(board: Board, opened: Set[Cell]) -> str:
    """Lines, and each square's name in its corner: pale on dark terrain and dark on pale."""
    width, height = board.width * SQUARE, board.height * SQUARE
    lines = "".join(f"M{x}.5 0V{height}" for x in range(SQUARE, width, SQUARE))
    lines += "".join(f"M0 {y}.5H{width}" for y in range(SQUARE, height, SQUARE))
    pale: list[str] = []
    dark: list[str] = []
    for square in range(board.size):
        x, y = cell_of(board, square)
        symbol = board.rows[y][x]
        # Clear of the kerb, the eaves or an open building's walls.
        right, down = (11, 21) if (x, y) in opened else (7, 17) if symbol == BUILDING else (4, 11)
        name = element("text", board.name(square), x=x * SQUARE + right, y=y * SQUARE + down)
        on_dark = symbol in (BUILDING, TREES, WALL) and (x, y) not in opened
        (pale if on_dark else dark).append(name)
    return layered(
        line(lines, INK, 1, stroke_opacity=0.3),
        group(*dark, font_size=11, fill=INK, fill_opacity=0.6),
        group(*pale, font_size=11, fill=WHITE, fill_opacity=0.85),
    )


def zones(scenario: Scenario) -> str:
    """Each zone's border, with its name on each of its patches."""
    borders, labels = [], []
    taken = cells_of(scenario.board, _open_set_up(scenario))
    for n, zone in enumerate(scenario.zones.values()):
        cells = cells_of(scenario.board, zone.squares)
        borders.append(zone_border(cells, n))
        for patch in patches(cells):
            beneath, down = _label_place(patch, taken, scenario.board.height)
            taken.update(beneath)
            (x, y), room = beneath[0], len(beneath) * SQUARE
            label = _label(place_name(zone.id), max(room - 8, _LEAST_LABEL), _zone_colour(n))
            labels.append(placed(x * SQUARE + room / 2, y * SQUARE + down, label))
    return "".join(borders + labels)


def _open_set_up(scenario: Scenario) -> Iterator[Square]:
    """What labels avoid: markers and units, but not the hidden, which that would betray."""
    start = scenario.document.get("start", {})
    hiding = {unit["id"] for unit in start.get("units", []) if unit.get("hidden")}
    for counter in scenario.counters:
        if counter.start != NOWHERE and not counter.hidden and counter.id not in hiding:
            yield counter.start
    for marker in scenario.document.get("markers", []):
        yield scenario.board.square(marker["at"])


def _label_place(patch: Set[Cell], taken: Set[Cell], map_height: int) -> tuple[list[Cell], int]:
    """The cells under a label, and how far down them it goes.

    It hugs the top or bottom border, on whichever side the set-up and other labels leave clearest.
    """
    rows = list(runs(patch))
    high, low = 11, SQUARE - 11
    choices = ((rows[0], 0, high), (rows[-1], 0, low), (rows[0], -1, low), (rows[-1], 1, high))
    places = [
        ([(x + step, y + shift) for step in range(length)], down)
        for (x, y, length), shift, down in choices
        if 0 <= y + shift < map_height
    ]
    return min(places, key=lambda place: sum(cell in taken for cell in place[0]))


def zone_border(cells: Set[Cell], number: int) -> str:
    colour, border = _zone_colour(number), outline(cells, 1)
    return layered(
        line(outline(cells, 8), colour, 12, stroke_opacity=0.3),
        line(border, INK, 4.5, stroke_opacity=0.75),
        line(border, colour, 2.5, stroke_dasharray="13 5"),
    )


def _zone_colour(number: int) -> str:
    return _ZONE_COLOURS[number % len(_ZONE_COLOURS)]


def _label(name: str, room: float, colour: str) -> str:
    words, size = fitted(name.upper(), room - 12, 15, 9)
    width = text_width(words, size) + 12
    plate = rect(-width / 2, -10, width, 20, colour, rx=3, stroke=INK, stroke_width=1.5)
    return plate + text(words, 0, size * 0.36, size, INK)


def exits(scenario: Scenario) -> str:
    """A sign on each exit, pointing at the nearest edge along which the exits line up."""
    board = scenario.board
    cells = cells_of(board, (square for way in scenario.exits for square in way.squares))
    signs = []
    for x, y in sorted(cells):
        gaps = {0: y, 90: board.width - 1 - x, 180: board.height - 1 - y, 270: x}
        in_a_row = bool({(x - 1, y), (x + 1, y)} & cells)
        in_a_column = bool({(x, y - 1), (x, y + 1)} & cells)
        if in_a_row != in_a_column:
            gaps = {turn: gaps[turn] for turn in ((0, 180) if in_a_row else (90, 270))}
        signs.append(placed(x * SQUARE, y * SQUARE, exit_sign(min(gaps, key=gaps.__getitem__))))
    return "".join(signs)


def exit_sign(turn: int) -> str:
    arrow = shape("M0-25L19-10H12V15H-12V-10H-19z", _EXIT_GREEN, stroke=WHITE, stroke_width=2)
    middle = SQUARE / 2
    return placed(middle, middle, placed(0, 0, arrow, turn=turn), text("EXIT", 0, 4, 11.5, WHITE))
