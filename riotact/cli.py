"""The command line."""

import io
import sys
from importlib import import_module
from importlib.metadata import version
from importlib.util import find_spec
from typing import Annotated

import typer

from riotact.commands.adjudicate import adjudicate
from riotact.commands.export import export
from riotact.commands.serve import serve, worker
from riotact.commands.simulate import simulate
from riotact.commands.validate import validate

app = typer.Typer(
    no_args_is_help=True,
    add_completion=False,
    pretty_exceptions_enable=False,
    context_settings={"help_option_names": ["-h", "--help"]},
)
for command in (serve, worker, validate, adjudicate, simulate, export):
    app.command()(command)
for name in ("riot", "verify", "by_post", "standings", "tournament", "authoring", "lab", "admin"):
    if find_spec(f"riotact.commands.{name}"):
        import_module(f"riotact.commands.{name}").register(app)


def _show_version(wanted: bool) -> None:
    if wanted:
        print(f"riotact {version('riotact')}")
        raise typer.Exit


@app.callback()
def _options(
    _: Annotated[
        bool,
        typer.Option("--version", callback=_show_version, is_eager=True, help="Show the version."),
    ] = False,
) -> None:
    """A referee and scenario server for a board wargame about urban disorder."""


def main() -> None:
    for stream in (sys.stdout, sys.stderr):
        if isinstance(stream, io.TextIOWrapper):  # a name that a console cannot show is no error
            stream.reconfigure(errors="replace")
    app(prog_name="riotact")
