"""`riotact export`."""

from pathlib import Path
from typing import Annotated

import typer

from riotact.commands.options import AsJson, RulesetFile, swapped_ruleset
from riotact.functions import write_as
from riotact.sources import open_source
from riotact.terminal import blaming, err, print_json, progress_bar, say
from scenarios.validation import resolve_scenario


def export(
    scenarios: Annotated[
        list[str], typer.Argument(metavar="SCENARIO...", help="Library ids, or files.")
    ],
    output: Annotated[
        Path, typer.Option("--output", "-o", envvar="RIOTACT_OUTPUT", help="The file to write.")
    ],
    to: Annotated[
        str | None,
        typer.Option(
            envvar="RIOTACT_TO", help="vassal, png or svg. By the file's suffix, if absent."
        ),
    ] = None,
    ruleset: RulesetFile = None,
    as_json: AsJson = False,
) -> None:
    """Write scenarios as a VASSAL module, or one as a picture."""
    from exporters.formats import FORMATS  # slow to load

    by_suffix = {each.suffix: name for name, each in FORMATS.items()}
    to = (to or by_suffix.get(output.suffix.lower(), "vassal")).lower()
    rules = swapped_ruleset(ruleset)
    resolved = []
    for name in scenarios:
        with blaming(name):
            resolved.append(resolve_scenario(open_source(name), ruleset=rules))
    with blaming("riotact export"), progress_bar("Drawing", None):
        content = write_as(to, resolved)
    try:
        output.write_bytes(content)
    except OSError as error:
        say(f"{output}: error: The file cannot be written: {error.strerror}.", "red", err)
        raise typer.Exit(1) from None
    if as_json:
        print_json({"file": str(output), "to": to, "bytes": len(content)})
    else:
        say(f"Wrote {output} ({len(content) / 1000:,.0f} kB).")
