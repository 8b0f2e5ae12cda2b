"""Pavements, kerbs and the paint on the road."""

from collections.abc import Set

from riotact.exporters.art.measures import SQUARE
from riotact.exporters.art.outlines import Cell, outline, rectangles
from riotact.exporters.art.scatter import pick
from riotact.exporters.art.svg import circle, group, layered, line, placed, soft_line

PAVEMENT = 11
_PAINT = "#e9e6de"
# Anything wider is a plaza, and anything shorter a junction: neither gets a centre line.
_WIDEST_ROAD = 4
_SHORTEST_ROAD = 2

_MANHOLE = circle(0, 0, 4.5, "#a09c94", stroke="#86827b") + line("M-3-1.3h6M-3 1.3h6", "#86827b", 1)


def pavements(blocks: Set[Cell]) -> str:
    """A pavement and kerb around everything that is not street."""
    edge = outline(blocks)
    return layered(
        soft_line(edge, "#8b877f", 2 * PAVEMENT + 3),
        soft_line(edge, "#e8e2d2", 2 * PAVEMENT),
        line(edge, "#d0c9b6", 2 * PAVEMENT - 5, stroke_dasharray="1 15"),
    )


def road_markings(streets: Set[Cell]) -> str:
    mirrored = {(y, x) for x, y in streets}
    manholes = (
        placed(x * SQUARE + 56, y * SQUARE + 57, _MANHOLE)
        for x, y in sorted(streets)
        if pick(range(14), (x, y), "manhole") == 0
    )
    return group(
        _paint_upright_roads(streets),
        group(_paint_upright_roads(mirrored), transform="matrix(0 1 1 0 0 0)"),
        *manholes,
    )


def _paint_upright_roads(streets: Set[Cell]) -> str:
    dashes, crossings = [], []
    for x, top, lanes, length in rectangles(streets):
        if lanes > _WIDEST_ROAD or length < max(_SHORTEST_ROAD, lanes):
            continue
        left, right = x * SQUARE, (x + lanes) * SQUARE
        start, end = top * SQUARE, (top + length) * SQUARE
        if length > _SHORTEST_ROAD:
            stripes = f"M{left + PAVEMENT + 6} {{}}H{right - PAVEMENT - 4}"
            if _is_junction(streets, x, top - 1, lanes):
                crossings.append(stripes.format(start + 26))
                start += SQUARE // 2
            if _is_junction(streets, x, top + length, lanes):
                crossings.append(stripes.format(end - 16))
                end -= SQUARE // 2
        dashes.append(f"M{(left + right) // 2} {start + 10}V{end - 5}")
    centre_lines = line("".join(dashes), _PAINT, 3, stroke_dasharray="20 20")
    return centre_lines + line("".join(crossings), _PAINT, 20, stroke_dasharray="6 4")


def _is_junction(streets: Set[Cell], x: int, y: int, lanes: int) -> bool:
    ahead = all((x + lane, y) in streets for lane in range(lanes))
    return ahead and ((x - 1, y) in streets or (x + lanes, y) in streets)
