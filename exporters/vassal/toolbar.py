"""The module's options, and the buttons that do not belong to the map."""

from collections.abc import Iterable

from lxml import etree

from riotact.exporters.art.counters import Livery
from riotact.exporters.vassal.components import Component, component
from riotact.exporters.vassal.joining import join, plain
from riotact.exporters.vassal.seats import REFEREE, Phases, seat_name
from riotact.exporters.vassal.traits import Command

ROLL = Command("Roll 1d6", "R")
NEXT_PHASE = Command("Next phase", "N")
PREVIOUS_PHASE = Command("Previous phase", "N", shift=True)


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
    return component("module.properties.GlobalProperties", *properties)


def die() -> Component:
    return component(
        "module.DiceButton",
        name="1d6",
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
