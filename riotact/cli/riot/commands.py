"""Playing a riot, working out its odds, and opening a street game from it."""

from pathlib import Path
from typing import Annotated, cast

import typer

from riotact.cli.adjudicate import show_ruling
from riotact.cli.options import AsJson, Brief, RulesetFile, ScenarioName, Seed, swapped_ruleset
from riotact.cli.riot.console import RiotConsole, split_rolls
from riotact.cli.riot_reports import show_comparison, show_odds, show_riot_events
from riotact.cli.terminal import blaming, print_json, say
from riotact.cli.writing import (
    Overwrite,
    check_remakeable,
    check_writable,
    document_content,
    write_as_well,
    write_file,
)
from riotact.data.records import DiceData
from riotact.data.riots import RiotRecord, RiotRuling
from riotact.engine.model.dice import TABLE_SCHEME
from riotact.engine.plain import counted
from riotact.records.riots.adjudication import rule_on, with_dice
from riotact.records.riots.opening import check_fit, open_scenario
from riotact.scenarios.catalogue import LIBRARY
from riotact.scenarios.checks.riot import resolve_riot
from riotact.scenarios.claims import without_claims
from riotact.scenarios.reader import Document
from riotact.scenarios.resolution import resolve_scenario
from riotact.scenarios.schemas.riot import RiotDiceSchema
from riotact.sources import open_file, open_source

riot = typer.Typer(no_args_is_help=True, help="The riot referee: play a riot, or get its odds.")

RiotFile = Annotated[Path, typer.Argument(metavar="FILE", readable=False, help="A riot.")]
Rolls = Annotated[str | None, typer.Option(help="Dice thrown at a table: 42,07,63")]


@riot.command()
def play(
    file: RiotFile,
    seed: Seed = None,
    rolls: Rolls = None,
    interactive: Annotated[
        bool, typer.Option("--interactive", "-i", help="A step at a time, with orders between.")
    ] = False,
    own_dice: Annotated[
        bool, typer.Option("--table", help="Interactive, and you throw the dice.")
    ] = False,
    save: Annotated[
        Path | None,
        typer.Option(metavar="FILE", help="Write the record, to replay it or to carry on."),
    ] = None,
    brief: Brief = False,
    ruleset: RulesetFile = None,
    overwrite: Overwrite = False,
    as_json: AsJson = False,
) -> None:
    """Play a riot, with the reason for every roll. Exits 1 if an order in it is refused."""
    stepped = interactive or own_dice
    if stepped and as_json:
        raise typer.BadParameter("a riot is interactive or JSON, not both", param_hint="--json")
    source, record = _read(file, swapped_ruleset(ruleset), seed, rolls)
    if own_dice:
        record.setdefault("dice", {"rolls": [], "scheme": TABLE_SCHEME})
        if "seed" in record["dice"]:
            raise typer.BadParameter("this riot's dice come from a seed", param_hint="--table")
    check_writable(save, overwrite or save == file)
    with blaming(str(file)):
        ruling = (
            RiotConsole(with_dice(record), source).play() if stepped else rule_on(record, source)
        )
    if as_json:
        print_json(ruling)
    else:
        show_ruling(str(file), ruling, brief or stepped)
        _show_seed(ruling)
    if save:
        write_as_well(save, document_content(save, ruling["record"]))
    raise typer.Exit(1 if ruling["status"] == "refused" else 0)


@riot.command()
def odds(file: RiotFile, ruleset: RulesetFile = None, as_json: AsJson = False) -> None:
    """Work out a riot's exact odds, without rolling."""
    from riotact.lab.riot_odds import odds_of  # NumPy is slow to load

    _, resolved = _read(file, swapped_ruleset(ruleset))
    with blaming(str(file)):
        found = odds_of(resolved)
    if as_json:
        print_json(found)
    else:
        show_odds(resolved.get("name", str(file)), found)


@riot.command()
def compare(
    file: RiotFile,
    chart: Annotated[
        Path | None, typer.Option(metavar="FILE", help="Draw it too, as SVG or as a .png.")
    ] = None,
    ruleset: RulesetFile = None,
    as_json: AsJson = False,
) -> None:
    """Put the exact odds of the authorities' choices side by side."""
    from riotact.exporters.reports.riot_chart import comparison_chart  # both are slow to load
    from riotact.lab import riot_comparison

    check_remakeable(chart)
    _, resolved = _read(file, swapped_ruleset(ruleset))
    with blaming(str(file)):
        comparison = riot_comparison.compare(resolved)
    if as_json:
        print_json(comparison)
    else:
        show_comparison(resolved.get("name", str(file)), comparison)
    if chart:
        picture = comparison_chart(comparison)
        write_as_well(chart, picture.png() if chart.suffix.lower() == ".png" else picture.svg())


@riot.command("open")
def open_street(
    file: RiotFile,
    scenario: ScenarioName,
    output: Annotated[
        Path, typer.Option("--output", "-o", metavar="FILE", help="The scenario to write.")
    ],
    seed: Seed = None,
    rolls: Rolls = None,
    ruleset: RulesetFile = None,
    overwrite: Overwrite = False,
    as_json: AsJson = False,
) -> None:
    """Play a riot until its line forms, and write a street scenario that starts there.

    Exits 3 if no line forms, and writes nothing.
    """
    check_writable(output, overwrite)
    rules = swapped_ruleset(ruleset)
    source, record = _read(file, rules, seed, rolls)
    with blaming(scenario):
        street_source = open_source(scenario)
        street = resolve_scenario(street_source, ruleset=rules)
        check_fit(street, street_source)
    with blaming(str(file)):
        opening = open_scenario(record, source, street, street_source)
    ruling, opened = opening["riot"], opening["scenario"]
    if opened:
        write_file(output, document_content(output, opened))
    if as_json:
        print_json(opening)
    elif (squares := opening["squares"]) is not None:
        show_riot_events(ruling["events"])
        say(f"{output}: the Mob starts {counted(squares, 'square')} from the Police.", "bold")
        _show_seed(ruling)
    else:
        show_ruling(str(file), ruling, brief=False)
        say("No line has formed, so there is no street game.", "yellow")
    raise typer.Exit(0 if opened else 1 if ruling["status"] == "refused" else 3)


def _read(
    file: Path, ruleset: Document | None, seed: str | None = None, rolls: str | None = None
) -> tuple[Document, RiotRecord]:
    if seed is not None and rolls is not None:
        raise typer.BadParameter("give a seed or the rolls, not both", param_hint="--rolls")
    with blaming(str(file)):
        source = open_file(file)
        resolved = resolve_riot(source, LIBRARY, ruleset)
    if seed is None and rolls is None:
        return source, resolved
    with blaming("--seed" if rolls is None else "--rolls"):
        dice = {"seed": seed} if rolls is None else {"rolls": split_rolls(rolls)}
        resolved["dice"] = cast(DiceData, Document(dice).load(RiotDiceSchema()))
    # Other dice make another riot, of which the file's checksums say nothing.
    return source, without_claims(resolved)


def _show_seed(ruling: RiotRuling) -> None:
    if seed := ruling["record"]["dice"].get("seed"):
        say(f"The seed was {seed}.", "dim")
