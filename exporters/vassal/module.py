"""A module that holds any number of scenarios, each with its board and its set-up."""

from collections.abc import Iterable, Sequence

from engine.position import Position
from engine.ruleset import Ruleset
from exporters import pages
from exporters.art.counters import liveries
from exporters.files import xml_file
from exporters.vassal import archive, chits, commands, stamps, toolbar
from exporters.vassal.components import Component, component
from exporters.vassal.images import Images
from exporters.vassal.joining import plain
from exporters.vassal.main_map import main_map
from exporters.vassal.palette import palettes
from exporters.vassal.saves import Scribe
from exporters.vassal.seats import Phases

Files = dict[str, bytes]

_MOST_IN_FILE_MENU = 5


def module(set_ups: Sequence[Position]) -> bytes:
    """A `.vmod` with a set-up for each position."""
    named = dict(zip(_distinct(it.scenario.name for it in set_ups), set_ups, strict=True))
    scenarios = {name: position.scenario for name, position in named.items()}
    orders_of_play = [liveries(scenario.sides) for scenario in scenarios.values()]
    images, phases = Images(), Phases(orders_of_play)
    saves = {
        name: Scribe(position.scenario, name, images, phases).save(position)
        for name, position in named.items()
    }
    briefings = {name: pages.briefing(scenario) for name, scenario in scenarios.items()}
    charts = _charts(scenario.ruleset for scenario in scenarios.values())
    description = plain(", ".join(named))

    files: Files = {"help.html": _help()}
    help_file = component(
        "module.documentation.HelpFile", title="Controls", fileName="help.html", fileType="archive"
    )
    root = component(
        "GameModule",
        component("module.BasicCommandEncoder"),
        component("module.Documentation", help_file),
        component("module.Chatter"),
        toolbar.options(),
        toolbar.roster(seat for order in orders_of_play for seat in order),
        toolbar.global_properties(stamps.STAMP, *chits.GLOBALS),
        *_set_ups_menu(_store(files, "setups/{}.vsav", saves)),
        toolbar.turn_tracker(phases),
        toolbar.die(),
        toolbar.pages_window("Briefing", _store(files, "briefing-{}.html", briefings)),
        toolbar.pages_window("Charts", _store(files, "chart-{}.html", charts)),
        component("module.NotesWindow", buttonText="Notes", tooltip="Notes", icon=""),
        *palettes(set_ups, images),
        main_map(scenarios, images),
        name=archive.MODULE_NAME,
        version=archive.MODULE_VERSION,
        description=description,
        VassalVersion=archive.OLDEST_VASSAL,
        nextPieceSlotId=0,
    )
    build_file = {"buildFile.xml": xml_file(root)}
    return archive.module_archive(description, build_file | files | images.files())


def _distinct(names: Iterable[str]) -> list[str]:
    """The names as plain text, with a number after any that has come before."""
    distinct: list[str] = []
    for name in map(plain, names):
        numbered, copies = name, 1
        while numbered in distinct:
            copies += 1
            numbered = f"{name} ({copies})"
        distinct.append(numbered)
    return distinct


def _store(files: Files, pattern: str, contents: dict[str, bytes]) -> dict[str, str]:
    """Add the contents as numbered files, and say which file each title has."""
    names = {title: pattern.format(n) for n, title in enumerate(contents, 1)}
    files.update({names[title]: content for title, content in contents.items()})
    return names


def _set_ups_menu(saves: dict[str, str]) -> list[Component]:
    set_ups = [
        component("module.PredefinedSetup", name=name, file=file, useFile=True, isMenu=False)
        for name, file in saves.items()
    ]
    if len(set_ups) <= _MOST_IN_FILE_MENU:
        return set_ups
    return [component("module.PredefinedSetup", *set_ups, name="Scenarios", isMenu=True)]


def _charts(rulesets: Iterable[Ruleset]) -> dict[str, bytes]:
    """Titles name the ruleset only where there are several."""
    different: list[Ruleset] = []
    for ruleset in rulesets:
        if all(ruleset.document != other.document for other in different):
            different.append(ruleset)
    names = _distinct(ruleset.name for ruleset in different)
    return {
        f"{title}: {name}" if len(different) > 1 else title: chart
        for name, ruleset in zip(names, different, strict=True)
        for title, chart in pages.charts(ruleset).items()
    }


def _help() -> bytes:
    anywhere = (toolbar.NEXT_PHASE, toolbar.PREVIOUS_PHASE, toolbar.ROLL)
    orders = tuple(chit.command for chit in chits.CHITS.values())
    menus = {"Anywhere": anywhere, **commands.BY_PIECE, "Unit, under Orders": orders}
    rows = [
        (target, command.menu, command.hotkey) for target, menu in menus.items() for command in menu
    ]
    return pages.page(
        "Controls",
        pages.paragraph(
            "Choose a scenario from the File menu. Drag a counter to move it, right-click it for "
            "its menu, and double-click a stack to spread it. The cards above the map hold each "
            "side's Engagement Level and score. Press Age gas at the end of each check phase."
        ),
        pages.paragraph(
            "To play by post, begin a log, give your orders, end the log and send it to the "
            "referee. A drag is a move; drag a square at a time to choose the path. Each command "
            "under Orders puts a chit on the unit, which you drag to its target. To escalate, "
            "raise the level on your card. The referee rolls all dice."
        ),
        pages.table(("On", "Command", "Key"), rows),
    )
