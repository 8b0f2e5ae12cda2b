"""The commands by which an official undoes a slip."""

from typing import Annotated

import typer

from riotact.cli.tournament.client import TournamentClient
from riotact.cli.tournament.following import show_change, show_game, show_round
from riotact.cli.tournament.options import GameId, MaybeReason, Reason, Step
from riotact.tournaments.answers import ChangedTournamentView, RoundView

RoundNumber = Annotated[int | None, typer.Option("--round", help="The latest, if absent.")]


def re_pair(
    client: TournamentClient, reason: Reason, number: RoundNumber = None, step: Step = None
) -> None:
    """Pair again a round in which no game has a result."""
    _on_round(client, number, "re-pair", reason=reason, step=step)


def swap(
    client: TournamentClient,
    first: str,
    second: str,
    reason: MaybeReason = None,
    step: Step = None,
) -> None:
    """Have two entrants change places in the latest round or, at one table, sides."""
    _on_round(client, None, "swap", first=first, second=second, reason=reason, step=step)


def late_arrival(
    client: TournamentClient,
    name: Annotated[str, typer.Argument(help="An entrant who has no table.")],
    opponent: Annotated[
        str | None, typer.Option(metavar="NAME", help="If several have a bye.")
    ] = None,
    reason: MaybeReason = None,
) -> None:
    """Have a late arrival play the entrant who has the bye."""
    _on_round(client, None, "late-arrival", entrant=name, opponent=opponent, reason=reason)


def reset(client: TournamentClient, game: GameId, reason: Reason) -> None:
    """Set a game back to unplayed."""
    show_game(client.act_on_game(game, "reset", reason=reason))


def _on_round(client: TournamentClient, number: int | None, action: str, **body: object) -> None:
    number = number or client.overview()["round"] or 1
    show_change(client.post(ChangedTournamentView, "rounds", number, action, body=body))
    show_round(client, client.get(RoundView, "rounds", number))
