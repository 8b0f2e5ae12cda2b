"""`riotact standings`."""

from pathlib import Path
from typing import Annotated, cast

import typer

from riotact.cli.options import AsJson
from riotact.cli.table_options import Columns, Lone, Mirrored, Scores, checked_reading
from riotact.cli.terminal import blaming, err, print_json, say, show_faults, table
from riotact.cli.writing import write_out
from riotact.engine.plain import listed
from riotact.scenarios.reader import Document
from riotact.sources import file_content
from riotact.tournaments.forum import MARKUPS, grid
from riotact.tournaments.results import Ranking, RankingElsewhereSchema, standings_from
from riotact.tournaments.standings import Standings, as_csv
from riotact.tournaments.tiebreaks import TITLES

AsCsv = Annotated[bool, typer.Option("--csv", help="Write CSV.")]
AsMarkdown = Annotated[bool, typer.Option("--markdown", help="Write Markdown.")]
AsBbcode = Annotated[bool, typer.Option("--bbcode", help="Write BBCode, for a forum.")]
Working = Annotated[bool, typer.Option("--working", help="Show how each figure arose.")]


def standings(
    file: Annotated[Path, typer.Argument(readable=False, help="Results, as CSV, JSON or YAML.")],
    tiebreaks: Annotated[
        str | None, typer.Option(metavar="A,B,...", help=f"In order, of {', '.join(TITLES)}.")
    ] = None,
    unplayed: Annotated[
        str | None,
        typer.Option(
            metavar="RULE",
            help="How byes and forfeits count in tie-breaks: fide (the default), own_points or "
            "as_played.",
        ),
    ] = None,
    system: Annotated[
        str | None,
        typer.Option(metavar="NAME", help="swiss (the default), round_robin or knockout."),
    ] = None,
    column: Columns = None,
    scores: Scores = None,
    mirrored: Mirrored = None,
    lone: Lone = None,
    working: Working = False,
    to_csv: AsCsv = False,
    markdown: AsMarkdown = False,
    bbcode: AsBbcode = False,
    as_json: AsJson = False,
) -> None:
    """Work out standings from results played elsewhere."""
    with blaming("riotact standings"):
        ranking = Document({"tiebreaks": tiebreaks, "unplayed": unplayed, "system": system}).load(
            RankingElsewhereSchema()
        )
    reading = checked_reading(column, scores, mirrored, lone)
    with blaming(str(file)):
        ranked = standings_from(file_content(file), cast(Ranking, ranking), reading)
    show_faults(str(file), ranked["warnings"], "warning", err)
    show_standings(ranked, working, form_of(as_json, to_csv, markdown, bbcode))


def form_of(as_json: bool, to_csv: bool, markdown: bool = False, bbcode: bool = False) -> str:
    """The first that is asked for."""
    asked = {"json": as_json, "csv": to_csv, "markdown": markdown, "bbcode": bbcode}
    return next((form for form, wanted in asked.items() if wanted), "text")


def show_standings(ranked: Standings, working: bool, form: str) -> None:
    if form == "json":
        print_json(ranked)
        return
    if form == "csv":
        write_out(as_csv(ranked))
        return
    if form in MARKUPS:
        write_out(MARKUPS[form].write(ranked))
        return
    order, items = ranked["tiebreaks"], ranked["items"]
    table(*grid(ranked), words=2)
    if ranked.get("final") and "winners" in ranked:
        winners = ranked["winners"]
        say(f"Won by {listed(winners)}." if winners else "It is over, with no winner.", "bold")
    for item in items if working else []:
        say("")
        say(f"{item['rank']}. {item['name']}. {item['placing']}", "bold")
        for name in ("points", *order):
            say(f"  {TITLES.get(name, name)}: {item['working'][name]}")
    uneven = len({len(item["matches"]) for item in items}) > 1  # somebody may have missed a round
    if working or uneven or any(m["outcome"] != "played" for i in items for m in i["matches"]):
        say(ranked["unplayed"]["text"], "dim")
