"""Tracks for the turn, Engagement Levels and scores, for tables that cannot count by themselves."""

from collections.abc import Iterable

from riotact.engine.model.game import Position
from riotact.engine.snapshot import dump
from riotact.exporters.art.colours import INK, PAPER, WHITE
from riotact.exporters.art.measures import SQUARE, Point
from riotact.exporters.art.svg import Picture, rect, text

_BOX = SQUARE - 6
_COLUMNS = 10
_MARGIN, _HEADING = 4, 30


def score_places(scores: Iterable[int]) -> list[int]:
    """A score has a track for each of its figures: 1, 10, 100, and more if one needs them."""
    figures = max(3, *(len(str(abs(score))) for score in scores))
    return [10**n for n in range(figures)]


class Tracks:
    """`boxes` has the centre of each box, by its track and number."""

    def __init__(self, position: Position) -> None:
        scenario = position.scenario
        self.boxes: dict[tuple[str, int], Point] = {}
        self._drawn: list[str] = []
        self._depth = 0
        self._add("turn", "Turn", range(1, scenario.turns + 1), WHITE)
        self._add("level", "Engagement Level", range(scenario.ruleset.top_level + 1), "#f6d9a8")
        for place in score_places(side["vp"] for side in dump(position)["sides"]):
            title = "Victory points" + (f" \N{MULTIPLICATION SIGN}{place}" if place > 1 else "")
            self._add(f"vp{place}", title, range(10), "#dbe6c4")

    def picture(self) -> Picture:
        width, height = _COLUMNS * _BOX + 2 * _MARGIN, self._depth + _MARGIN
        return Picture(width, height, rect(0, 0, width, height, PAPER) + "".join(self._drawn))

    def _add(self, track: str, title: str, numbers: range, colour: str) -> None:
        top = self._depth + _HEADING
        self._drawn.append(text(title.upper(), _MARGIN, top - 7, 18, INK, "start"))
        for n, number in enumerate(numbers):
            x, y = _MARGIN + n % _COLUMNS * _BOX, top + n // _COLUMNS * _BOX
            self.boxes[track, number] = x + _BOX // 2, y + _BOX // 2
            self._drawn.append(rect(x, y, _BOX, _BOX, colour, stroke=INK, stroke_width=1.5))
            self._drawn.append(text(str(number), x + _BOX / 2, y + _BOX / 2 + 11, 30, INK))
            self._depth = y + _BOX
