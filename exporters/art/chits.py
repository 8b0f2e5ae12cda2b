"""Order chits: small enough to leave the factors of the counter beneath them in sight."""

from riotact.exporters.art.colours import INK, WHITE, YELLOW
from riotact.exporters.art.svg import Picture, circle, fitted, line, rect, text

CHIT = 56


def chit(word: str, aimed: bool) -> Picture:
    """An order's chit. One that is `aimed`, to be dragged to a target, has cross-hairs."""
    middle = CHIT / 2
    words, size = fitted(word.upper(), CHIT - 12, 14, 8)
    hairs = f"M{middle} 1v13M{middle} {CHIT - 1}v-13" if aimed else ""
    drawn = (
        circle(middle, middle, 20, INK, fill_opacity=0.25, stroke=INK, stroke_width=6.5),
        line(hairs, INK, 6),
        circle(middle, middle, 20, "none", stroke=YELLOW, stroke_width=3.5),
        line(hairs, YELLOW, 3),
        rect(3, middle - 8, CHIT - 6, 16, INK, rx=3, stroke=YELLOW),
        text(words, middle, middle + size * 0.36, size, WHITE),
    )
    return Picture(CHIT, CHIT, "".join(drawn))
