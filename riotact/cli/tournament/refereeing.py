"""The commands for an official: pairings, rulings, adjustments and clocks."""

from typing import Annotated, TypedDict

import typer

from riotact.cli.terminal import say
from riotact.cli.tournament.client import TournamentClient
from riotact.cli.tournament.following import show_change, show_game, show_pairing_rules
from riotact.cli.tournament.options import GameId, MaybeReason, Reason

MaybeGameId = Annotated[
    str | None, typer.Argument(metavar="[GAME]", help="ROUND-TABLE-GAME, such as 2-5-1.")
]


class _Clock(TypedDict):
    seconds_left: float | None


class _TimedGame(TypedDict):
    """What is read here of a game's answer, whose whole type is the server's."""

    deadline: str | None
    clock: _Clock | None


def forbid(
    client: TournamentClient,
    first: str,
    second: str,
    undo: Annotated[bool, typer.Option("--undo", help="Let them meet after all.")] = False,
    reason: MaybeReason = None,
) -> None:
    """Keep two entrants of a Swiss apart."""
    body = {"first": first, "second": second, "forbidden": not undo, "reason": reason}
    show_change(client.act("forbidden", **body))


def pair(
    client: TournamentClient,
    names: Annotated[
        list[str] | None, typer.Argument(metavar="[FIRST SECOND]...", help="Two for each pair.")
    ] = None,
    byes: Annotated[
        list[str] | None, typer.Option("--bye", metavar="NAME", help="Give this entrant a bye.")
    ] = None,
    lift: Annotated[
        list[str] | None, typer.Option(metavar="NAME", help="Lift this entrant's fixed pair.")
    ] = None,
    replace: Annotated[bool, typer.Option("--replace", help="Lift all fixed before.")] = False,
    number: Annotated[int | None, typer.Option("--round", help="The next, if absent.")] = None,
    reason: MaybeReason = None,
) -> None:
    """Pair some of a Swiss round by hand. With no names at all, lift its fixed pairs."""
    names = names or []
    if len(names) % 2:
        raise typer.BadParameter(f"{names[-1]} has no opponent. For a bye, use --bye")
    pairs = [{"first": a, "second": b} for a, b in zip(names[::2], names[1::2], strict=True)]
    pairs += [{"first": name} for name in byes or []]
    body = {"round": number, "lift": lift or None, "replace": replace, "reason": reason}
    overview = client.act("pairings", pairings=None if lift and not pairs else pairs, **body)
    show_change(overview)
    show_pairing_rules(overview)


def resolve(client: TournamentClient, game: GameId, reason: Reason) -> None:
    """Close a dispute, leaving any result as it is and clearing reports that differ."""
    show_game(client.act_on_game(game, "resolution", reason=reason))


def amend(
    client: TournamentClient,
    game: GameId,
    side: Annotated[str, typer.Option(help="Whose score or unit.")],
    reason: Annotated[str, typer.Option(help="For the players, the record and the audit log.")],
    vp: Annotated[int | None, typer.Option(help="Added to its score.")] = None,
    unit: Annotated[str | None, typer.Option(metavar="ID")] = None,
    at: Annotated[str | None, typer.Option(metavar="SQUARE", help="Put the unit there.")] = None,
    suppressed: Annotated[bool | None, typer.Option("--suppressed/--rallied")] = None,
    eliminated: Annotated[bool | None, typer.Option("--eliminated/--restored")] = None,
) -> None:
    """Change a unit or a score in a game online."""
    change = {"vp": vp, "unit": unit, "at": at, "suppressed": suppressed, "eliminated": eliminated}
    order = {"side": side, "type": "amend", "reason": reason, **change}
    client.act_on_game(game, "amendments", orders=[order], reason=reason)
    say(f"Game {game} is amended.")


def adjust(
    client: TournamentClient,
    name: str,
    points: Annotated[str, typer.Option(help="Such as 0.5, or -1.")],
    reason: Reason,
) -> None:
    """Give or take match points."""
    body = {"entrant": name, "points": points, "reason": reason}
    show_change(client.act("adjustments", **body))


def pause(client: TournamentClient, game: MaybeGameId = None, reason: MaybeReason = None) -> None:
    """Stop the whole event and all its clocks, or one game online."""
    _on_clock(client, game, "pause", "is paused", reason=reason)


def resume(client: TournamentClient, game: MaybeGameId = None, reason: MaybeReason = None) -> None:
    """Let a paused event, or a paused game, go on."""
    _on_clock(client, game, "resume", "goes on", reason=reason)


def extend(
    client: TournamentClient,
    game: GameId,
    seconds: Annotated[int, typer.Option(help="How many more.")],
    reason: Reason,
) -> None:
    """Put back the present deadline of a game online."""
    _on_clock(client, game, "extend", "has more time", seconds=seconds, reason=reason)


def deadline(
    client: TournamentClient,
    reason: Reason,
    game: MaybeGameId = None,
    at: Annotated[
        str | None, typer.Option(metavar="DATE", help="With its zone: YYYY-MM-DDT18:00+02:00.")
    ] = None,
    seconds: Annotated[int | None, typer.Option(help="From now, in place of --at.")] = None,
) -> None:
    """Set the deadline of a game online or, with none, that for forces or disputes."""
    _on_clock(client, game, "deadline", "is changed", at=at, seconds=seconds, reason=reason)


def _on_clock(
    client: TournamentClient, game: str | None, action: str, done: str, **body: object
) -> None:
    if game is None:
        show_change(client.act(action, **body))
    else:
        live_id = client.act_on_game(game, action, **body)["game"]
        live = client.untied().get(_TimedGame, "games", live_id)
        say(f"Game {game} {done}.{_time_left(live)}")


def _time_left(live: _TimedGame) -> str:
    if live["deadline"]:
        return f" Its deadline is {live['deadline'][:19]}Z."
    left = live["clock"] and live["clock"]["seconds_left"]
    return f" It has {round(left):,} s on its clock." if left else ""
