"""Handing out entrants' links, at the terminal or in a file for a mail merge."""

import os
from collections.abc import Callable, Iterator
from contextlib import contextmanager
from pathlib import Path
from typing import Annotated

import typer

from riotact.cli.terminal import err, say, stop
from riotact.cli.tournament.options import COMMAND
from riotact.tournaments.answers import InvitationView
from riotact.tournaments.views import mail_merge

LinksFile = Annotated[
    Path | None,
    typer.Option("--links", metavar="FILE", help="Write the links to a new CSV, for a mail merge."),
]


@contextmanager
def handing_out(file: Path | None) -> Iterator[Callable[[list[InvitationView]], None]]:
    """Gives a function to call with the invitations. Links are shown only once, so their file is
    made before they are asked for, and never over another."""
    if file is None:
        yield _show_links
        return
    try:
        handle = os.fdopen(os.open(file, os.O_WRONLY | os.O_CREAT | os.O_EXCL, 0o600), "wb")
    except FileExistsError:
        stop(COMMAND, f"{file} is already there, and may hold links. Give --links a new name.")
    except OSError as error:
        stop(COMMAND, f"{file} cannot be made: {error.strerror}.")

    def write(invitations: list[InvitationView]) -> None:
        handle.write(mail_merge(invitations))
        say(f"The links are in {file}.", console=err)

    try:
        with handle:
            yield write
    finally:
        if not file.stat().st_size:
            file.unlink()


def _show_links(invitations: list[InvitationView]) -> None:
    for each in invitations:
        if each["link"]:
            say(f"{each['name']}: {each['link']}")
