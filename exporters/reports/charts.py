"""Small charts."""

from collections import Counter

from markupsafe import Markup, escape

from riotact.exporters.art.svg import circle, element, line, rect, text
from riotact.exporters.reports.colours import GREY, GRID, INK, MUTED
from riotact.lab.results import Difference, Distribution, Interval

_BAR, _ROW = 190, 18
_WIDTH, _HEIGHT, _BINS = 250, 76, 30


def _inline(width: int, height: int, label: str, *body: str) -> Markup:
    box = f"0 0 {width} {height}"
    return Markup(
        element("svg", *body, width=width, height=height, viewBox=box, role="img", aria_label=label)
    )


def rate_bar(interval: Interval, colour: str) -> Markup:
    low, high = _BAR * interval["low"], _BAR * interval["high"]
    return _inline(
        _BAR,
        _ROW,
        f"{interval['rate']:.1%}",
        rect(0, 1, _BAR, 16, GRID),
        rect(0, 1, _BAR * interval["rate"], 16, colour),
        *(
            line(f"M{low:.1f} 5v8m0-4H{high:.1f}m0-4v8", ink, width)
            for ink, width in (("#fff", 3.4), (INK, 1.4))
        ),
    )


def change_bar(interval: Difference, reach: float, colour: str) -> Markup:
    """No change is in the middle, and `reach` at either end."""
    middle, low, high = (
        _BAR / 2 + (_BAR / 2 - 5) * interval[key] / reach for key in ("difference", "low", "high")
    )
    return _inline(
        _BAR,
        _ROW,
        f"{100 * interval['difference']:+.1f}",
        line(f"M0 9H{_BAR}", GRID, 1),
        line(f"M{_BAR / 2} 0v{_ROW}", GREY, 1),
        line(f"M{low:.1f} 9H{high:.1f}", colour, 3),
        circle(middle, 9, 4.5, colour),
    )


def histogram(distribution: Distribution, colour: str, least: int, most: int) -> Markup:
    step = (most - least) // _BINS + 1
    bins: Counter[int] = Counter()
    for value, games in distribution["counts"].items():
        bins[(int(value) - least) // step] += games
    count = (most - least) // step + 1
    width = min(_WIDTH / count, 50)
    tallest, total = max(bins.values()), bins.total()
    parts = [line(f"M0 {_HEIGHT}H{_WIDTH}", GREY, 1)]
    for place, games in sorted(bins.items()):
        first, height = least + place * step, max(0.6, (_HEIGHT - 2) * games / tallest)
        values = f"{first} to {first + step - 1}" if step > 1 else str(first)
        bar = rect(place * width + 0.5, _HEIGHT - height, width - 1, height, colour)
        parts.append(hinted(f"{values}: {games / total:.1%} of games", bar))
    for place in range(0, count, -(-count // 6)):
        x = max(8, min(_WIDTH - 8, (place + 0.5) * width))
        parts.append(text(str(least + place * step), x, _HEIGHT + 14, 11, MUTED))
    return _inline(_WIDTH, _HEIGHT + 18, f"From {least} to {most}", *parts)


def hinted(hint: str, shape: str) -> str:
    """A shape that explains itself under the pointer."""
    return element("g", element("title", escape(hint)), shape)
