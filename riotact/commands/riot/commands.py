"""Playing a riot, working out its odds, and opening a street game from it."""

import json
from pathlib import Path
from typing import Annotated

import typer
import yaml

from engine.plain import Json, counted
from riotact.commands.adjudicate import show_ruling
from riotact.commands.options import AsJson, RulesetFile, swapped_ruleset
from riotact.commands.riot.reports import show_comparison, show_odds, show_riot_events
from riotact.commands.riot.table import Table, split_rolls
from riotact.sources import open_file, open_source
from riotact.terminal import blaming, err, print_json, say
from scenarios.catalogue import LIBRARY
from scenarios.checks.riot import resolve_riot
from scenarios.reader import Document
from scenarios.resolution import resolve_scenario
from scenarios.riots.adjudication import CLAIMS, rule_on, with_dice
from scenarios.riots.opening import check_fit, open_scenario
from scenarios.schemas.riot import RiotDiceSchema

riot = typer.Typer(no_args_is_help=True, help="The riot referee: play a riot, or get its odds.")

RiotFile = Annotated[Path, typer.Argument(metavar="FILE", readable=False, help="A riot.")]
Seed = Annotated[
    str | None,
    typer.Option(envvar="RIOTACT_SEED", help="Any text. Drawn afresh if the file has no dice."),
]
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
    brief: Annotated[
        bool, typer.Option("--brief", envvar="RIOTACT_BRIEF", help="Leave out the events.")
    ] = False,
    ruleset: RulesetFile = None,
    as_json: AsJson = False,
) -> None:
    """Play a riot, with the reason for every roll. Exits 1 if an order in it is refused."""
    stepped = interactive or own_dice
    if stepped and as_json:
        raise typer.BadParameter("a riot is interactive or JSON, not both", param_hint="--json")
    source, record = _read(file, ruleset, seed, rolls)
    if own_dice:
        record.setdefault("dice", Document({"rolls": []}).load(RiotDiceSchema()))
        if "seed" in record["dice"]:
            raise typer.BadParameter("this riot's dice come from a seed", param_hint="--table")
    if save:
        _check_folder(save)
    with blaming(str(file)):
        ruling = Table(with_dice(record), source).play() if stepped else rule_on(record, source)
    if as_json:
        print_json(ruling)
    else:
        show_ruling(file, str(file), ruling, brief or stepped)
        _show_seed(ruling)
    if save:
        _write(save, _as_text(save, ruling["record"]))
    raise typer.Exit(1 if ruling["status"] == "refused" else 0)


@riot.command()
def odds(file: RiotFile, ruleset: RulesetFile = None, as_json: AsJson = False) -> None:
    """Work out a riot's exact odds, without rolling."""
    from scenarios.analysis.riot_odds import odds_of  # NumPy is slow to load

    _, resolved = _read(file, ruleset)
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
    from exporters.reports.riot_chart import comparison_chart  # both are slow to load
    from scenarios.analysis import riot_comparison

    _, resolved = _read(file, ruleset)
    with blaming(str(file)):
        comparison = riot_comparison.compare(resolved)
    if as_json:
        print_json(comparison)
    else:
        show_comparison(resolved.get("name", str(file)), comparison)
    if chart:
        picture = comparison_chart(comparison)
        _write(chart, picture.png() if chart.suffix.lower() == ".png" else picture.svg())


@riot.command("open")
def open_street(
    file: RiotFile,
    scenario: Annotated[str, typer.Argument(metavar="SCENARIO", help="A library id, or a file.")],
    output: Annotated[
        Path, typer.Option("--output", "-o", metavar="FILE", help="The scenario to write.")
    ],
    seed: Seed = None,
    rolls: Rolls = None,
    ruleset: RulesetFile = None,
    as_json: AsJson = False,
) -> None:
    """Play a riot until its line forms, and write a street scenario that starts there.

    Exits 3 if no line forms, and writes nothing.
    """
    source, record = _read(file, ruleset, seed, rolls)
    with blaming(scenario):
        street_source = open_source(scenario)
        street = resolve_scenario(street_source, ruleset=swapped_ruleset(ruleset))
        check_fit(street, street_source)
    with blaming(str(file)):
        opening = open_scenario(record, source, street, street_source)
    ruling, opened = opening["riot"], opening["scenario"]
    if opened:
        _write(output, _as_text(output, opened))
    if as_json:
        print_json(opening)
    elif opened:
        show_riot_events(ruling["events"])
        squares = counted(opening["squares"], "square")
        say(f"{output}: the Mob starts {squares} from the Police.", "bold")
        _show_seed(ruling)
    else:
        show_ruling(file, str(file), ruling, brief=False)
        say("No line has formed, so there is no street game.", "yellow")
    raise typer.Exit(0 if opened else 1 if ruling["status"] == "refused" else 3)


def _read(
    file: Path, ruleset: str | None, seed: str | None = None, rolls: str | None = None
) -> tuple[Document, Json]:
    if seed is not None and rolls is not None:
        raise typer.BadParameter("give a seed or the rolls, not both", param_hint="--rolls")
    rules = swapped_ruleset(ruleset)
    with blaming(str(file)):
        source = open_file(file)
        resolved = resolve_riot(source, LIBRARY, rules)
    if seed is None and rolls is None:
        return source, resolved
    with blaming("--seed" if rolls is None else "--rolls"):
        dice = {"seed": seed} if rolls is None else {"rolls": split_rolls(rolls)}
        resolved["dice"] = Document(dice).load(RiotDiceSchema())
    # Other dice make another riot, of which the file's checksums say nothing.
    return source, {key: value for key, value in resolved.items() if key not in CLAIMS}


def _show_seed(ruling: Json) -> None:
    if seed := ruling["record"]["dice"].get("seed"):
        say(f"The seed was {seed}.", "dim")


def _as_text(path: Path, document: Json) -> bytes:
    if path.suffix.lower() == ".json":
        return json.dumps(document, indent=2).encode()
    plain = json.loads(json.dumps(document))  # or shared parts would be written as aliases
    return yaml.safe_dump(
        plain, sort_keys=False, default_flow_style=None, allow_unicode=True, width=100
    ).encode()


def _check_folder(path: Path) -> None:
    """Before an hour at the table, not after it."""
    if path.is_dir() or not path.parent.is_dir():
        raise typer.BadParameter(f"no file can be made at {path}", param_hint="--save")


def _write(path: Path, content: bytes) -> None:
    try:
        path.write_bytes(content)
    except OSError as error:
        say(f"{path}: error: The file cannot be written: {error.strerror}.", "red", err)
        raise typer.Exit(1) from None
