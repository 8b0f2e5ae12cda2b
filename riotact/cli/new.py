"""`riotact new`."""

from typing import Annotated

import typer

from riotact.cli.options import AsJson, NewFile
from riotact.cli.schema import with_schema
from riotact.cli.terminal import say
from riotact.cli.writing import Overwrite, write_files, write_out
from riotact.scenarios.authoring.starters import starter


def new(
    file: NewFile = None,
    campaign: Annotated[bool, typer.Option("--campaign", help="One of several days.")] = False,
    overwrite: Overwrite = False,
    as_json: AsJson = False,
) -> None:
    """Write a commented scenario to start from."""
    text = starter("campaign" if campaign else "scenario")
    if file is None:
        write_out(text.encode())
        return
    write_files(with_schema(file, text, "scenario"), overwrite, as_json)
    if not as_json:
        say(f"Edit {file}, and then validate, preview or simulate it.")
