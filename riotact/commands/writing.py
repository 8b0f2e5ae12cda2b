"""Writing a designer's files, without losing any."""

import json
import sys
from collections.abc import Mapping
from pathlib import Path
from typing import Annotated, NoReturn

import typer

from riotact.terminal import err, print_json, say
from scenarios.authoring.json_schemas import json_schema

Overwrite = Annotated[
    bool, typer.Option("--overwrite", help="Replace a file that is already there.")
]


def write_files(contents: Mapping[Path, bytes], overwrite: bool, as_json: bool) -> None:
    """None is written if one is in the way."""
    try:
        for path in contents:
            if not overwrite and path.exists():
                stop(path, "The file is already there. Add --overwrite to replace it.")
        for path, content in contents.items():
            with path.open("wb" if overwrite else "xb") as file:
                file.write(content)
            if not as_json:
                say(f"Wrote {path}.")
    except OSError as error:
        stop(path, f"The file cannot be written: {error.strerror}.")
    if as_json:
        print_json({"files": [str(path) for path in contents]})


def write_out(content: bytes) -> None:
    """As it is, whatever the console's encoding, so that it can be sent to a file."""
    sys.stdout.buffer.write(content)


def with_schema(path: Path, text: str, kind: str) -> dict[Path, bytes]:
    """A YAML file that points editors to its JSON Schema, and that schema unless it is there."""
    if path.suffix.lower() in (".json", ".csv"):
        stop(path, "This is written as YAML, for the sake of its comments. End the name in .yaml.")
    schema = schema_path(path.parent, kind)
    contents = {path: f"# yaml-language-server: $schema={schema.name}\n{text}".encode()}
    beside = [] if not path.parent.is_dir() or schema.exists() else [schema]
    return contents | dict.fromkeys(beside, schema_text(kind))


def schema_path(folder: Path, kind: str) -> Path:
    return folder / f"{kind}.schema.json"


def schema_text(kind: str) -> bytes:
    return (json.dumps(json_schema(kind), indent=1) + "\n").encode()


def stop(name: object, message: str) -> NoReturn:
    say(f"{name}: error: {message}", "red", err)
    raise typer.Exit(1)
