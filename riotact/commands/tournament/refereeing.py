"""The commands for a round in play: forces, pairings, results and rulings."""

from dataclasses import replace
from pathlib import Path
from typing import Annotated

import typer

from engine.plain import Json
from riotact.commands.tournament.client import (
    LOCAL,
    Client,
    Key,
    MaybeReason,
    Reason,
    ServerUrl,
    Source,
    TournamentId,
    fail,
)
from riotact.commands.tournament.following import describe, show_state
from riotact.sources import open_file, open_table_or_source
from riotact.terminal import blaming, err, say, show_faults

GameId = Annotated[str, typer.Argument(metavar="GAME", help="ROUND-TABLE-GAME, such as 2-5-1.")]


def claim(server: ServerUrl = LOCAL, key: Key = None) -> None:
    """Swap your token for one that the organiser never sees."""
    say(Client(server, key).post("me", "claim")["secret"])


def force(
    tournament: TournamentId,
    file: Annotated[Path, typer.Argument(readable=False, help="The force: YAML, JSON or CSV.")],
    side: Annotated[str, typer.Option(help="Its id, or its role.")],
    number: Annotated[
        int | None, typer.Option("--round", help="Every round still to start, if absent.")
    ] = None,
    entrant: Annotated[
        str | None, typer.Option(metavar="NAME", help="For an organiser: a bot's or a doctrine's.")
    ] = None,
    server: ServerUrl = LOCAL,
    key: Key = None,
) -> None:
    """Send your force for a side. It stays sealed until its round starts."""
    client, source = Client(server, key, tournament), _opened(file, "force")
    entrant = (client.entrant(entrant) if entrant else client.get()["you"])["id"]
    if entrant is None:
        fail("Give an entrant's token as --key, or name the bot with --entrant.")
    body = {"side": side, "round": number, "force": source[1].data}
    for cost in client.post("entrants", entrant, "forces", body=body, source=source)["items"]:
        spent = f"{cost['points']['total']} of {cost['points']['limit']} points"
        say(f"Accepted as {cost['side']} in {cost['scenario']}: {spent}.")


def forbid(
    tournament: TournamentId,
    first: str,
    second: str,
    undo: Annotated[bool, typer.Option("--undo", help="Let them meet after all.")] = False,
    reason: MaybeReason = None,
    server: ServerUrl = LOCAL,
    key: Key = None,
) -> None:
    """Keep two entrants of a Swiss apart."""
    body = {"first": first, "second": second, "forbidden": not undo, "reason": reason}
    show_state(Client(server, key, tournament).post("forbidden", body=body))


def pair(
    tournament: TournamentId,
    names: Annotated[
        list[str] | None, typer.Argument(metavar="[FIRST SECOND]...", help="Two for each pair.")
    ] = None,
    byes: Annotated[
        list[str] | None, typer.Option("--bye", metavar="NAME", help="Give this entrant a bye.")
    ] = None,
    number: Annotated[int | None, typer.Option("--round", help="The next, if absent.")] = None,
    reason: MaybeReason = None,
    server: ServerUrl = LOCAL,
    key: Key = None,
) -> None:
    """Pair some of a Swiss round by hand, in place of any pairs fixed before."""
    names = names or []
    if len(names) % 2:
        raise typer.BadParameter(f"{names[-1]} has no opponent. For a bye, use --bye")
    pairs = [{"first": a, "second": b} for a, b in zip(names[::2], names[1::2], strict=True)]
    pairs += [{"first": name} for name in byes or []]
    body = {"round": number, "pairings": pairs, "reason": reason}
    show_state(Client(server, key, tournament).post("pairings", body=body))


def report(
    tournament: TournamentId,
    game: GameId,
    winner: Annotated[str | None, typer.Option(metavar="NAME", help="Or a side.")] = None,
    grade: Annotated[str | None, typer.Option(help="marginal, substantial or decisive.")] = None,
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
    server: ServerUrl = LOCAL,
    key: Key = None,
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
    _show(Client(server, key, tournament).post("games", game, action, body=body, source=source))


def dispute(
    tournament: TournamentId,
    game: GameId,
    reason: Reason,
    server: ServerUrl = LOCAL,
    key: Key = None,
) -> None:
    """Dispute a game, which holds the round."""
    _show(Client(server, key, tournament).post("games", game, "dispute", body={"reason": reason}))


def resolve(
    tournament: TournamentId,
    game: GameId,
    reason: Reason,
    server: ServerUrl = LOCAL,
    key: Key = None,
) -> None:
    """Close a dispute, leaving the game as it is."""
    _show(
        Client(server, key, tournament).post("games", game, "resolution", body={"reason": reason})
    )


def pause(
    tournament: TournamentId,
    game: GameId,
    reason: Reason,
    server: ServerUrl = LOCAL,
    key: Key = None,
) -> None:
    """Stop a game online, and its clock."""
    Client(server, key, tournament).post("games", game, "pause", body={"reason": reason})
    say(f"Game {game} is paused.")


def resume(
    tournament: TournamentId,
    game: GameId,
    reason: Reason,
    server: ServerUrl = LOCAL,
    key: Key = None,
) -> None:
    """Let a paused game go on."""
    Client(server, key, tournament).post("games", game, "resume", body={"reason": reason})
    say(f"Game {game} goes on.")


def extend(
    tournament: TournamentId,
    game: GameId,
    seconds: Annotated[int, typer.Option(help="How many more.")],
    reason: Reason,
    server: ServerUrl = LOCAL,
    key: Key = None,
) -> None:
    """Put back the present deadline of a game online."""
    body = {"seconds": seconds, "reason": reason}
    Client(server, key, tournament).post("games", game, "extend", body=body)
    say(f"Game {game} has more time.")


def amend(
    tournament: TournamentId,
    game: GameId,
    side: Annotated[str, typer.Option(help="Whose score or unit.")],
    reason: Annotated[str, typer.Option(help="For the players, the record and the audit log.")],
    vp: Annotated[int | None, typer.Option(help="Added to its score.")] = None,
    unit: Annotated[str | None, typer.Option(metavar="ID")] = None,
    at: Annotated[str | None, typer.Option(metavar="SQUARE", help="Put the unit there.")] = None,
    suppressed: Annotated[bool | None, typer.Option("--suppressed/--rallied")] = None,
    eliminated: Annotated[bool | None, typer.Option("--eliminated/--restored")] = None,
    server: ServerUrl = LOCAL,
    key: Key = None,
) -> None:
    """Change a unit or a score in a game online."""
    change = {"vp": vp, "unit": unit, "at": at, "suppressed": suppressed, "eliminated": eliminated}
    order = {"side": side, "type": "amend", "reason": reason, **change}
    body = {"orders": [order], "reason": reason}
    Client(server, key, tournament).post("games", game, "amendments", body=body)
    say(f"Game {game} is amended.")


def adjust(
    tournament: TournamentId,
    name: str,
    points: Annotated[str, typer.Option(help="Such as 0.5, or -1.")],
    reason: Reason,
    server: ServerUrl = LOCAL,
    key: Key = None,
) -> None:
    """Give or take match points."""
    body = {"entrant": name, "points": points, "reason": reason}
    show_state(Client(server, key, tournament).post("adjustments", body=body))


def _opened(file: Path, field: str) -> Source:
    """With its lines filed under the field that it is sent in."""
    with blaming(str(file)):
        document = open_table_or_source(file) if field == "force" else open_file(file)
    show_faults(str(file), list(document.warnings), "warning", err)
    lines = {(field, *path): line for path, line in document.lines().items()}
    return file, replace(document, lines=lambda: lines)


def _show(game: Json) -> None:
    say(f"Game {game['id']}: {describe(game)}")
