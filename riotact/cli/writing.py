"""Writing files, without losing any."""

import json
import os
import sys
from collections.abc import Mapping
from pathlib import Path
from typing import Annotated

import typer

from riotact.cli.terminal import err, print_json, say, stop
from riotact.scenarios.writer import as_yaml
from riotact.sources import DOCUMENT_SUFFIXES

Overwrite = Annotated[
    bool, typer.Option("--overwrite", help="Replace a file that is already there.")
]


def document_content(path: Path, document: Mapping[str, object]) -> bytes:
    """JSON or YAML, as the file's name asks."""
    if path.suffix.lower() == ".json":
        return (json.dumps(document, indent=2) + "\n").encode()
    return as_yaml(document).encode()


def check_writable(path: Path | None, overwrite: bool = True) -> None:
    """Before the work, which would otherwise be lost."""
    if path is None:
        return
    try:
        if path.is_dir() or not path.parent.is_dir():
            stop(path, "The file cannot be written: it is a folder, or its folder does not exist.")
        if path.is_file() and not overwrite:
            stop(path, "The file is already there. Add --overwrite to replace it.")
    except OSError as error:
        stop(path, f"The file cannot be written: {error.strerror}.")


def check_remakeable(path: Path | None) -> None:
    """For an export or a report, which may replace an earlier one but nothing that was typed."""
    check_writable(path)
    if path and path.suffix.lower() in (*DOCUMENT_SUFFIXES, ".csv", ".py") and path.is_file():
        stop(path, "This would replace a file of another kind. Choose another name.")


def write_file(path: Path, content: bytes) -> None:
    """Whole or not at all, since it may replace the only record of a game."""
    try:
        if path.exists() and not path.is_file():  # a device or a pipe, which cannot be replaced
            path.write_bytes(content)
            return
        target = path.resolve()
        draft = target.with_name(f".riotact-{os.getpid()}")
        try:
            draft.write_bytes(content)
            if target.exists():
                draft.chmod(target.stat().st_mode)
            draft.replace(target)
        finally:
            draft.unlink(missing_ok=True)
    except OSError as error:
        stop(path, f"The file cannot be written: {error.strerror}.")


def write_files(contents: Mapping[Path, bytes], overwrite: bool, as_json: bool) -> None:
    """For a command whose whole result they are. None is written if one is in the way."""
    for path in contents:
        check_writable(path, overwrite)
    for path, content in contents.items():
        write_file(path, content)
        if not as_json:
            say(f"Wrote {path}.")
    if as_json:
        print_json({"files": [str(path) for path in contents]})


def write_as_well(path: Path, content: bytes) -> None:
    """For a command that prints its result, which news of the file must not spoil."""
    write_file(path, content)
    say(f"Wrote {path}.", console=err)


def write_out(content: bytes) -> None:
    """As it is, whatever the console's encoding, so that it can be sent to a file."""
    sys.stdout.buffer.write(content)
