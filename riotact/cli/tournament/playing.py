"""The commands that an entrant's token is enough for."""

from dataclasses import replace
from pathlib import Path
from typing import Annotated

import typer

from riotact.cli.terminal import say, stop
from riotact.cli.tournament.client import Client, Source, TournamentClient
from riotact.cli.tournament.files import reporting
from riotact.cli.tournament.following import show_game
from riotact.cli.tournament.options import COMMAND, GameId, MaybeReason, Reason
from riotact.pages import Page
from riotact.sources import open_file, open_table_or_source
from riotact.tournaments.answers import EntrantView, ForceCostView, TournamentGameView


def claim(client: Client) -> None:
    """Swap your token for one that the organiser never sees."""
    say(client.post(dict[str, str], "me", "claim")["secret"])


def force(
    client: TournamentClient,
    file: Annotated[Path, typer.Argument(readable=False, help="The force: YAML, JSON or CSV.")],
    side: Annotated[str, typer.Option(help="Its id, or its role.")],
    number: Annotated[
        int | None, typer.Option("--round", help="Every round still to start, if absent.")
    ] = None,
    entrant: Annotated[
        str | None, typer.Option(metavar="NAME", help="For an organiser: a bot's or a doctrine's.")
    ] = None,
) -> None:
    """Send your force for a side. It stays sealed until its round starts."""
    source = _opened(file, "force")
    entrant = (client.entrant(entrant) if entrant else client.overview()["you"])["id"]
    if entrant is None:
        stop(COMMAND, "Give an entrant's token as --key, or name the bot with --entrant.")
    body = {"side": side, "round": number, "force": source[1].data}
    costs = client.post(
        Page[ForceCostView], "entrants", entrant, "forces", body=body, source=source
    )
    for cost in costs["items"]:
        spent = f"{cost['points']['total']} of {cost['points']['limit']} points"
        say(f"Accepted as {cost['side']} in {cost['scenario']}: {spent}.")


def report(
    client: TournamentClient,
    game: GameId,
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
        Path | None, typer.Option(metavar="FILE", readable=False, help="To be replayed.")
    ] = None,
    correction: Annotated[
        str | None, typer.Option("--correct", metavar="REASON", help="Replace a standing result.")
    ] = None,
) -> None:
    """Report a game played at a table, or a no-show; or correct a result."""
    source = _opened(record, "record") if record else None
    body = {
        "winner": winner,
        "grade": grade,
        "draw": draw,
        "no_shows": no_shows or None,
        "vp": dict(each.partition("=")[::2] for each in vp) if vp else None,
        "record": source and source[1].data,
        "reason": correction,
    }
    action = "result" if correction is None else "correction"
    show_game(client.post(TournamentGameView, "games", game, action, body=body, source=source))


def dispute(client: TournamentClient, game: GameId, reason: Reason) -> None:
    """Dispute a game, which holds the round."""
    show_game(client.act_on_game(game, "dispute", reason=reason))


def withdraw(
    client: TournamentClient,
    name: Annotated[str, typer.Argument(metavar="NAME", help="An entrant's name, or id.")],
    rounds: Annotated[
        list[int] | None, typer.Option("--round", help="Miss only this round. It may be repeated.")
    ] = None,
    undo: Annotated[bool, typer.Option("--undo", help="Bring the entrant back.")] = False,
    reason: MaybeReason = None,
) -> None:
    """Withdraw an entrant, from the event or from some rounds."""
    entrant = client.entrant(name)
    absent, named = set(entrant["absent"]), set(rounds or [])
    absent = absent - named if undo else absent | named
    body = {**({"absent": sorted(absent)} if named else {"withdrawn": not undo}), "reason": reason}
    entrant = client.send(EntrantView, "PATCH", ("entrants", entrant["id"]), body)
    missed = "".join(f", but not in round {number}" for number in entrant["absent"])
    say(f"{entrant['name']} {'has withdrawn' if entrant['withdrawn'] else f'is playing{missed}'}.")


def _opened(file: Path, field: str) -> Source:
    """Open a file, with its lines listed under the field that it is sent in."""
    with reporting(str(file)) as warnings:
        document = open_table_or_source(file) if field == "force" else open_file(file)
        warnings += document.warnings
    lines = {(field, *path): line for path, line in document.lines().items()}
    return file, replace(document, lines=lambda: lines)
