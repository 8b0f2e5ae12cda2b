"""`riotact schema`."""

from pathlib import Path
from typing import Annotated

import typer

from riotact.commands.options import AsJson
from riotact.commands.writing import (
    Overwrite,
    schema_path,
    schema_text,
    stop,
    write_files,
    write_out,
)
from riotact.terminal import say
from scenarios.findings import unknown
from scenarios.kinds import KINDS


def schema(
    kinds: Annotated[
        list[str] | None,
        typer.Argument(metavar="[KIND]...", help=f"Of {', '.join(KINDS)}. All, if absent."),
    ] = None,
    folder: Annotated[
        Path | None,
        typer.Option("--output", "-o", metavar="FOLDER", help="Where to write KIND.schema.json."),
    ] = None,
    overwrite: Overwrite = False,
    as_json: AsJson = False,
) -> None:
    """Write JSON Schemas, with which editors complete and check our files. One alone is printed."""
    wanted = [kind.lower() for kind in kinds or KINDS]
    for kind in wanted:
        if kind not in KINDS:
            stop("riotact schema", unknown("kind of document", kind, KINDS))
    if folder is None and len(wanted) == 1:
        write_out(schema_text(wanted[0]))
        return
    folder = folder or Path()
    contents = {schema_path(folder, kind): schema_text(kind) for kind in wanted}
    try:
        folder.mkdir(parents=True, exist_ok=True)
        same = [path for path in contents if path.is_file() and path.read_bytes() == contents[path]]
    except OSError as error:
        stop(folder, f"The folder cannot be used: {error.strerror}.")
    for path in same:
        del contents[path]
        if not as_json:
            say(f"{path} is up to date.")
    write_files(contents, overwrite, as_json)
