"""The designer's commands."""

import typer

from riotact.commands.force import force
from riotact.commands.new import new
from riotact.commands.preview import preview
from riotact.commands.ruleset import ruleset
from riotact.commands.schema import schema


def register(app: typer.Typer) -> None:
    for command in (new, preview, force, ruleset, schema):
        app.command(rich_help_panel="Designing")(command)
