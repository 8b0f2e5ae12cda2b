"""The shapes that sets of squares make."""

from collections import defaultdict
from collections.abc import Iterator, Set

from riotact.engine.budget import spend
from riotact.exporters.art.measures import SQUARE

# A column and a row, from 0; or the corner at that square's top left.
Cell = tuple[int, int]

SIDES: tuple[Cell, ...] = ((0, -1), (1, 0), (0, 1), (-1, 0))


def loops(cells: Set[Cell]) -> Iterator[list[Cell]]:
    """The corners of each closed boundary, with the cells on its right hand."""
    spend(3 * len(cells))
    edges: dict[Cell, list[Cell]] = defaultdict(list)
    for x, y in sorted(cells):
        corners = ((x, y), (x + 1, y), (x + 1, y + 1), (x, y + 1))
        for corner, (dx, dy) in zip(corners, SIDES, strict=True):
            if (x + dx, y + dy) not in cells:
                edges[corner].append((-dy, dx))
    for start in sorted(edges):
        while edges[start]:
            yield _follow(edges, start)


def _follow(edges: dict[Cell, list[Cell]], start: Cell) -> list[Cell]:
    corners: list[Cell] = []
    (x, y), (dx, dy) = start, (0, 0)
    while not corners or (x, y) != start:
        # Turning right where two cells touch at a corner keeps their outlines apart.
        heading = (-dy, dx) if (-dy, dx) in edges[x, y] else edges[x, y][0]
        edges[x, y].remove(heading)
        if heading != (dx, dy):
            corners.append((x, y))
        dx, dy = heading
        x, y = x + dx, y + dy
    return corners


def outline(cells: Set[Cell], inset: float = 0) -> str:
    """An SVG path around the cells, drawn `inset` pixels inside their edges."""
    path = []
    for corners in loops(cells):
        points = []
        for n, (x, y) in enumerate(corners):
            (x0, y0), (x1, y1) = corners[n - 1], corners[(n + 1) % len(corners)]
            right = _sign(y0 - y1), _sign(x1 - x0)
            points.append(f"{x * SQUARE + right[0] * inset:g} {y * SQUARE + right[1] * inset:g}")
        path.append(f"M{' '.join(points)}z")
    return "".join(path)


def _sign(number: int) -> int:
    return (number > 0) - (number < 0)


def patches(cells: Set[Cell]) -> Iterator[set[Cell]]:
    """The cells in groups that join side to side."""
    spend(3 * len(cells))
    left = set(cells)
    for first in sorted(cells):
        if first in left:
            left.remove(first)
            patch = [first]
            for x, y in patch:
                joined = left & {(x + dx, y + dy) for dx, dy in SIDES}
                left -= joined
                patch += joined
            yield set(patch)


def runs(cells: Set[Cell]) -> Iterator[tuple[int, int, int]]:
    """Each unbroken stretch of a row, in reading order: its first column, row and length."""
    spend(2 * len(cells))
    for x, y in sorted(cells, key=lambda cell: cell[::-1]):
        if (x - 1, y) not in cells:
            length = 1
            while (x + length, y) in cells:
                length += 1
            yield x, y, length


def rectangles(cells: Set[Cell]) -> Iterator[tuple[int, int, int, int]]:
    """Equal runs, joined from row to row: each one's first column, first row, width and height."""
    slices = dict.fromkeys(runs(cells))
    for x, y, width in slices:
        if (x, y - 1, width) not in slices:
            height = 1
            while (x, y + height, width) in slices:
                height += 1
            yield x, y, width, height
