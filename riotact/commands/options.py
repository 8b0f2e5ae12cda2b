"""The options that several commands share."""

from typing import Annotated

import typer

from riotact.sources import open_ruleset
from riotact.terminal import blaming
from scenarios.reader import Document

AsJson = Annotated[
    bool, typer.Option("--json", envvar="RIOTACT_JSON", help="Print JSON, as the API would answer.")
]
RulesetFile = Annotated[
    str | None,
    typer.Option(
        "--ruleset", metavar="FILE", envvar="RIOTACT_RULESET", help="Play by this ruleset instead."
    ),
]


def swapped_ruleset(name: str | None) -> Document | None:
    with blaming(name or ""):
        return open_ruleset(name)
