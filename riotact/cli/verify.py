"""`riotact verify`."""

from pathlib import Path
from typing import Annotated

import typer

from riotact.cli.adjudicate import show_warning
from riotact.cli.options import AsJson, file_argument, opened
from riotact.cli.terminal import print_json, say, table
from riotact.data import limits
from riotact.records import verification
from riotact.sources import open_file

_VERDICTS = {True: ("ok", "green"), False: ("FAILED", "red"), None: ("none", "yellow")}


def verify(
    file: Annotated[Path, file_argument("RECORD", "A complete record.")],
    commitment: Annotated[
        list[str] | None,
        typer.Option(
            metavar="HASH",
            help="The hash that the game showed when it began. Repeat it for each restore.",
        ),
    ] = None,
    rolls: Annotated[bool, typer.Option("--rolls", help="List every roll.")] = False,
    as_json: AsJson = False,
) -> None:
    """Check a finished game's dice and rulings, offline. Exits 1 if a check fails."""
    with opened(file, lambda: open_file(file, limits.BATCH_BYTES)) as document:
        report = verification.verify(document, *commitment or [])
    if as_json:
        print_json(report)
    else:
        _show(file, report, rolls)
    raise typer.Exit(0 if report["verified"] else 1)


def _show(file: Path, report: verification.Verification, with_rolls: bool) -> None:
    for number, roll in enumerate(report["rolls"] if with_rolls else [], 1):
        say(f"{number:>5}  {roll['roll']}  {roll['text']}")
    for check in report["checks"]:
        verdict, colour = _VERDICTS[check["passed"]]
        verdict = "note" if check["name"] == "restore" else verdict
        say(f"{verdict:<7}{check['name']:<12}{check['text']}", colour)
    for warning in report["warnings"]:
        show_warning(str(file), warning)
    if not report["verified"]:
        say("The record is not verified.", "bold red")
        return
    if report["rolls"]:
        say("")
        faces = [f"{face}s" for face in verification.FACES]
        headings = ["Rolled for", "Rolls", *faces, "Expected", "Mean", "As uneven"]
        table(headings, map(_luck_row, report["luck"]))
        say("Fair dice have a mean of 3.5. The last column is how often they fall so unevenly.")
        say("")
    result = report["result"]["text"] if report["result"] else "The game is not over."
    say(f"The record is verified. {result}", "bold")


def _luck_row(luck: verification.Luck) -> list[object]:
    return [
        luck["side"] or "(all)",
        luck["rolls"],
        *luck["counts"],
        f"{luck['expected']:.1f}",
        "-" if luck["mean"] is None else f"{luck['mean']:.2f}",
        "-" if luck["as_uneven"] is None else f"{luck['as_uneven']:.0%}",
    ]
