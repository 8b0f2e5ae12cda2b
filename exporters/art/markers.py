"""Markers, which fill more of a square than a counter so that they show from under one."""

from exporters.art.counters import INK
from exporters.art.measures import SQUARE
from exporters.art.svg import Picture, circle, fitted, group, line, placed, rect, shape, text
from exporters.text import caption

_PUFFS = (
    (18, 19, 16), (40, 15, 14), (61, 19, 17), (66, 41, 13), (62, 62, 16),
    (40, 65, 14), (19, 61, 17), (14, 40, 13), (40, 40, 24),
)  # fmt: skip
_CURLS = (
    "M12 24a10 10 0 0 1 16-9M50 16a11 11 0 0 1 18 8M68 60a10 10 0 0 1-15 8M28 68a11 11 0 0 1-16-9"
)


def marker(kind: str, old: bool = False) -> Picture:
    """A marker of any kind: one that has no picture gets a disc with its name."""
    if kind == "gas":
        body = _gas(old)
    elif kind == "barricade":
        body = _barricade()
    else:
        name, size = fitted(caption(kind).upper(), 66, 16, 9)
        body = circle(40, 40, 38, "#f3e9cf", stroke=INK, stroke_width=2)
        body += text(name, 40, 45, size, INK)
    return Picture(SQUARE, SQUARE, body)


def _gas(old: bool) -> str:
    fill, edge = ("#f1f1e4", "#77795f") if old else ("#e9ee7e", "#687016")
    dashes = "5 4" if old else "none"
    cloud = group(
        *(
            circle(*puff, "none", stroke=edge, stroke_width=3, stroke_dasharray=dashes)
            for puff in _PUFFS
        ),
        *(circle(*puff, fill) for puff in _PUFFS),
        line(_CURLS, edge, 1.3, stroke_opacity=0.6),
        opacity=0.8 if old else 0.92,
    )
    if old:
        return cloud + text("OLD", 40, 38, 17, "#4d4f3a") + text("GAS", 40, 55, 17, "#4d4f3a")
    return cloud + text("GAS", 40, 49, 25, "#3c420a")


def _barricade() -> str:
    plank = rect(-44, -5, 88, 10, "#b98545", stroke=INK, stroke_width=1.5)
    plank += line("M-38-1H-8M4 2H36", "#7d5527", 1)
    tyre = circle(0, 0, 8, "none", stroke="#26262a", stroke_width=7)
    tyre += circle(0, 0, 8, "none", stroke="#66666c", stroke_width=1)
    tape = "M3.5 3.5h73v73h-73z"
    stripes = "".join(f"M{x} 47l8-14h8l-8 14z" for x in range(4, 64, 14))
    return "".join(
        (
            line(tape, INK, 6.5),
            line(tape, "#fbf7ea", 4.5),
            line(tape, "#d2571e", 4.5, stroke_dasharray="7.3"),
            placed(40, 19, tyre),
            placed(40, 61, tyre),
            placed(40, 40, plank, turn=43),
            placed(40, 40, plank, turn=-43),
            rect(1, 33, 78, 14, "#fbf7ea"),
            shape(stripes, "#d2571e"),
            rect(1, 33, 78, 14, "none", stroke=INK, stroke_width=1.5),
        )
    )
