"""The commands for an official: pairings, rulings and adjustments."""

from typing import Annotated

import typer

from riotact.cli.terminal import say
from riotact.cli.tournament.client import Client
from riotact.cli.tournament.following import show_game, show_state
from riotact.cli.tournament.options import (
    LOCAL,
    GameId,
    Key,
    MaybeReason,
    Reason,
    ServerUrl,
    TournamentId,
)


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
    show_state(Client(server, key, tournament).act("forbidden", **body))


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
    overview = Client(server, key, tournament).act("pairings", **body)
    show_state(overview)
    for each in overview["manual_pairings"]:
        opponent = f"plays {each['second']}" if each["second"] else "has a bye"
        say(f"In round {each['round']}, {each['first']} {opponent}.")


def resolve(
    tournament: TournamentId,
    game: GameId,
    reason: Reason,
    server: ServerUrl = LOCAL,
    key: Key = None,
) -> None:
    """Close a dispute, leaving the game as it is."""
    show_game(Client(server, key, tournament).act_on_game(game, "resolution", reason=reason))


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
    Client(server, key, tournament).act_on_game(game, "amendments", orders=[order], reason=reason)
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
    show_state(Client(server, key, tournament).act("adjustments", **body))
