"""`riotact tournament`."""

from typing import Any

import typer

from riotact.cli.tournament import clocks, following, organising, playing, refereeing, run

_PANELS: dict[str, list[Any]] = {
    "With no server": [run.run],
    "Organising": [
        organising.create,
        organising.enter,
        organising.links,
        organising.referee,
        organising.start,
        organising.advance,
        organising.change,
        organising.finish,
        organising.delete,
    ],
    "Following": [
        following.list_tournaments,
        following.show,
        following.entrants,
        following.standings,
        following.log,
        following.download,
    ],
    "Playing": [
        playing.claim,
        playing.force,
        playing.report,
        playing.dispute,
        playing.withdraw,
    ],
    "Refereeing": [
        refereeing.resolve,
        refereeing.forbid,
        refereeing.pair,
        clocks.pause,
        clocks.resume,
        clocks.extend,
        clocks.deadline,
        refereeing.amend,
        refereeing.adjust,
    ],
}

tournament = typer.Typer(no_args_is_help=True, help="Run a tournament, here or on a server.")
for _panel, _commands in _PANELS.items():
    for _command in _commands:
        tournament.command(_command.__name__.removesuffix("_tournaments"), rich_help_panel=_panel)(
            _command
        )
