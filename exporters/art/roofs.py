"""Buildings from above: each block is cut into lots, and each lot gets a roof."""

from collections.abc import Callable, Iterator, Set
from dataclasses import dataclass
from itertools import product

from riotact.exporters.art.measures import SQUARE
from riotact.exporters.art.outlines import Cell, outline, patches
from riotact.exporters.art.scatter import pick
from riotact.exporters.art.svg import circle, group, layered, line, placed, rect, shape

EAVES = "#3b2f2a"
INSET = 3


@dataclass(frozen=True)
class Roofing:
    """A material's colour in the sun, which stands at the top left, aslant to it and in shade."""

    lit: str
    aslant: str
    shaded: str


# Earth colours, duller than any side's, and all darker than the street.
TILES = (
    Roofing("#cf9670", "#b97d59", "#976044"),
    Roofing("#c48a70", "#ab705a", "#8a5646"),
    Roofing("#d2a878", "#b98e60", "#98704a"),
    Roofing("#b08d74", "#97755e", "#795b49"),
    Roofing("#939aa0", "#7a828a", "#5f666f"),
    Roofing("#cf9670", "#b97d59", "#976044"),
)
FELTS = (
    Roofing("#c7b59c", "#94826e", "#6f6050"),
    Roofing("#bdb3a6", "#867c73", "#645b54"),
    Roofing("#d0b193", "#a1826a", "#7b604d"),
)
_LOT_SIZES = ((2, 1), (1, 2), (2, 2), (3, 2), (2, 3), (3, 1), (1, 3), (2, 1), (1, 2), (2, 2))


@dataclass(frozen=True)
class Lot:
    """A roof, drawn lying along the x axis whichever way it lies on the map."""

    corner: Cell
    length: int
    depth: int


def roofs(cells: Set[Cell]) -> str:
    drawn = [shape(outline(cells, INSET - 1.5), EAVES)]
    for (x, y), columns, rows in _lots(cells):
        lot = Lot((x, y), max(columns, rows) * SQUARE, min(columns, rows) * SQUARE)
        roof = _style(lot)(lot)
        if rows > columns:
            # Mirrored in the diagonal rather than turned, which keeps the sun at the top left.
            roof = group(roof, transform="matrix(0 1 1 0 0 0)")
        drawn.append(placed(x * SQUARE, y * SQUARE, roof))
    return "".join(drawn)


def interiors(cells: Set[Cell], outdoors: Set[Cell]) -> str:
    """Buildings with the roof off, and a door wherever they meet the outdoors."""
    drawn = []
    for rooms in patches(cells):
        floor = outline(rooms, INSET + 2)
        drawn.append(shape(floor, "url(#floor)", stroke=EAVES, stroke_width=7))
    for x, y in sorted(cells):
        for turn, (dx, dy) in ((0, (0, -1)), (90, (1, 0)), (180, (0, 1)), (270, (-1, 0))):
            if (x + dx, y + dy) in outdoors:
                drawn.append(placed((x + 0.5) * SQUARE, (y + 0.5) * SQUARE, _DOOR, turn=turn))
    return "".join(drawn)


_DOOR = rect(-11, -39, 22, 8, "#ecd9ae") + line("M-11-32v20a21 21 0 0 0 22-20", EAVES, 1.1)


def _lots(cells: Set[Cell]) -> Iterator[tuple[Cell, int, int]]:
    left = set(cells)
    for x, y in sorted(cells, key=lambda cell: cell[::-1]):
        if (x, y) not in left:
            continue
        most_columns, most_rows = pick(_LOT_SIZES, (x, y), "lot")
        columns = rows = 1
        while columns < most_columns and (x + columns, y) in left:
            columns += 1
        while rows < most_rows and all((x + n, y + rows) in left for n in range(columns)):
            rows += 1
        left -= set(product(range(x, x + columns), range(y, y + rows)))
        yield (x, y), columns, rows


def _style(lot: Lot) -> Callable[[Lot], str]:
    if lot.depth > SQUARE:
        return pick((_flat, _flat, _hipped, _quadrangle, _quadrangle), lot.corner, "style")
    return pick((_hipped, _terrace, _terrace, _hipped, _flat), lot.corner, "style")


def _slopes(lot: Lot, rise: float, hip: float) -> str:
    """Four slopes that climb `rise` pixels from the long sides and `hip` from the ends."""
    tiles = pick(TILES, lot.corner, "tiles")
    near, far, low = INSET, lot.length - INSET, lot.depth - INSET
    left, right, top, bottom = near + hip, far - hip, near + rise, low - rise
    courses = "".join(
        f"M{near + hip * n / rise:.1f} {near + n}H{far - hip * n / rise:.1f}V{low - n}"
        f"H{near + hip * n / rise:.1f}z"
        for n in range(5, int(rise), 5)
    )
    ridges = (
        f"M{near} {near}L{left} {top}H{right}L{far} {near}M{left} {top}V{bottom}"
        f"M{near} {low}L{left} {bottom}H{right}L{far} {low}M{right} {top}V{bottom}"
    )
    return layered(
        rect(near, near, far - near, low - near, tiles.aslant),
        shape(f"M{near} {near}L{left} {top}H{right}L{far} {near}z", tiles.lit),
        shape(f"M{near} {low}L{left} {bottom}H{right}L{far} {low}z", tiles.shaded),
        shape(f"M{far} {near}L{right} {top}V{bottom}L{far} {low}z", tiles.shaded, fill_opacity=0.6),
        line(courses, EAVES, 1, stroke_opacity=0.14, shape_rendering="crispEdges"),
        line(ridges, EAVES, 1.4, stroke_opacity=0.6),
    )


def _hipped(lot: Lot) -> str:
    rise = lot.depth / 2 - INSET
    dormers = (_dormer(x, lot) for x in range(SQUARE - 16, lot.length - SQUARE + 17, 32))
    return _slopes(lot, rise, rise) + "".join(dormers) + _chimney(lot.length / 2 + 12, rise - 14)


def _terrace(lot: Lot) -> str:
    """A row of gabled houses with party walls."""
    drawn = [_slopes(lot, lot.depth / 2 - INSET, 0)]
    for x in range(0, lot.length, SQUARE):
        house = lot.corner[0] + x, lot.corner[1]
        drawn.append(_chimney(x + pick((14, 56), house, "chimney"), lot.depth / 2 - 5))
        if pick((True, False), house, "dormer"):
            drawn.append(_dormer(x + SQUARE / 2, lot))
        else:
            drawn.append(_skylight(x + 34, 17, 12, 13))
        if x:
            drawn.append(rect(x - 2, INSET, 4, lot.depth - 2 * INSET, "#d8cdbb", stroke=EAVES))
    return "".join(drawn)


def _quadrangle(lot: Lot) -> str:
    """A mansard around a leaded top with a lantern."""
    top = rect(37, 37, lot.length - 74, lot.depth - 74, "#8b8983", stroke=EAVES)
    seams = "".join(f"M{x} 38V{lot.depth - 38}" for x in range(48, lot.length - 40, 11))
    return layered(
        _slopes(lot, 34, 34),
        top,
        line(seams, EAVES, 1, stroke_opacity=0.2),
        _skylight(60, 64, lot.length - 120, lot.depth - 128),
        *(_dormer(x, lot) for x in range(56, lot.length - 50, 24 if lot.length < 200 else 32)),
        _chimney(42, 42),
        _chimney(lot.length - 56, lot.depth - 54),
    )


def _flat(lot: Lot) -> str:
    felt = pick(FELTS, lot.corner, "felt")
    length, depth = lot.length - 2 * INSET, lot.depth - 2 * INSET
    drawn = [
        rect(INSET, INSET, length, depth, felt.lit),
        rect(INSET + 5, INSET + 5, length - 10, depth - 10, felt.shaded),
        rect(INSET + 9, INSET + 9, length - 14, depth - 14, felt.aslant),
    ]
    for x, y in product(range(0, lot.length, SQUARE), range(0, lot.depth, SQUARE)):
        place = lot.corner[0] + x, lot.corner[1] + y
        shift = pick(range(-5, 8), place, "across"), pick(range(-2, 8), place, "down")
        drawn.append(placed(x + shift[0], y + shift[1], pick(_FITTINGS, place, "fitting")))
    return "".join(drawn)


def _box(x: float, y: float, width: float, height: float, fill: str) -> str:
    shadow = rect(x + 3, y + 3, width, height, "#000", fill_opacity=0.25)
    return shadow + rect(x, y, width, height, fill, stroke=EAVES)


def _chimney(x: float, y: float) -> str:
    return _box(x, y, 12, 8, "#ddcbb2") + line(f"M{x + 2} {y + 4}h3m2 0h3", EAVES, 3)


def _dormer(x: float, lot: Lot) -> str:
    tiles = pick(TILES, lot.corner, "tiles")
    gable = shape("M-7 0v-13l7-7l7 7v13z", tiles.aslant, stroke=EAVES, stroke_opacity=0.7)
    return placed(x, lot.depth - INSET - 6, gable, shape("M-6.5-.5v-12.5l6.5-6v18.5z", tiles.lit))


def _skylight(x: float, y: float, width: int, height: int) -> str:
    bars = "".join(f"M{x + n} {y}v{height}" for n in range(8, width - 4, 8))
    glass = rect(x, y, width, height, "#b4c6c9", stroke=EAVES)
    return glass + line(f"{bars}M{x} {y + height / 2}h{width}", EAVES, 0.8, stroke_opacity=0.7)


def _fan(x: float, y: float) -> str:
    blades = line(f"M{x + 3} {y + 7}h8m-4-4v8", "#cfcac0", 1)
    return _box(x, y, 14, 14, "#cfcac0") + circle(x + 7, y + 7, 4.6, "#57524d") + blades


_FITTINGS = (
    _skylight(24, 28, 32, 18),
    _fan(22, 30) + _fan(42, 30),
    _box(26, 24, 26, 22, "#b9aa96") + line("M26 35h26", EAVES, 0.8),
    circle(43, 41, 12, "#000", fill_opacity=0.25)
    + circle(39, 37, 12, "#b59a78", stroke=EAVES)
    + line("M27 37h24m-12-12v24m-8.5-20.5l17 17m0-17l-17 17", EAVES, 0.6),
    line("M24 46h22v-18", "#c6c0b5", 4) + _fan(40, 22),
)
