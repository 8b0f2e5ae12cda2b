"""The arguments and options that the tournament commands share."""

from pathlib import Path
from typing import Annotated

import typer

COMMAND = "riotact tournament"  # what an error is blamed on, if not a file
LOCAL = "http://127.0.0.1:8000"

ServerUrl = Annotated[str, typer.Option("--server", metavar="URL", help="Where it runs.")]
Key = Annotated[str | None, typer.Option("--key", metavar="KEY", help="An API key, or a token.")]
EventFile = Annotated[
    Path, typer.Argument(metavar="EVENT", readable=False, help="The event's file.")
]
TournamentId = Annotated[str, typer.Argument(metavar="ID", help="The tournament's.")]
Reason = Annotated[str, typer.Option(help="For the audit log.")]
MaybeReason = Annotated[str | None, typer.Option(help="For the audit log.")]
Step = Annotated[
    str | None, typer.Option(help="Only if it is still at this step, which `show --json` gives.")
]
GameId = Annotated[str, typer.Argument(metavar="GAME", help="ROUND-TABLE-GAME, such as 2-5-1.")]
