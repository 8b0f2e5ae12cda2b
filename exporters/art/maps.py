"""A scenario's map as it would be printed, bare or with a position on it."""

from engine.board import Board, Square
from engine.markers import GAS
from engine.plain import counted
from engine.position import Position, Unit
from engine.scenario import Scenario
from engine.squares import column_name
from engine.victory import Score
from exporters.art.cards import CARD_HEIGHT, CARD_STEP, CARD_WIDTH, card, card_centre, standing
from exporters.art.counters import INK, WHITE, Livery, counter, equipment_tab, liveries
from exporters.art.legend import legend
from exporters.art.markers import marker
from exporters.art.measures import COUNTER, LEFT, SQUARE, TOP
from exporters.art.overlays import cell_of, cells_of, exits, grid, zones
from exporters.art.svg import Picture, fitted, placed, rect, shape, text, text_width
from exporters.art.town import definitions, town

PAPER = "#f1ead8"
_BANNER = 76
_STACK_STEP = 5


def scenario_map(scenario: Scenario) -> Picture:
    board = scenario.board
    opened = cells_of(board, scenario.opened)
    across, down = int(board.width) * SQUARE, int(board.height) * SQUARE
    # A tiny map still needs room for its cards, title and legend.
    key = legend(scenario, max(across, 2 * CARD_STEP, len(scenario.sides) * CARD_STEP))
    width, height = key.width + 2 * LEFT, TOP + down + 46 + key.height + 8
    # The paper goes on over the town, with a window in it, to trim the town's edges.
    paper = f"M0 0H{width}V{height}H0zM{LEFT} {TOP}v{down}h{across}v{-down}z"
    layers = (
        definitions(),
        placed(LEFT, TOP, town(board.rows, opened), grid(board, opened)),
        shape(paper, PAPER),
        rect(LEFT - 1.5, TOP - 1.5, across + 3, down + 3, "none", stroke=INK, stroke_width=3),
        placed(
            LEFT, TOP, _coordinates(board.width, board.height), exits(scenario), zones(scenario)
        ),
        _banner(scenario, width),
        placed(LEFT, TOP + down + 46, key.body),
    )
    return Picture(width, height, "".join(layers))


def position_map(position: Position) -> Picture:
    """The map with every marker and unit of the position on it."""
    board, sheet = position.board, scenario_map(position.scenario)
    colours = liveries(position.scenario.sides)
    scores = Score(position).totals
    pieces = []
    for side, player in zip(position.scenario.sides, position.players, strict=True):
        x, y = card_centre(side)
        face = card(side, colours[side.index], standing(player.level, scores[side.index])).body
        pieces.append(placed(x - CARD_WIDTH / 2, y - CARD_HEIGHT / 2, face))
    # Gas goes underneath, where it hides nothing.
    for mark in sorted(position.markers, key=lambda mark: mark.type is not GAS):
        x, y = centre(board, mark.at)
        pieces.append(placed(x - SQUARE / 2, y - SQUARE / 2, marker(mark.type.name, mark.old).body))
    for square, stack in enumerate(position.stacks):
        x, y = centre(board, square)
        for height, unit in enumerate(stack):
            shift = (height - (len(stack) - 1) / 2) * _STACK_STEP
            face = _unit(unit, colours[unit.side], position.scenario.sides[unit.side].id)
            pieces.append(placed(x - COUNTER / 2 + shift, y - COUNTER / 2 - shift, face))
    return Picture(sheet.width, sheet.height, sheet.body + "".join(pieces))


def centre(board: Board, square: Square) -> tuple[int, int]:
    """Where a square's centre is in the picture."""
    x, y = cell_of(board, square)
    return LEFT + x * SQUARE + SQUARE // 2, TOP + y * SQUARE + SQUARE // 2


def dateline(scenario: Scenario) -> str:
    """Where and when, as far as the scenario says."""
    return ", ".join(filter(None, map(scenario.document.get, ("place", "date"))))


def short_id(unit_id: str, side_id: str) -> str:
    """As much of a unit's id as fits on its counter: `3` for `mob-3`."""
    tag = unit_id.removeprefix(f"{side_id}-") or unit_id
    return tag if len(tag) <= 4 else f"{tag[0]}…{tag[-2:]}"


def _unit(unit: Unit, livery: Livery, side_id: str) -> str:
    face = counter(unit.type, livery, suppressed=unit.suppressed)
    carried = unit.counter.equipment
    drawn = [
        rect(2, 2, COUNTER, COUNTER, "#000", rx=6, fill_opacity=0.35),
        face.body,
        *(equipment_tab(item, place).body for place, item in enumerate(carried)),
        _tag(short_id(unit.id, side_id), COUNTER - 7, WHITE),
    ]
    if unit.wia or unit.kia:
        drawn.append(_tag(f"{unit.wia}W {unit.kia}K", 6, "#ffd83d"))
    return "".join(drawn)


def _tag(words: str, y: int, colour: str) -> str:
    width = text_width(words, 10) + 6
    plate = rect((COUNTER - width) / 2, y - 5.5, width, 11, colour, rx=2)
    return plate + text(words, COUNTER / 2, y + 3.5, 10, INK)


def _coordinates(columns: int, rows: int) -> str:
    labels = []
    for x in range(columns):
        for y in (-11, rows * SQUARE + 24):
            labels.append(text(column_name(x), (x + 0.5) * SQUARE, y, 18, INK))
    for y in range(rows):
        for x in (-LEFT // 2, columns * SQUARE + LEFT // 2):
            labels.append(text(str(y + 1), x, (y + 0.5) * SQUARE + 6, 18, INK))
    return "".join(labels)


def _banner(scenario: Scenario, width: int) -> str:
    setting, setting_size = fitted(dateline(scenario), width / 3, 20, 12)
    scale = f"{counted(scenario.turns, 'turn')} \N{MIDDLE DOT} about 20 m to a square"
    room = width - 2 * LEFT - max(text_width(setting, setting_size), text_width(scale, 15)) - 20
    title, size = fitted(scenario.name.upper(), room, 44, 18)
    colours = liveries(scenario.sides)
    stripe = width / len(colours)
    return "".join(
        (
            rect(0, 0, width, _BANNER, "#26242a"),
            *(
                rect(n * stripe, _BANNER - 6, stripe, 6, side.ground)
                for n, side in enumerate(colours)
            ),
            text(title, LEFT, 35 + size * 0.36, size, PAPER, "start"),
            text(setting, width - LEFT, 33, setting_size, PAPER, "end"),
            text(scale, width - LEFT, 52, 15, "#b9b2a2", "end"),
        )
    )
