"""`riotact calibrate`."""

from pathlib import Path
from typing import Annotated

import typer

from riotact.cli import studies
from riotact.cli.options import AsJson, RulesetFile, Seed, checked_scenario, swapped_ruleset
from riotact.cli.terminal import print_json, say, table
from riotact.cli.writing import Overwrite, check_writable, document_content, write_as_well
from riotact.exporters.reports.figures import timing
from riotact.lab.calibration import ANCHOR, plan, study
from riotact.lab.results import CalibrationResult
from riotact.scenarios.reader import Document


def calibrate(
    scenarios: Annotated[
        list[str] | None,
        typer.Argument(
            metavar="[SCENARIO]...", help="Two-sided ones, in place of the proving grounds."
        ),
    ] = None,
    pairings: Annotated[
        int | None,
        typer.Option(help="Pairs of random forces; 1,500 if absent."),
    ] = None,
    anchor: Annotated[
        str | None,
        typer.Option(help=f"The unit type that keeps its cost; {ANCHOR} if absent."),
    ] = None,
    output: Annotated[
        Path | None,
        typer.Option("--output", "-o", help="Write a ruleset with the suggested points."),
    ] = None,
    seed: Seed = None,
    jobs: studies.Jobs = None,
    ruleset: RulesetFile = None,
    overwrite: Overwrite = False,
    as_json: AsJson = False,
) -> None:
    """Fit each unit type's worth from games between random forces, and show it beside its cost."""
    check_writable(output, overwrite)
    rules = swapped_ruleset(ruleset)
    request = {
        "ruleset": rules and rules.data,
        "scenarios": [checked_scenario(name, rules) for name in scenarios or []],
        "pairings": pairings,
        "anchor": anchor,
        "seed": seed,
    }
    planned = plan(Document(request))
    report = studies.run(study(planned), jobs, planned["pairings"])
    if as_json:
        print_json(report)
    else:
        _show(report)
    if output:
        write_as_well(output, document_content(output, report["calibrated"]))


def _show(report: CalibrationResult) -> None:
    games = f"{report['games']:,} games of {report['pairings']:,} pairings"
    say(f"{report['ruleset']}: {games}, with seed {report['seed']}", "bold")
    # Many grounds would not fit across a terminal.
    grounds = report["grounds"] if 1 < len(report["grounds"]) <= 3 else []
    rows = [
        [item["type"], item["points"], item["suggested"], item["worth"]]
        + [f"{item['low']:.0f}-{item['high']:.0f}"]
        + ["" if worth is None else worth for worth in item["by_ground"][: len(grounds)]]
        for item in sorted(report["items"], key=lambda item: item["role"])
    ]
    table(["Type", "Cost", "Suggested", "Worth", "95%", *grounds], rows)
    note = "Worth is on the ground that suits a type best. No cost is cut by more than half."
    say(f"{note} {timing(report)}", "dim")
