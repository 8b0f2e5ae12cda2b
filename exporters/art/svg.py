"""SVG elements as strings, and pictures made of them."""

import base64
from dataclasses import dataclass
from functools import cache
from html import escape
from pathlib import Path

import resvg_py
from PIL import ImageFont

from riotact.engine.budget import spend
from riotact.exporters.text import one_line

FONT_FILE = Path(__file__).parent / "font" / "RobotoCondensed-Bold.ttf"
FONT_FAMILY = "Roboto Condensed"
_MEASURING_SIZE = 200
# Smoothing edges doubles the time, and a picture larger than this is seen scaled down.
_MOST_SMOOTHED_PIXELS = 20_000_000

Value = str | float


def element(name: str, /, *children: str, **attributes: Value) -> str:
    """An element. An underscore in an attribute's name stands for a hyphen."""
    written = "".join(
        f' {key.replace("_", "-")}="{escape(value) if isinstance(value, str) else f"{value:g}"}"'
        for key, value in attributes.items()
    )
    spend(3 + len(attributes) + len(written) // 8)  # which pays for working out a path too
    return f"<{name}{written}>{''.join(children)}</{name}>" if children else f"<{name}{written}/>"


def layered(*layers: str) -> str:
    """Drawings one over another, from the bottom up."""
    return "".join(layers)


def group(*children: str, **attributes: Value) -> str:
    return element("g", *children, **attributes)


def placed(x: float, y: float, *children: str, scale: float = 1, turn: float = 0) -> str:
    """The children with their origin at (x, y), scaled, and turned clockwise by degrees."""
    transform = f"translate({x:g} {y:g})"
    if scale != 1:
        transform += f" scale({scale:g})"
    if turn:
        transform += f" rotate({turn:g})"
    return group(*children, transform=transform)


def rect(x: float, y: float, width: float, height: float, fill: str, **style: Value) -> str:
    return element("rect", x=x, y=y, width=width, height=height, fill=fill, **style)


def circle(x: float, y: float, radius: float, fill: str, **style: Value) -> str:
    return element("circle", cx=x, cy=y, r=radius, fill=fill, **style)


def shape(path: str, fill: str, **style: Value) -> str:
    return element("path", d=path, fill=fill, **style) if path else ""


def line(path: str, colour: str, width: float, **style: Value) -> str:
    return shape(path, "none", stroke=colour, stroke_width=width, **style)


def soft_line(path: str, colour: str, width: float, **style: Value) -> str:
    """A line with round ends and corners."""
    return line(path, colour, width, stroke_linecap="round", stroke_linejoin="round", **style)


def text(
    words: str, x: float, y: float, size: float, fill: str, anchor: str = "middle", **style: Value
) -> str:
    """Words on the baseline `y`."""
    content = escape(one_line(words))
    return element(
        "text", content, x=x, y=y, font_size=size, fill=fill, text_anchor=anchor, **style
    )


def text_width(words: str, size: float) -> float:
    spend(10 + 5 * len(words))
    return _font().getlength(one_line(words)) * size / _MEASURING_SIZE


def fitted(words: str, width: float, largest: float, smallest: float) -> tuple[str, float]:
    """The words and a size at which they fit the width, cut short if the smallest will not do."""
    words = one_line(words)
    size = max(smallest, min(largest, int(width / max(text_width(words, 1), 0.01))))
    while len(words) > 1 and text_width(words, size) > width:
        words = words[: min(len(words) - 2, int(width))] + "…"
    return words, size


@cache
def _font() -> ImageFont.FreeTypeFont:
    return ImageFont.truetype(FONT_FILE, _MEASURING_SIZE, layout_engine=ImageFont.Layout.BASIC)


@dataclass(frozen=True)
class Picture:
    """SVG elements on a canvas whose size is in pixels."""

    width: int
    height: int
    body: str

    def svg(self) -> bytes:
        """A file that carries the font with it."""
        return self.document(element("style", font_face())).encode()

    def png(self) -> bytes:
        huge = self.width * self.height > _MOST_SMOOTHED_PIXELS
        return resvg_py.svg_to_bytes(
            self.document(),
            font_files=[str(FONT_FILE)],
            skip_system_fonts=True,
            shape_rendering="optimize_speed" if huge else "geometric_precision",
        )

    def rendering_cost(self) -> int:
        """Of `png`, for a budget."""
        return len(self.body) // 2 + 200 * self.body.count("<text") + 400 * self.body.count("<use")

    def scaled(self, factor: float) -> "Picture":
        width, height = round(self.width * factor), round(self.height * factor)
        return Picture(width, height, placed(0, 0, self.body, scale=factor))

    def document(self, style: str = "") -> str:
        """The SVG text without the font, for a page or a renderer that has `FONT_FILE`."""
        return element(
            "svg",
            style,
            self.body,
            xmlns="http://www.w3.org/2000/svg",
            width=self.width,
            height=self.height,
            viewBox=f"0 0 {self.width} {self.height}",
            font_family=f"'{FONT_FAMILY}', Roboto, sans-serif",  # Typst knows it as Roboto
            font_weight="bold",
        )


@cache
def font_face() -> str:
    """The CSS rule that carries the bundled font."""
    source = f"url(data:font/ttf;base64,{base64.b64encode(FONT_FILE.read_bytes()).decode()})"
    return f"@font-face{{font-family:'{FONT_FAMILY}';font-weight:bold;src:{source}}}"
