"""Holding the table that a log opens with to the scenario's set-up."""

from dataclasses import replace
from urllib.parse import unquote

from riotact.engine.model.game import Position
from riotact.engine.snapshot import dump
from riotact.exporters.vassal.survey import Survey
from riotact.exporters.vassal.table import Tabletop
from riotact.exporters.vassal.whole.layouts import Layout
from riotact.exporters.vassal.whole.steps import LogStep
from riotact.scenarios.faults import invalid, quoted


def check_forces(table: Tabletop, start: Position) -> None:
    """That each counter is one of the scenario's units. Raises InvalidDocument."""
    survey = Survey(table, start.scenario)
    listed = {unit["id"]: unit for unit in dump(start)["units"]}
    for name, piece in survey.units.items():
        unit, side = listed.get(name), survey.seats.get(piece.values.get("Side", ""))
        if unit is None or side is None or side.id != unit["side"]:
            why = "is not in its side's force"
        elif unquote(piece.values["UnitType"]) != unit["type"]:
            why = f"is not a {unit['type']}"
        elif set(survey.condition(name, piece)["equipment"]) != set(unit.get("equipment", [])):
            why = "has other equipment"
        else:
            continue
        message = f"This was played with other forces: its counter {quoted(name)} {why}."
        raise invalid("wrong_forces", f"{message} Give the scenario that was played.")


def difference_from(start: Position, table: Layout) -> str | None:
    """The first thing that shows that play has begun, as a clause."""
    state = dump(start)
    if table.turns_ended and not start.begun:
        return "End turn has been pressed"
    if table.tracker > (start.turn, start.active):
        return "the turn tracker has been moved on"
    for unit in state["units"]:
        name = unit["id"]
        shown, square = table.units.get(name), table.square_of(name)
        if shown is None:
            if unit["at"] or unit.get("due") or unit.get("aboard"):
                return f"{name} is not on the table"
        elif (shown.suppressed, shown.wia, shown.kia) != (
            unit["suppressed"],
            unit["wia"],
            unit["kia"],
        ):
            return f"{name} has been flipped or hurt"
        elif square != unit["at"] and not (unit.get("aboard") or may_set_up(start, name, square)):
            return f"{name} is {f'in {square}' if square else 'off the map'}"
    markers = {(it.kind, it.square) for it in table.markers.values()}
    if odd := markers ^ {(it["type"], it["at"]) for it in state["markers"]}:
        return f"the markers in {min(odd)[1]} differ"
    for side in state["sides"]:
        if side["id"] in table.cards and table.cards[side["id"]].level != side["engagement_level"]:
            return f"the Engagement Level of {side['id']} differs"
    return None


def may_set_up(position: Position, name: str, square: str | None) -> bool:
    """Whether both the unit and the square are in its side's set-up area, while that is open."""
    counter = position.scenario.counter_named.get(name)
    if position.begun or counter is None or square is None:
        return False
    places = position.units[counter.index].at, position.board.square(square)
    return all(position.day().is_in_setup(counter.side, place) for place in places)


def before_the_log(start: Position, table: Layout) -> LogStep:
    """The set-up and standing orders that were given before the log was begun, as one step."""
    squares = {unit["id"]: unit["at"] for unit in dump(start)["units"] if unit["at"]}
    units = {
        name: replace(shown, square=squares.get(name, shown.square), standing={})
        for name, shown in table.units.items()
    }
    cards = {name: replace(card, standing={}) for name, card in table.cards.items()}
    bare = replace(table, units=units, cards=cards, chits={}, spares={})
    return LogStep(0, "the table that the log opens with", bare, table)
