"""The page of a simulation."""

from typing import Literal

from markupsafe import Markup

from riotact.engine.model.game import Scenario
from riotact.engine.plain import counted
from riotact.exporters.reports.charts import histogram, rate_bar
from riotact.exporters.reports.colours import GREY
from riotact.exporters.reports.figures import MEASURES, UNIT_HEADINGS, rate, unit_record
from riotact.exporters.reports.heat import backdrop, heat_map
from riotact.exporters.reports.page import badge, colours_of, figure, page, section, table, tag
from riotact.lab.results import SimulationResult

_LAYERS: dict[Literal["presence", "casualties", "eliminations"], str] = {
    "presence": "ends its turns",
    "casualties": "suffers casualties",
    "eliminations": "loses units",
}


def simulation_page(report: SimulationResult, scenario: Scenario) -> bytes:
    colours = colours_of(scenario)
    names = {side.id: badge(side.name, colours[side.id]) for side in scenario.sides}
    return page(
        scenario.name,
        f"{report['games']:,} games between bots, of up to {counted(scenario.turns, 'turn')}.",
        report,
        _wins(report, names, colours),
        _objectives(report, names),
        _distributions(report, names, colours, scenario.turns),
        _units(report, names),
        _maps(report, names, colours, scenario),
    )


def _wins(report: SimulationResult, names: dict[str, Markup], colours: dict[str, str]) -> Markup:
    intervals, grades = report["intervals"], report["distributions"]["grades"]
    rows = [
        [
            *(names[side], report["bots"][side], f"{wins:,}", *rate(intervals["wins"][side])),
            rate_bar(intervals["wins"][side], colours[side]),
            *(f"{count / report['games']:.1%}" for count in grades[side].values()),
        ]
        for side, wins in report["wins"].items()
    ]
    drawn = [badge("Drawn", GREY), "", f"{report['draws']:,}", *rate(intervals["draws"])]
    rows.append([*drawn, rate_bar(intervals["draws"], GREY), "", "", ""])
    headings = ["Side", "Bot", "Wins", "Rate", "95% interval", ""]
    return section(
        "Who wins",
        "With Wilson intervals. Each grade is a share of all the games.",
        table([*headings, "Marginal", "Substantial", "Decisive"], rows, words=2),
    )


def _objectives(report: SimulationResult, names: dict[str, Markup]) -> Markup:
    rows = [
        [names[side], each["text"], f"{each['scored']:.0%}", f"{each['vp']:.1f}"]
        for side, objectives in report["objectives"].items()
        for each in objectives
    ]
    return section(
        "Where the points come from",
        "Before what a side pays for the casualties that it causes.",
        table(["Side", "Objective", "Games in which it scores", "Mean VP"], rows, words=2),
    )


def _distributions(
    report: SimulationResult, names: dict[str, Markup], colours: dict[str, str], turns: int
) -> Markup:
    spreads, figures = report["distributions"], []
    for measure, label in MEASURES.items():
        least = min(0, *(each["min"] for each in spreads[measure].values()))
        most = max(1, *(each["max"] for each in spreads[measure].values()))
        figures += [
            figure(
                [names[side], f": {label}"],
                f"mean {each['mean']:.1f}",
                histogram(each, colours[side], least, most),
            )
            for side, each in spreads[measure].items()
        ]
    length = histogram(spreads["turns"], GREY, 1, turns)
    figures.append(figure(["Turns played"], f"mean {spreads['turns']['mean']:.1f}", length))
    return section(
        "How games end",
        "The share of games with each value. An overreaction counts as an escalation.",
        tag("div", *figures, kind="grid"),
    )


def _units(report: SimulationResult, names: dict[str, Markup]) -> Markup:
    rows = [
        [names[side], unit["name"], unit["points"], *unit_record(unit)]
        for side, units in report["units"].items()
        for unit in units
    ]
    return section(
        "Each unit type's record",
        "For one unit in one game. Left is by an exit, and the casualties are those it suffers.",
        table(["Side", "Unit", "Points", *UNIT_HEADINGS], rows, words=2),
    )


def _maps(
    report: SimulationResult, names: dict[str, Markup], colours: dict[str, str], scenario: Scenario
) -> Markup:
    games, rows = report["games"], []
    for layer, label in _LAYERS.items():
        figures = []
        for side, layers in report["heat"].items():
            counts, note = layers[layer], "nowhere"
            if counts:
                square = max(counts, key=counts.__getitem__)
                note = f"most in {square}, {counts[square] / games:.2g} a game"
            picture = heat_map(scenario, counts, games, colours[side])
            figures.append(figure([names[side], f": where it {label}"], note, picture))
        rows.append(tag("div", *figures, kind="grid maps"))
    note = "Each map has its own scale. Point at a square for its figure."
    return section("Over the town", note, backdrop(scenario), *rows)
