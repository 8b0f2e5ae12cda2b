"""What the lab's commands share: their options, and running a study."""

import os
from pathlib import Path
from typing import Annotated

import typer

from riotact.cli.bot_files import open_bot
from riotact.cli.terminal import blaming, progress_bar, say
from riotact.engine.plain import Json
from riotact.lab.own_bots import OwnBot
from riotact.lab.pool import Result, conduct
from riotact.lab.results import ComparisonResult, SimulationResult
from riotact.lab.studies import Study, Tally

Games = Annotated[
    int | None,
    typer.Option(help="1,000 if absent. With --precision, the most."),
]
Precision = Annotated[
    str | None,
    typer.Option(
        metavar="FRACTION",
        help="Play until the intervals reach no farther than this either way, such as 0.01.",
    ),
]
Bots = Annotated[
    list[str] | None,
    typer.Option(
        "--bot",
        metavar="SIDE=NAME",
        help="scripted (default), search, random, solo, or your own FILE.py[:FUNCTION].",
    ),
]
Doctrines = Annotated[
    list[str] | None,
    typer.Option(
        "--doctrine", metavar="SIDE.FIELD=VALUE", help="A bot's setting, such as police.gas=false."
    ),
]
Jobs = Annotated[
    int | None,
    typer.Option(min=1, max=256, help="Processes; one a core if absent."),
]
HtmlFile = Annotated[
    Path | None,
    typer.Option(metavar="FILE", help="Write the report as one page as well."),
]


def assignment(text: str, option: str, form: str) -> tuple[str, str]:
    name, equals, value = (part.strip() for part in text.partition("="))
    if not (name and equals):
        raise typer.BadParameter(f"write it as {form}", param_hint=option)
    return name, value


def seats(bots: list[str] | None, doctrines: list[str] | None) -> tuple[Json, dict[str, OwnBot]]:
    """The `bots` and `doctrines` of a request, and the user's own bots."""
    request: Json = {"bots": {}, "doctrines": {}}
    own: dict[str, OwnBot] = {}
    for text in bots or []:
        side, name = assignment(text, "--bot", "SIDE=NAME, such as mob=random")
        with blaming(name):
            if bot := open_bot(name):
                own[side] = bot
            else:
                request["bots"][side] = name
    for text in doctrines or []:
        form = "SIDE.FIELD=VALUE, such as police.gas=false"
        setting, value = assignment(text, "--doctrine", form)
        side, _, field = setting.rpartition(".")
        if not side:
            raise typer.BadParameter(f"write it as {form}", param_hint="--doctrine")
        request["doctrines"].setdefault(side, {})[field.lower()] = value
    return request, own


def cores(jobs: int | None) -> int:
    wanted = jobs or os.cpu_count() or 1
    return min(wanted, 60) if os.name == "nt" else wanted  # Windows can wait on no more


def run(command: str, study: Study[Tally, Result], jobs: int | None, total: int | None) -> Result:
    with blaming(f"riotact {command}"), progress_bar("Playing", total) as progress:
        return conduct(study, cores(jobs), progress)


def warn_if_imprecise(report: SimulationResult | ComparisonResult) -> None:
    wanted, reached = report["precision"]["wanted"], report["precision"]["reached"]
    if wanted and reached > wanted:
        say(f"The games ran out at a precision of {reached:.2%}, short of {wanted:.2%}.", "yellow")
