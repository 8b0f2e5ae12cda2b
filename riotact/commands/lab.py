"""The lab's commands, beside `simulate`."""

import typer

from riotact.commands.balance import balance
from riotact.commands.calibrate import calibrate
from riotact.commands.compare import compare, sweep


def register(app: typer.Typer) -> None:
    for command in (compare, sweep, balance, calibrate):
        app.command()(command)
