"""`riotact tournament`."""

import typer

from riotact.commands.tournament_run import run


def register(app: typer.Typer) -> None:
    group = typer.Typer(no_args_is_help=True, help="Run a tournament, here or on a server.")
    group.command()(run)
    app.add_typer(group, name="tournament")
