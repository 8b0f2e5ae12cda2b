"""The cards above the map, one for each side, that hold its Engagement Level and score."""

from riotact.engine.model.game import Scenario
from riotact.engine.model.roster import Side
from riotact.exporters.art.colours import INK, WHITE
from riotact.exporters.art.counters import Livery, emblem
from riotact.exporters.art.measures import LEFT, SQUARE
from riotact.exporters.art.svg import Picture, fitted, placed, rect, text, text_width
from riotact.exporters.wording import side_name

CARD_WIDTH = 300
CARD_HEIGHT = 34
CARD_STEP = CARD_WIDTH + 10
# The centre of the blank panel, from the card's centre.
PANEL = 84
_NAME_WIDTH = 126


def standing(level: int | str, vp: int | str) -> str:
    return f"Level {level} \N{MIDDLE DOT} {vp} VP"


def card(side: Side, livery: Livery, written: str = "") -> Picture:
    panel = CARD_WIDTH / 2 + PANEL
    drawn = (
        rect(0.5, 0.5, CARD_WIDTH - 1, CARD_HEIGHT - 1, livery.ground, rx=4, stroke=INK),
        placed(-20, 9, emblem(livery, livery.ink), scale=0.8),
        _lettering(side_name(side).upper(), livery.ink),
        rect(panel - 62, 4, 124, CARD_HEIGHT - 8, WHITE, rx=2),
        text(written, panel, 22.5, 16, INK),
    )
    return Picture(CARD_WIDTH, CARD_HEIGHT, "".join(drawn))


def _lettering(name: str, ink: str) -> str:
    """On two lines, if it would be small on one."""
    lines, words = [name], name.split()
    if len(words) > 1 and text_width(name, 14) > _NAME_WIDTH:
        lines = [" ".join(words[: len(words) // 2]), " ".join(words[len(words) // 2 :])]
    drawn = []
    for n, line in enumerate(lines):
        line, size = fitted(line, _NAME_WIDTH, 18 if len(lines) == 1 else 13, 11)
        middle = 17 + (n - (len(lines) - 1) / 2) * 13
        drawn.append(text(line, 40, middle + size * 0.36, size, ink, "start"))
    return "".join(drawn)


def sheet_width(scenario: Scenario) -> int:
    """Inside its borders. A tiny map still needs room for its cards, title and legend."""
    return max(int(scenario.board.width) * SQUARE, max(2, len(scenario.sides)) * CARD_STEP)


def card_centre(side: Side) -> tuple[int, int]:
    """Where the side's card lies on the map."""
    return LEFT + side.index * CARD_STEP + CARD_WIDTH // 2, 104
