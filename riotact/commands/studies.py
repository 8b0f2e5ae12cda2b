"""What the lab's commands share: their options, their requests and their files."""

import json
import os
from pathlib import Path
from typing import Annotated, NoReturn

import typer
import yaml

from engine.plain import Json
from riotact.bot_files import open_bot
from riotact.sources import open_source
from riotact.terminal import blaming, err, progress_bar, say
from scenarios.analysis.own_bots import OwnBot
from scenarios.analysis.pool import conduct
from scenarios.analysis.studies import Study
from scenarios.reader import Document
from scenarios.resolution import resolve_scenario

ScenarioName = Annotated[str, typer.Argument(metavar="SCENARIO", help="A library id, or a file.")]
Games = Annotated[
    int | None,
    typer.Option(envvar="RIOTACT_GAMES", help="1,000 if absent. With --precision, the most."),
]
Precision = Annotated[
    str | None,
    typer.Option(
        metavar="FRACTION",
        envvar="RIOTACT_PRECISION",
        help="Play until the intervals reach no farther than this either way, such as 0.01.",
    ),
]
Seed = Annotated[
    str | None, typer.Option(envvar="RIOTACT_SEED", help="Any text. Drawn afresh if absent.")
]
Bots = Annotated[
    list[str] | None,
    typer.Option(
        "--bot",
        metavar="SIDE=NAME",
        envvar="RIOTACT_BOT",
        help="scripted (default), search, random, solo, or your own FILE.py[:FUNCTION].",
    ),
]
Doctrines = Annotated[
    list[str] | None,
    typer.Option(
        "--doctrine",
        metavar="SIDE.FIELD=VALUE",
        envvar="RIOTACT_DOCTRINE",
        help="A bot's setting, such as police.gas=false.",
    ),
]
Jobs = Annotated[
    int | None,
    typer.Option(min=1, max=256, envvar="RIOTACT_JOBS", help="Processes; one a core if absent."),
]
HtmlFile = Annotated[
    Path | None,
    typer.Option(
        metavar="FILE", envvar="RIOTACT_HTML", help="Write the report as one page as well."
    ),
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


def checked_scenario(name: str, ruleset: Document | None = None) -> object:
    """Checked by itself first, so that a fault is shown at its line of the file."""
    with blaming(name):
        document = open_source(name)
        resolve_scenario(document, ruleset=ruleset)
    return document.data


def cores(jobs: int | None) -> int:
    return jobs or os.cpu_count() or 1


def carry_out(command: str, study: Study, jobs: int | None, total: int | None) -> Json:
    with blaming(f"riotact {command}"), progress_bar("Playing", total) as progress:
        return conduct(study, cores(jobs), progress)


def warn_if_imprecise(report: Json) -> None:
    wanted, reached = report["precision"]["wanted"], report["precision"]["reached"]
    if wanted and reached > wanted:
        say(f"The games ran out at a precision of {reached:.2%}, short of {wanted:.2%}.", "yellow")


def check_writable(path: Path | None) -> None:
    """Before the games, which would otherwise be lost."""
    if path is not None and (os.path.isdir(path) or not os.path.isdir(path.parent)):  # noqa: PTH112
        _cannot_write(path, "it is a folder, or its folder does not exist")


def write(path: Path, content: bytes) -> None:
    try:
        path.write_bytes(content)
    except OSError as error:
        _cannot_write(path, error.strerror or "")
    say(f"Wrote {path}.", console=err)


def write_document(path: Path, document: Json) -> None:
    if path.suffix.lower() == ".json":
        text = json.dumps(document, indent=2)
    else:
        text = yaml.dump(
            document,
            Dumper=_Dumper,
            sort_keys=False,
            allow_unicode=True,
            default_flow_style=None,
            width=100,
        )
    write(path, text.encode())


class _Dumper(yaml.SafeDumper):
    """As people write scenarios: a map's rows one beneath another, and a briefing as it reads."""

    def ignore_aliases(self, data: object) -> bool:
        return True

    def represent_scalar(self, tag: str, value: str, style: str | None = None) -> yaml.ScalarNode:
        return super().represent_scalar(tag, value, "|" if "\n" in value else style)

    def represent_data(self, data: object) -> yaml.Node:
        node = super().represent_data(data)
        for key, value in node.value if isinstance(node, yaml.MappingNode) else []:
            if key.value == "rows":
                value.flow_style = False
                for row in value.value:
                    row.style = '"'
        return node


def _cannot_write(path: Path, why: str) -> NoReturn:
    say(f"{path}: error: The file cannot be written: {why}.", "red", err)
    raise typer.Exit(1)
