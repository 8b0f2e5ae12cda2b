"""A scenario's kit: all that a client needs to draw it, from the art that the exporters use."""

from riotact.engine.model.board import Board
from riotact.engine.model.game import Objective, Position, Scenario
from riotact.engine.model.ruleset import Ruleset, UnitType
from riotact.engine.model.squares import column_name
from riotact.engine.plain import Json
from riotact.engine.rules.objectives import ZoneObjective
from riotact.engine.snapshot import dump
from riotact.exporters.art import counters, markers
from riotact.exporters.art.legend import legend
from riotact.exporters.art.maps import scenario_map
from riotact.exporters.art.measures import COUNTER, LEFT, SQUARE, TOP
from riotact.exporters.art.svg import Picture, font_face, placed
from riotact.exporters.art.town import definitions
from riotact.exporters.wording import side_name
from riotact.scenarios.checks.fielding import bar_to
from riotact.service.api.schemas.pictures import Kit, KitCounter, KitObjective

BORDER = 34  # wide enough for the letters and numbers


def kit(seen: Position, document: Json) -> Kit:
    """The kit. Its pictures do not depend on the forces, so they betray no hidden unit."""
    scenario = seen.scenario
    board, ruleset = scenario.board, scenario.ruleset
    key = legend(scenario, 8 * SQUARE)
    return {
        "scenario": document,
        "state": dump(seen),
        "objectives": [_objective(scenario, each) for each in scenario.objectives],
        "grid": {
            "columns": [column_name(column) for column in range(board.width)],
            "rows": board.height,
            "border": BORDER,
            "square": SQUARE,
            "counter": COUNTER,
        },
        "font": font_face(),
        "map": squares_of(scenario_map(scenario), board, BORDER).document(),
        "legend": Picture(key.width, key.height, definitions() + key.body).document(),
        "sides": [
            {
                "id": side.id,
                "name": side_name(side),
                "ground": livery.ground,
                "ink": livery.ink,
                "emblem": _emblem(livery),
                "offered": _offered(document, side.index),
                "counters": {
                    kind.id: _counter(ruleset, kind, livery)
                    for kind in ruleset.unit_types.values()
                    if kind.role == side.role
                },
            }
            for side, livery in zip(scenario.sides, counters.liveries(scenario.sides), strict=True)
        ],
        "markers": {
            kind: {
                "fresh": markers.marker(kind, False).document(),
                "old": markers.marker(kind, True).document(),
            }
            for kind in markers.DRAWINGS
        },
        "veil": counters.veil().document(),
    }


def squares_of(sheet: Picture, board: Board, border: int) -> Picture:
    """A printed map, trimmed to its squares and a border."""
    width, height = (int(length) * SQUARE + 2 * border for length in (board.width, board.height))
    return Picture(width, height, placed(border - LEFT, border - TOP, sheet.body))


def _objective(scenario: Scenario, objective: Objective) -> KitObjective:
    campaign = len(scenario.days) > 1
    day = objective.day + 1 if campaign and isinstance(objective, ZoneObjective) else None
    return {"side": scenario.sides[objective.side].id, "day": day, "text": objective.describe()}


def _offered(document: Json, index: int) -> list[str]:
    ruleset, side = document["ruleset"], document["sides"][index]
    types = [name for name, kind in ruleset["units"].items() if kind["role"] == side["role"]]
    names = [*types, *ruleset.get("equipment", {})]
    return [name for name in names if not bar_to(name, ruleset, document, side)]


def _emblem(livery: counters.Livery) -> str:
    return Picture(50, 20, placed(-25, 0, counters.emblem(livery, livery.ink))).document()


def _counter(ruleset: Ruleset, kind: UnitType, livery: counters.Livery) -> KitCounter:
    return {
        "front": counters.counter(kind, livery).document(),
        "suppressed": counters.counter(kind, livery, suppressed=True).document(),
        "equipment": {
            item.id: counters.equipment_tab(item, place).document()
            for place, item in enumerate(counters.carriable(ruleset, kind))
        },
    }
