"""`riotact simulate`."""

from typing import Annotated

import typer

from riotact.cli import studies
from riotact.cli.options import opened, swapped_ruleset
from riotact.cli.riot_reports import show_simulation
from riotact.cli.terminal import print_json, progress_bar, say, table
from riotact.cli.writing import check_remakeable, write_as_well
from riotact.data import limits
from riotact.exporters.reports.figures import MEASURES, UNIT_HEADINGS, rate, timing, unit_record
from riotact.lab.pool import run
from riotact.lab.results import SimulationResult
from riotact.lab.seating import record_of
from riotact.lab.simulation import plan
from riotact.scenarios.catalogue import LIBRARY
from riotact.scenarios.checks.riot import resolve_riot
from riotact.scenarios.resolution import playable, resolve_scenario
from riotact.scenarios.schemas.riot import is_riot
from riotact.sources import open_source


def simulate(
    scenario: Annotated[str, typer.Argument(help="A library id, or a scenario or riot file.")],
    series: studies.Series,
    record: Annotated[
        int | None,
        typer.Option(
            min=0,
            max=limits.GAMES - 1,
            metavar="N",
            help="Play only game N of the run with this seed, from 0, and write its record.",
        ),
    ] = None,
) -> None:
    """Have bots play a scenario many times, and report who wins."""
    seats, own = studies.seats(series.bot, series.doctrine)
    html = series.html
    if record is not None and (series.seed is None or html):
        raise typer.BadParameter("it needs the run's --seed, and no --html", param_hint="--record")
    check_remakeable(html)
    rules = swapped_ruleset(series.ruleset)
    with opened(scenario, lambda: open_source(scenario)) as document:
        resolve = resolve_riot if is_riot(document.data) else resolve_scenario
        resolved = resolve(document, LIBRARY, rules)
    planned = plan(series.request(scenario=resolved, **seats), own=own)
    if "riot" in planned and (html or record is not None):
        raise typer.BadParameter("a riot has no --html page, and no --record")
    if record is not None and "bots" in planned:
        print_json(record_of(planned, planned["seed"], record))
        return
    with progress_bar("Playing", None if series.precision else planned["games"]) as progress:
        report = run(planned, studies.cores(series.jobs), progress)
    if series.as_json:
        print_json(report)
    elif "riots" in report:
        show_simulation(report["name"] or scenario, report)
    else:
        _show(resolved["name"], report)
    if html and "bots" in planned and "wins" in report:
        from riotact.exporters.reports.simulation import simulation_page  # the art is slow to load

        write_as_well(html, simulation_page(report, playable(planned["scenario"])))


def _show(name: str, report: SimulationResult) -> None:
    say(f"{name}: {report['games']:,} games with seed {report['seed']}", "bold")
    intervals, spread = report["intervals"], report["distributions"]
    rows = [
        [side, bot, f"{report['wins'][side]:,}", *rate(intervals["wins"][side])]
        + [f"{count / report['games']:.0%}" for count in spread["grades"][side].values()]
        for side, bot in report["bots"].items()
    ]
    rows.append(["(draw)", "", f"{report['draws']:,}", *rate(intervals["draws"])])
    table(["Side", "Bot", "Wins", "Rate", "95% interval", "Marg.", "Subst.", "Decis."], rows, 2)

    say("")
    means = [
        [side, *(f"{spread[m][side]['mean']:.1f}" for m in MEASURES)] for side in report["bots"]
    ]
    table(["Means", "VP", "Units lost", "WIA", "KIA", "Final level", "Escalations"], means)
    for side, objectives in report["objectives"].items():
        say("")
        rows = [[each["text"], f"{each['scored']:.0%}", f"{each['vp']:.1f}"] for each in objectives]
        table([f"{side}: objective", "Scores in", "Mean VP"], rows)
        say("")
        rows = [[unit["name"], *unit_record(unit)] for unit in report["units"][side]]
        table(["Each unit", *UNIT_HEADINGS], rows)
    say(
        f"A game lasts {spread['turns']['mean']:.1f} turns. Casualties are those suffered. "
        f"{report['orders']:,} orders in {timing(report)}",
        "dim",
    )
    studies.warn_if_imprecise(report)
