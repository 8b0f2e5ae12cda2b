"""The options that say how a spreadsheet is to be read."""

from typing import Annotated

import typer

from riotact.cli.terminal import blaming
from riotact.scenarios.reader import Document
from riotact.tournaments.spreadsheets import options
from riotact.tournaments.spreadsheets.options import Reading, ReadingSchema, reading_in

Columns = Annotated[
    list[str] | None,
    typer.Option(
        "--column",
        metavar="HEADING=COLUMN",
        help="What a CSV's heading means; with no COLUMN, leave it out. It may be repeated.",
    ),
]
Scores = Annotated[str | None, typer.Option("--scores", metavar="KIND", help=options.SCORES_HELP)]
Mirrored = Annotated[
    str | None, typer.Option("--mirrored", metavar="once|twice", help=options.MIRRORED_HELP)
]
Lone = Annotated[str | None, typer.Option("--lone", metavar="bye|note", help=options.LONE_HELP)]


def checked_reading(
    column: list[str] | None,
    scores: str | None = None,
    mirrored: str | None = None,
    lone: str | None = None,
) -> Reading:
    """End the command if one of the options is faulty."""
    given = {"column": column, "scores": scores, "mirrored": mirrored, "lone": lone}
    with blaming("riotact"):
        return reading_in(Document(given).load(ReadingSchema()))
