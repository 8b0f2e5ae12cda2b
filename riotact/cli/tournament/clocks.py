"""The commands with which an official stops, starts and sets clocks."""

from typing import Annotated

import typer

from riotact.cli.terminal import say
from riotact.cli.tournament.client import Client
from riotact.cli.tournament.following import show_state
from riotact.cli.tournament.options import (
    LOCAL,
    GameId,
    Key,
    MaybeReason,
    Reason,
    ServerUrl,
    TournamentId,
)
from riotact.engine.plain import Json

MaybeGameId = Annotated[
    str | None, typer.Argument(metavar="[GAME]", help="ROUND-TABLE-GAME, such as 2-5-1.")
]


def pause(
    tournament: TournamentId,
    game: MaybeGameId = None,
    reason: MaybeReason = None,
    server: ServerUrl = LOCAL,
    key: Key = None,
) -> None:
    """Stop the whole event and all its clocks, or one game online."""
    _send(Client(server, key, tournament), game, "pause", "is paused", reason=reason)


def resume(
    tournament: TournamentId,
    game: MaybeGameId = None,
    reason: MaybeReason = None,
    server: ServerUrl = LOCAL,
    key: Key = None,
) -> None:
    """Let a paused event, or a paused game, go on."""
    _send(Client(server, key, tournament), game, "resume", "goes on", reason=reason)


def extend(
    tournament: TournamentId,
    game: GameId,
    seconds: Annotated[int, typer.Option(help="How many more.")],
    reason: Reason,
    server: ServerUrl = LOCAL,
    key: Key = None,
) -> None:
    """Put back the present deadline of a game online."""
    client = Client(server, key, tournament)
    _send(client, game, "extend", "has more time", seconds=seconds, reason=reason)


def deadline(
    tournament: TournamentId,
    reason: Reason,
    game: MaybeGameId = None,
    at: Annotated[
        str | None, typer.Option(metavar="DATE", help="With its zone: YYYY-MM-DDT18:00+02:00.")
    ] = None,
    seconds: Annotated[int | None, typer.Option(help="From now, in place of --at.")] = None,
    server: ServerUrl = LOCAL,
    key: Key = None,
) -> None:
    """Set the deadline of a game online or, with none, that for forces or disputes."""
    client = Client(server, key, tournament)
    _send(client, game, "deadline", "is changed", at=at, seconds=seconds, reason=reason)


def _send(client: Client, game: str | None, action: str, done: str, **body: object) -> None:
    if game is None:
        show_state(client.act(action, **body))
    else:
        live = client.act_on_game(game, action, **body)["game"]
        say(f"Game {game} {done}.{_time_left(client.untied().get(dict, 'games', live))}")


def _time_left(live: Json) -> str:
    if live["deadline"]:
        return f" Its deadline is {live['deadline'][:19]}Z."
    left = live["clock"] and live["clock"]["seconds_left"]
    return f" It has {round(left):,} s on its clock." if left else ""
