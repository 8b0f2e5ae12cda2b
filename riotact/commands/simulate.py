"""`riotact simulate`."""

import os
from typing import Annotated

import typer

from engine.plain import Json
from riotact.commands.options import AsJson, RulesetFile, swapped_ruleset
from riotact.commands.riot_reports import show_simulation
from riotact.functions import resolve_playable
from riotact.sources import open_source
from riotact.terminal import blaming, print_json, progress_bar, say, table
from scenarios.analysis.pool import run
from scenarios.analysis.simulation import plan
from scenarios.reader import Document


def simulate(
    scenario: Annotated[str, typer.Argument(help="A library id, or a scenario or riot file.")],
    games: Annotated[int, typer.Option(envvar="RIOTACT_GAMES", help="How many to play.")] = 1_000,
    seed: Annotated[
        str | None, typer.Option(envvar="RIOTACT_SEED", help="Any text. Drawn afresh if absent.")
    ] = None,
    bot: Annotated[
        list[str] | None,
        typer.Option(
            metavar="SIDE=NAME", envvar="RIOTACT_BOT", help="scripted (default), random or solo."
        ),
    ] = None,
    jobs: Annotated[
        int | None,
        typer.Option(min=1, envvar="RIOTACT_JOBS", help="Processes; one a core if absent."),
    ] = None,
    ruleset: RulesetFile = None,
    as_json: AsJson = False,
) -> None:
    """Have bots play a scenario many times, and report who wins."""
    seats = [seat.split("=", 1) for seat in bot or []]
    if any(len(seat) < 2 for seat in seats):
        raise typer.BadParameter("write it as SIDE=NAME, such as mob=random", param_hint="--bot")
    rules = swapped_ruleset(ruleset)
    with blaming(scenario):
        resolved = resolve_playable(open_source(scenario), rules)
    with blaming("riotact simulate"):
        request = {"scenario": resolved, "games": games, "seed": seed, "bots": dict(seats)}
        planned = plan(Document(request))
    with progress_bar("Playing", games) as progress:
        report = run(planned, jobs or os.cpu_count() or 1, progress)
    if as_json:
        print_json(report)
    elif "riot" in planned:
        show_simulation(report["name"] or scenario, report)
    else:
        _show(resolved["name"], report)


def _show(name: str, report: Json) -> None:
    say(f"{name}: {report['games']:,} games with seed {report['seed']}", "bold")
    intervals, spread = report["intervals"], report["distributions"]
    rows = [
        [side, bot, f"{report['wins'][side]:,}", *_rate(intervals["wins"][side])]
        + [f"{spread[measure][side]['mean']:.1f}" for measure in ("vp", "eliminated", "wia", "kia")]
        for side, bot in report["bots"].items()
    ]
    rows.append(["(draw)", "", f"{report['draws']:,}", *_rate(intervals["draws"])])
    table(
        ["Side", "Bot", "Wins", "Rate", "95% interval", "VP", "Lost", "WIA", "KIA"], rows, words=2
    )
    say(
        f"VP, units lost and casualties suffered are means. {report['orders']:,} orders in "
        f"{report['seconds']:.1f} s, {report['engine']}.",
        "dim",
    )


def _rate(interval: Json) -> list[str]:
    return [f"{interval['rate']:.1%}", f"{100 * interval['low']:.1f}-{interval['high']:.1%}"]
