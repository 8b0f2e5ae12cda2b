"""The operator's commands."""

import typer

from riotact.commands.backup import backup
from riotact.commands.keys import keys
from riotact.commands.restore import restore


def register(app: typer.Typer) -> None:
    app.command()(backup)
    app.command()(restore)
    app.add_typer(keys, name="keys")
