"""`riotact schema`, and the schemas that are written beside other files."""

import json
from pathlib import Path
from typing import Annotated

import typer

from riotact.cli.options import AsJson
from riotact.cli.terminal import say, stop
from riotact.cli.writing import Overwrite, check_writable, write_files, write_out
from riotact.scenarios.authoring.json_schemas import json_schema
from riotact.scenarios.findings import unknown
from riotact.scenarios.kinds import KINDS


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
        write_out(_schema_text(wanted[0]))
        return
    folder = folder or Path()
    contents = {_schema_path(folder, kind): _schema_text(kind) for kind in wanted}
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


def with_schema(path: Path, text: str, kind: str) -> dict[Path, bytes]:
    """A YAML file that points editors to its JSON Schema, and that schema unless it is there."""
    if path.suffix.lower() in (".json", ".csv"):
        stop(path, "This is written as YAML, for the sake of its comments. End the name in .yaml.")
    check_writable(path)
    beside = _schema_path(path.parent, kind)
    contents = {path: f"# yaml-language-server: $schema={beside.name}\n{text}".encode()}
    return contents if beside.exists() else {**contents, beside: _schema_text(kind)}


def _schema_path(folder: Path, kind: str) -> Path:
    return folder / f"{kind}.schema.json"


def _schema_text(kind: str) -> bytes:
    return (json.dumps(json_schema(kind), indent=1) + "\n").encode()
