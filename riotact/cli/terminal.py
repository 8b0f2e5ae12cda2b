"""Writing for people at a terminal. Users' text is never read as markup or as control codes."""

import json
import os
import re
from collections.abc import Callable, Iterable, Iterator, Mapping, Sequence
from contextlib import contextmanager
from pathlib import Path
from typing import NoReturn

import typer
from rich import box
from rich.console import Console
from rich.progress import MofNCompleteColumn, Progress
from rich.table import Table
from rich.text import Text

from riotact.data.validations import FaultData
from riotact.scenarios.faults import Fault, InvalidDocument


class _PipeSafeConsole(Console):
    """Ignores a reader that stops early, as `head` does, so a command still writes its files."""

    def on_broken_pipe(self) -> None:
        with Path(os.devnull).open("wb") as nowhere:
            os.dup2(nowhere.fileno(), self.file.fileno())


out = _PipeSafeConsole(soft_wrap=True)
err = _PipeSafeConsole(soft_wrap=True, stderr=True)

_CONTROL = re.compile(r"[\x00-\x1f\x7f-\x9f]")
_told_of_encoding: set[tuple[str, Fault]] = set()


def plain(text: object, style: str = "") -> Text:
    return Text(_CONTROL.sub(" ", str(text)), style)


def say(text: str, style: str = "", console: Console = out) -> None:
    console.print(plain(text, style))


def print_json(data: Mapping[str, object]) -> None:
    try:
        print(json.dumps(data), flush=True)
    except BrokenPipeError:
        out.on_broken_pipe()


def table(headings: Sequence[str], rows: Iterable[Sequence[object]], words: int = 1) -> None:
    """The first columns hold words, and the rest figures."""
    grid = Table(box=box.SIMPLE_HEAD, show_edge=False)
    for number, heading in enumerate(headings):
        # Folded, since an id or a figure that is cut short is of no use.
        grid.add_column(
            plain(heading), justify="left" if number < words else "right", overflow="fold"
        )
    for row in rows:
        grid.add_row(*map(plain, row))
    out.print(grid, soft_wrap=False)


def show_faults(
    name: str, faults: Iterable[Fault | FaultData], severity: str, console: Console = out
) -> None:
    """As compilers write them, so that an editor can jump to the line."""
    for fault in (each.to_json() if isinstance(each, Fault) else each for each in faults):
        place = f"{name}:{fault['line']}" if fault.get("line") else name
        colour = "red" if severity == "error" else "yellow"
        path = f" ({fault['path']})" if fault["path"] else ""
        parts = plain(f"{place}: "), plain(f"{severity}: ", colour), plain(fault["message"])
        console.print(Text.assemble(*parts, plain(path, "dim")))


def warn(name: object, message: str) -> None:
    say(f"{name}: warning: {message}", "yellow", err)


def warn_of_encoding(name: object, warnings: Iterable[Fault]) -> None:
    """Show those of a file's warnings which say that its code page was guessed, once a command."""
    for each in warnings:
        if each.code == "guessed_encoding" and (str(name), each) not in _told_of_encoding:
            _told_of_encoding.add((str(name), each))
            show_faults(str(name), [each], "warning", err)


def begin_command() -> None:
    _told_of_encoding.clear()


def stop(name: object, message: str) -> NoReturn:
    """End the command, with an error of the file or command that is named."""
    show_faults(str(name), [Fault("", "", message)], "error", err)
    raise typer.Exit(1)


@contextmanager
def blaming(name: str) -> Iterator[None]:
    """End the command if what it opens in here is invalid."""
    try:
        yield
    except InvalidDocument as error:
        show_faults(name, error.faults, "error", err)
        raise typer.Exit(1) from None


@contextmanager
def progress_bar(
    label: str, total: int | None, shown: bool = True
) -> Iterator[Callable[[int], None]]:
    """Gives a function to call with the amount done. It shows only on a terminal."""
    counted = [MofNCompleteColumn()] if total else []
    with Progress(
        *Progress.get_default_columns(),
        *counted,
        console=Console(stderr=True),
        transient=True,
        redirect_stdout=False,
        disable=not (shown and err.is_terminal),
    ) as bar:
        task = bar.add_task(label, total=total)
        yield lambda done: bar.update(task, completed=done)
