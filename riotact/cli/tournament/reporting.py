"""`riotact tournament report`: one game's result, or files of records."""

import re
from pathlib import Path
from typing import Annotated

import typer

from riotact.cli.options import AsJson
from riotact.cli.terminal import blaming, err, print_json, say, show_faults
from riotact.cli.tournament.client import TournamentClient
from riotact.cli.tournament.following import show_game
from riotact.cli.tournament.report_files import SentReport, entries_for, report_of, send_all
from riotact.engine.plain import counted
from riotact.tournaments.answers import ReportOutcomeView, ReportStatus, TournamentGameView

_WORDS: dict[ReportStatus, tuple[str, str]] = {  # as it went, and in a preview
    "taken": ("taken", "would be taken"),
    "already_in": ("already in", "already in"),
    "pending": ("noted", "would be noted"),
    "disputed": ("in dispute", "would open a dispute"),
    "needs_acceptance": ("not taken", "would not be taken"),
    "refused": ("not taken", "would not be taken"),
    "postponed": ("not looked at", "not looked at"),
}
_SETTLED = ("taken", "already_in", "pending")
_MOST_SHOWN = 12  # faults of one file


def report(
    client: TournamentClient,
    what: Annotated[
        list[str],
        typer.Argument(
            metavar="GAME | FILE_OR_FOLDER...",
            help="ROUND-TABLE-GAME, such as 2-5-1; or records, score sheets and VASSAL logs.",
        ),
    ],
    winner: Annotated[str | None, typer.Option(metavar="NAME", help="Or a side.")] = None,
    grade: Annotated[
        str | None, typer.Option(help="marginal (default), substantial or decisive.")
    ] = None,
    draw: Annotated[bool, typer.Option("--draw")] = False,
    no_shows: Annotated[
        list[str] | None, typer.Option("--no-show", metavar="NAME", help="Who did not come.")
    ] = None,
    vp: Annotated[list[str] | None, typer.Option(metavar="SIDE=N", help="For each side.")] = None,
    record: Annotated[
        Path | None, typer.Option(metavar="FILE", readable=False, help="Of GAME, to be replayed.")
    ] = None,
    correction: Annotated[
        str | None, typer.Option("--correct", metavar="REASON", help="Replace a standing result.")
    ] = None,
    preview: Annotated[
        bool, typer.Option("--preview", help="Say what records would do, and change nothing.")
    ] = False,
    accept: Annotated[
        str | None,
        typer.Option(metavar="REASON", help="For an official: take records despite warnings."),
    ] = None,
    as_json: AsJson = False,
) -> None:
    """Report games played at tables, or a no-show; or correct a result.

    Files are matched to their games by their `players`. Exits 1 if one needs a human.
    """
    bare = {
        "winner": winner,
        "grade": grade,
        "draw": draw or None,
        "no_shows": no_shows or None,
        "vp": dict(each.partition("=")[::2] for each in vp) if vp else None,
    }
    has_bare = any(each is not None for each in bare.values())
    game = what[0]
    looks_like_game = re.fullmatch(r"\d+-\d+-\d+", game) and not Path(game).exists()
    if not (has_bare or record or correction is not None or looks_like_game):
        _show(send_all(client, entries_for(map(Path, what)), preview, accept), preview, as_json)
        return
    if what[1:] or Path(game).is_file():
        raise typer.BadParameter("Give one GAME with its result or --record, or else only files")
    if preview and (has_bare or correction is not None or not record):
        raise typer.BadParameter("--preview is for records, not a bare result or a correction")

    sent: SentReport = {}
    if record:
        with blaming(str(record)):
            sent = report_of(record)
    if preview:
        _show(send_all(client, [{**sent, "game": game}], preview, accept), preview, as_json)
        return
    sent.pop("name", None)
    body = {**bare, **sent, "accept": accept, "reason": correction}
    action = "result" if correction is None else "correction"
    shown = client.post(TournamentGameView, "games", game, action, body=body, source=record)
    if as_json:
        print_json(shown)
    else:
        show_game(shown)


def _show(outcomes: list[ReportOutcomeView], preview: bool, as_json: bool) -> None:
    open_ones = [each for each in outcomes if each["status"] not in _SETTLED]
    if as_json:
        print_json({"preview": preview, "items": outcomes})
        raise typer.Exit(1 if open_ones else 0)
    for each in outcomes:
        _show_line(each, preview)
    if open_ones:
        say("")
        say(f"{len(open_ones)} of {counted(len(outcomes), 'file')} for a human:", "bold")
    for each in open_ones:
        _show_trouble(each)
    if any(each["status"] == "needs_acceptance" for each in open_ones):
        say("An official can take a file with warnings: send it alone, with --accept REASON.")
    if preview:
        say("This was a preview. Nothing has changed.", "dim", err)
    raise typer.Exit(1 if open_ones else 0)


def _show_line(outcome: ReportOutcomeView, preview: bool) -> None:
    name, status = outcome["name"], outcome["status"]
    game = f"game {outcome['game']}, {' v '.join(outcome['seats'].values())}: "
    line = f"{name}: {game if outcome['game'] else ''}{_WORDS[status][preview]}."
    if status in _SETTLED:
        say(f"{line} {outcome['text']}")
    else:
        say(line, "red")
    show_faults(name, outcome["accepted"], "accepted")
    for note in outcome["notes"]:
        say(f"  {note}", "yellow")


def _show_trouble(outcome: ReportOutcomeView) -> None:
    name, errors = outcome["name"], outcome["errors"]
    faults = [each for each in errors if each["code"] != "needs_acceptance"]
    if outcome["status"] != "refused":
        say(f"{name}: {outcome['text']}")
    severity = "error" if outcome["status"] == "refused" else "warning"
    show_faults(name, faults[:_MOST_SHOWN], severity)
    if faults[_MOST_SHOWN:]:
        say(f"{name}: and more, which --json lists.")
