"""The arguments and options that several commands share, and the files that they name."""

from pathlib import Path
from typing import Annotated

import typer

from riotact.cli.terminal import blaming
from riotact.scenarios.reader import Document
from riotact.scenarios.resolution import resolve_scenario
from riotact.sources import open_ruleset, open_source

ScenarioName = Annotated[str, typer.Argument(metavar="SCENARIO", help="A library id, or a file.")]
NewFile = Annotated[
    Path | None, typer.Argument(help="The file to write. It is printed, if absent.")
]
AsJson = Annotated[bool, typer.Option("--json", help="Print JSON, as the API would answer.")]
Brief = Annotated[bool, typer.Option("--brief", help="Leave out the events.")]
Seed = Annotated[
    str | None, typer.Option(help="Any text, to get the same result again. Drawn if absent.")
]
RulesetFile = Annotated[
    str | None, typer.Option("--ruleset", metavar="FILE", help="Play by this ruleset instead.")
]


def file_argument(metavar: str, help_text: str) -> object:
    """Typer does not check the file, so that one that cannot be read is a fault like any other."""
    return typer.Argument(metavar=metavar, readable=False, help=help_text)


def swapped_ruleset(name: str | None) -> Document | None:
    with blaming(name or ""):
        return open_ruleset(name)


def checked_scenario(name: str | None, ruleset: Document | None) -> object:
    """Its data or its id. Checked by itself first, so that a fault is shown at its own line."""
    if name is None:
        return None
    with blaming(name):
        document = open_source(name)
        resolve_scenario(document, ruleset=ruleset)
    return document.data
