"""The module's options, and the buttons that do not belong to the map."""

from collections.abc import Iterable

from lxml import etree

from riotact.exporters.art.counters import Livery
from riotact.exporters.vassal.components import Component, component
from riotact.exporters.vassal.joining import join, plain
from riotact.exporters.vassal.seats import REFEREE, Phases, seat_name
from riotact.exporters.vassal.traits import ENTER, Command

ROLL = Command("Roll 1d6", "R")
NEXT_PHASE = Command("Next phase", "N")
PREVIOUS_PHASE = Command("Previous phase", "N", shift=True)
END_TURN = Command("End turn", ENTER)

TURNS_ENDED = "TurnsEnded"
# Whole games are read from what these two buttons say, so released modules depend on the words.
DIE_NAME = "1d6"
TURN_ENDED_BY = "The player-turn is ended by "


def options() -> Component:
    return component(
        "module.GlobalOptions",
        autoReport="Always",
        markMoved="Always",
        nonOwnerUnmaskable="Never",
        chatterHTMLSupport="Never",
        playerIdFormat="$PlayerName$",
        storeLeadingZeroIntegersAsStrings=True,
    )


def roster(seats: Iterable[Livery]) -> Component:
    sides = component("module.PlayerRoster", buttonText="Side", buttonToolTip="Change sides")
    for name in (*sorted({seat_name(seat) for seat in seats}), REFEREE):
        etree.SubElement(sides, "entry").text = name
    return sides


def global_properties(*names: str) -> Component:
    properties = (
        component("module.properties.GlobalProperty", name=name, initialValue="", isNumeric=False)
        for name in names
    )
    return component("module.properties.GlobalProperties", *properties, _end_turn())


def _end_turn() -> Component:
    """A button that only counts its presses. It leaves the chits, which by post are the orders."""
    button = component(
        "module.properties.ChangePropertyButton",
        text=END_TURN.menu,
        tooltip="End your player-turn, after Shock and Recovery",
        hotkey=END_TURN.key,
        propChanger="I,1",
        reportFormat=f"{TURN_ENDED_BY}$PlayerSide$",
    )
    return component(
        "module.properties.GlobalProperty",
        button,
        name=TURNS_ENDED,
        initialValue=0,
        isNumeric=True,
        min=0,
        max=999_999,
        wrap=False,
    )


def die() -> Component:
    return component(
        "module.DiceButton",
        name=DIE_NAME,
        text=ROLL.menu,
        tooltip="Roll one die",
        hotkey=ROLL.key,
        nDice=1,
        nSides=6,
        reportFormat=" $name$ = $result$ ($PlayerName$)",
    )


def turn_tracker(phases: Phases) -> Component:
    phase = component(
        "module.turn.ListTurnLevel",
        property="Phase",
        list=join(",", *phases.names),
        turnFormat="$value$",
    )
    turn = component(
        "module.turn.CounterTurnLevel",
        phase,
        property="Turn",
        start=1,
        incr=1,
        loop=False,
        loopLimit=-1,
        turnFormat="$value$",
    )
    return component(
        "module.turn.TurnTracker",
        turn,
        name="Turn",
        buttonText="Turn",
        nexthotkey=NEXT_PHASE.key,
        prevhotkey=PREVIOUS_PHASE.key,
        turnFormat="Turn $level1$: $level2$",
        reportFormat="$newTurn$",
        lengthStyle="Fixed",
        length=260,
    )


def pages_window(name: str, files: dict[str, str]) -> Component:
    """A button that opens a window, with a tab for each title and its HTML file."""
    tabs = (
        component("widget.HtmlChart", chartName=plain(title), fileName=file)
        for title, file in files.items()
    )
    return component(
        "module.ChartWindow",
        component("widget.TabWidget", *tabs, entryName=name),
        name=name,
        text=name,
        tooltip=name,
    )
