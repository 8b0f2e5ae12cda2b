"""A position in flat colours, for a map that is too much work to draw in full."""

from collections import defaultdict

from riotact.engine.model.game import Position
from riotact.exporters.art.colours import INK, WHITE
from riotact.exporters.art.counters import liveries
from riotact.exporters.art.measures import SQUARE
from riotact.exporters.art.outlines import Cell, rectangles
from riotact.exporters.art.overlays import cell_of, cells_of
from riotact.exporters.art.svg import Picture, shape
from riotact.exporters.art.town import BUILDING, OPEN_GROUND, STREET, TREES, WALL, WATER

_GROUNDS = {
    STREET: "#c0bdb5",
    OPEN_GROUND: "#e6d7b4",
    TREES: "#5a8a45",
    BUILDING: "#a5644b",
    WALL: "#5c5347",
    WATER: "#7fb0c8",
}
_OTHER_GROUND = "#c3b1cc"


def sketch(position: Position) -> Picture:
    """A thumbnail: the squares, with a patch for each marker and each side's units."""
    board = position.board
    grounds: dict[str, set[Cell]] = defaultdict(set)
    for y, row in enumerate(board.rows):
        for x, symbol in enumerate(row):
            grounds[_GROUNDS.get(symbol, _OTHER_GROUND)].add((x, y))
    layers = [shape(_blocks(cells), colour) for colour, cells in grounds.items()]
    marked = cells_of(board, (marker.at for marker in position.markers))
    layers.append(shape(_blocks(marked), WHITE, fill_opacity=0.5))
    for player, livery in zip(position.players, liveries(position.scenario.sides), strict=True):
        held = {cell_of(board, unit.at) for unit in player.units if unit.is_in_view()}
        layers.append(shape(_blocks(held), livery.ground, stroke=INK, stroke_width=6))
    return Picture(int(board.width) * SQUARE, int(board.height) * SQUARE, "".join(layers))


def _blocks(cells: set[Cell]) -> str:
    return "".join(
        f"M{x * SQUARE} {y * SQUARE}h{across * SQUARE}v{down * SQUARE}h{-across * SQUARE}z"
        for x, y, across, down in rectangles(cells)
    )
