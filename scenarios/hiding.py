"""Drawing lots for where hidden units stand, so that a scenario's own squares give nothing away."""

from collections import Counter
from collections.abc import Mapping, Sequence
from copy import deepcopy
from functools import cache
from random import Random

from riotact.data.positions import UnitStateData
from riotact.data.scenarios import ResolvedScenario
from riotact.data.units import UnitEntry
from riotact.engine.bots.lairs import Lairs
from riotact.engine.budget import spend
from riotact.engine.model.board import Square
from riotact.engine.model.game import Position
from riotact.engine.model.ruleset import HIDDEN_SETUP
from riotact.engine.model.units import Unit
from riotact.engine.orders.place import cannot_stand
from riotact.engine.snapshot import starting_position
from riotact.scenarios.catalogue import LIBRARY
from riotact.scenarios.resolution import playable

CHOICES = 24  # a unit is put in one of the nearest so many, to keep the sense of the set-up
FEWEST = 6  # if there are not so many in cover, any square will do
GOOD_ENOUGH = 0.4  # of the best rating. Better squares are no likelier, so none is a safe guess
OUTPOST_REACH = 3  # for a unit that starts outside its set-up area


def hide_afresh(
    resolved: ResolvedScenario,
    lots: Random,
    chosen: Mapping[str, Sequence[tuple[str, str]]] | None = None,
) -> ResolvedScenario:
    """The scenario with its hidden units elsewhere, except for those that a side has `chosen` a
    square for: each as its type and that square."""
    if HIDDEN_SETUP not in resolved.get("options", []):
        return resolved
    position = starting_position(playable(resolved))
    board, ids = position.board, [side.id for side in position.scenario.sides]
    staying = Counter((side, *each) for side, own in (chosen or {}).items() for each in own)
    moving = []
    for unit in position.units:
        if unit.hidden:
            wish = ids[unit.side], unit.type.id, board.name(unit.at)
            staying[wish] -= 1
            if staying[wish] < 0:
                moving.append(unit)
    if not moving:
        return resolved
    scatter(position, moving, lots)

    document = deepcopy(resolved)
    entries: Mapping[str, UnitEntry | UnitStateData] = {
        unit["id"]: unit for side in document["sides"] for unit in side["force"]["units"]
    }
    if "start" in document:  # which overrides the set-up
        listed = document["start"].setdefault("units", [])
        named = {entry["id"] for entry in listed}
        listed += [{"id": unit.id, "hidden": True} for unit in moving if unit.id not in named]
        entries = {entry["id"]: entry for entry in listed}
    for unit in moving:
        entries[unit.id]["at"] = board.name(unit.at)
    return document


def hidden_squares(resolved: ResolvedScenario) -> dict[str, list[tuple[str, str]]]:
    """By side, the type and square of each hidden unit."""
    squares: dict[str, list[tuple[str, str]]] = {}
    if HIDDEN_SETUP in resolved.get("options", []):
        position = starting_position(playable(resolved))
        for unit in position.units:
            if unit.hidden:
                own = squares.setdefault(position.scenario.sides[unit.side].id, [])
                own.append((unit.type.id, position.board.name(unit.at)))
    return squares


def are_published(side: str, squares: Sequence[tuple[str, str]]) -> bool:
    """Whether the library gives most of them away."""
    return 2 * sum((side, *each) in _published() for each in squares) > len(squares)


@cache
def _published() -> set[tuple[str, str, str]]:
    """By side, type and square and not by scenario, since a copy gives as much away."""
    entries = filter(None, (LIBRARY.find("scenario", name) for name in LIBRARY.ids("scenario")))
    return {
        (side["id"], unit["type"], unit["at"])
        for entry in entries
        for side in entry.document["sides"]
        for unit in side["force"].get("units", [])
        if unit.get("hidden")
    }


def scatter(position: Position, units: list[Unit], lots: Random) -> None:
    """One at a time, so each can at least stay where it is, and every step is a legal set-up."""
    sides = {unit.side for unit in units}
    ratings = {side: cache(Lairs(position.scenario, side).rating) for side in sides}
    for unit in lots.sample(units, len(units)):
        squares = _hiding_places(position, unit)
        lots.shuffle(squares)  # so that no tie goes by the order of the area
        home = unit.at
        squares.sort(key=lambda square: position.board.distance(home, square))
        nearest = squares[:CHOICES] or [home]
        rated = [int(ratings[unit.side](square)) for square in nearest]
        enough = GOOD_ENOUGH * max(rated)
        weights = [(1 + min(rating, enough)) ** 2 for rating in rated]
        position.put(unit, lots.choices(nearest, weights)[0])


def _hiding_places(position: Position, unit: Unit) -> list[Square]:
    board, setups = position.board, position.day().setups
    area = setups[unit.side]
    if unit.at not in area:
        rivals = {square for side, own in enumerate(setups) if side != unit.side for square in own}
        near = board.within(unit.at, OUTPOST_REACH)
        area = [square for square in near if square not in rivals]
    spend(3 * len(area))
    legal = [
        square
        for square in area
        if cannot_stand(position, unit, square) is None
        and all(other.side == unit.side for other in position.stacks[square])
    ]
    covered = [square for square in legal if board.terrain[square].cover.value < 0]
    looking_out = [
        square
        for square in covered
        if not all(board.terrain[each].blocks_sight for each in board.within(square, 1))
    ]
    return next((some for some in (looking_out, covered) if len(some) >= FEWEST), legal)
