"""`riotact force`."""

import json
from pathlib import Path
from typing import Annotated

import typer

from riotact.cli.options import AsJson, RulesetFile, Seed, checked_scenario, swapped_ruleset
from riotact.cli.terminal import print_json, say
from riotact.cli.writing import Overwrite, document_content, write_files
from riotact.scenarios.authoring.suggestions import Suggestion, Suggestions, suggest
from riotact.scenarios.reader import Document
from riotact.scenarios.unit_tables import write_force
from riotact.scenarios.writer import as_yaml


def force(
    role: Annotated[str | None, typer.Option(help="mob or police.")] = None,
    points: Annotated[
        int | None, typer.Option(help="The limit. With a scenario, the side's own if absent.")
    ] = None,
    scenario: Annotated[
        str | None, typer.Option(help="A library id or a file, in which they must be legal.")
    ] = None,
    side: Annotated[str | None, typer.Option(help="Of that scenario.")] = None,
    count: Annotated[int, typer.Option("--count", "-n", help="How many to suggest.")] = 1,
    seed: Seed = None,
    output: Annotated[
        Path | None,
        typer.Option("--output", "-o", help="A .yaml, .json or .csv file. Several are numbered."),
    ] = None,
    ruleset: RulesetFile = None,
    overwrite: Overwrite = False,
    as_json: AsJson = False,
) -> None:
    """Suggest legal forces that spend nearly all their points."""
    rules = swapped_ruleset(ruleset)
    request = {"role": role, "points": points, "side": side, "seed": seed, "count": count}
    within = checked_scenario(scenario, rules)
    found = suggest(Document({**request, "scenario": within}), ruleset=rules)
    items = found["items"]
    if output:
        numbered = [
            output.parent / f"{output.stem}-{n}{output.suffix}" for n in range(1, count + 1)
        ]
        paths = numbered if count > 1 else [output]
        pairs = zip(paths, items, strict=False)
        write_files({path: _content(path, item, found) for path, item in pairs}, overwrite, as_json)
    elif as_json:
        print_json(found)
    else:
        for line in "---\n".join(_as_text(item, found) for item in items).splitlines():
            say(line)


def _content(path: Path, item: Suggestion, found: Suggestions) -> bytes:
    if path.suffix.lower() == ".csv":
        return write_force(item["force"])
    if path.suffix.lower() == ".json":
        return document_content(path, item["force"])
    return _as_text(item, found).encode()


def _as_text(item: Suggestion, found: Suggestions) -> str:
    """A force's file, with a unit to a line."""
    heading = {key: value for key, value in item["force"].items() if key != "units"}
    points, seed = item["points"], json.dumps(found["seed"])
    return (
        f"# {points['total']} of {points['limit']} points, from the seed {seed}\n"
        + as_yaml(heading, flow=False)
        + "units:\n"
        + "".join(f"  - {as_yaml(entry, flow=True)}" for entry in item["force"]["units"])
    )
