"""`riotact compare` and `riotact sweep`."""

import re
from typing import Annotated

import typer

from riotact.cli import studies
from riotact.cli.options import ScenarioName, checked_scenario, opened, swapped_ruleset
from riotact.cli.terminal import blaming, print_json, say, table
from riotact.cli.writing import check_remakeable, write_as_well
from riotact.engine.plain import Json
from riotact.exporters.reports.figures import change, rate, timing
from riotact.lab import comparison
from riotact.lab.results import ComparisonResult
from riotact.lab.variants import SETTINGS, variant_for
from riotact.scenarios.findings import Findings
from riotact.scenarios.reader import Document
from riotact.scenarios.resolution import playable
from riotact.sources import open_table_or_source

_RANGE = re.compile(r"(-?\d{1,7})\.\.(-?\d{1,7})(?::(\d{1,7}))?")
_NEXT_CHANGE = re.compile(r",(?=[^,=]+=)")


def compare(
    scenario: ScenarioName,
    variants: Annotated[
        list[str],
        typer.Argument(
            metavar="VARIANT...",
            help=f"Another scenario, or SETTING=VALUE, with commas between several. {SETTINGS}.",
        ),
    ],
    series: studies.Series,
) -> None:
    """Play a scenario and its variants on the same seeds, and report what each changes."""
    seats, own = studies.seats(series.bot, series.doctrine)
    check_remakeable(series.html)
    rules = swapped_ruleset(series.ruleset)
    base, varied = checked_scenario(scenario, rules), [_variant(text, rules) for text in variants]
    with blaming("riotact compare"):
        request = series.request(scenario=base, variants=varied, **seats)
        plan = comparison.plan(request, ruleset=rules, own=own)
        total = None if series.precision else plan["games"]
        report = studies.run(comparison.study(plan), series.jobs, total)
    original = plan["settings"][0]["scenario"]
    if series.as_json:
        print_json(report)
    else:
        _show(original["name"], report)
    if series.html:
        from riotact.exporters.reports.comparison import comparison_page  # the art is slow to load

        write_as_well(series.html, comparison_page(report, playable(original)))


def sweep(
    scenario: ScenarioName,
    setting: Annotated[str, typer.Argument(metavar="SETTING", help=f"{SETTINGS}.")],
    values: Annotated[
        list[str], typer.Argument(metavar="VALUE...", help="Each a value, or FIRST..LAST[:STEP].")
    ],
    series: studies.Series,
) -> None:
    """Compare a scenario with itself at each value of one setting."""
    variants = [f"{setting}={value}" for text in values for value in _expanded(text)]
    compare(scenario, variants, series)


def _expanded(text: str) -> list[str]:
    span = _RANGE.fullmatch(text)
    if span is None:
        return [text]
    first, last, step = int(span[1]), int(span[2]), int(span[3] or 1)
    values = range(first, last + 1, step or 1)
    if not (step and 0 < len(values) <= comparison.VARIANTS):
        message = f"{text} must rise, in at most {comparison.VARIANTS} steps, as 200..300:20 does"
        raise typer.BadParameter(message, param_hint="VALUE")
    return [str(value) for value in values]


def _variant(text: str, ruleset: Document | None) -> Json:
    variant: Json = {"name": text[-100:]}
    for part in _NEXT_CHANGE.split(text if "=" in text else f"scenario={text}"):
        setting, value = studies.assignment(part, "VARIANT", "SETTING=VALUE, such as turns=6")
        context = Findings().at(Document(None))
        with blaming(part):
            _overlay(variant, variant_for(setting, _opened(setting, value, ruleset), context))
            context.findings.raise_errors()
    return variant


def _opened(setting: str, value: str, ruleset: Document | None) -> object:
    """A file's content, for the settings that take a document."""
    field = setting.lower().rpartition(".")[2]
    if field == "scenario":
        return checked_scenario(value, ruleset)
    if field == "ruleset" and (rules := swapped_ruleset(value)):
        return rules.data
    if field != "force":
        return value
    with opened(value, lambda: open_table_or_source(value)) as force:
        return force.data


def _overlay(under: Json, over: Json) -> None:
    for key, value in over.items():
        if isinstance(value, dict) and isinstance(under.get(key), dict):
            _overlay(under[key], value)
        else:
            under[key] = value


def _show(name: str, report: ComparisonResult) -> None:
    say(f"{name}: {report['games']:,} games of each, with seed {report['seed']}", "bold")
    for side in report["variants"][0]["bots"]:
        rows = [
            [each["name"], each["points"][side], rate(each["intervals"]["wins"][side])[0]]
            + (change(each["change"]["wins"][side], 100) if each["change"] else ["", ""])
            + [f"{each['vp'][side]:.1f}"]
            for each in report["variants"]
        ]
        table([side, "Points", "Wins", "Change", "95% interval", "VP"], rows)
        say("")
    note = "Changes are in points of 100, starred if the interval leaves out zero."
    say(f"{note} {timing(report)}", "dim")
    studies.warn_if_imprecise(report)
