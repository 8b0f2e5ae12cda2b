"""`riotact ruleset`."""

from pathlib import Path
from typing import Annotated, cast

import typer

from riotact.cli.options import AsJson, NewFile, opened
from riotact.cli.schema import with_schema
from riotact.cli.terminal import stop
from riotact.cli.writing import Overwrite, write_files, write_out
from riotact.data.rulesets import RulesetData
from riotact.scenarios.authoring.starters import extension, whole_ruleset
from riotact.scenarios.catalogue import LIBRARY
from riotact.scenarios.unit_tables import write_unit_types
from riotact.scenarios.validation import validate_ruleset
from riotact.scenarios.writer import as_yaml
from riotact.sources import open_table_or_source


def ruleset(
    file: NewFile = None,
    extend: Annotated[
        bool, typer.Option("--extend", help="A short one that inherits all that you leave out.")
    ] = False,
    to_csv: Annotated[
        bool,
        typer.Option("--csv", help="Its unit types as CSV: alone, or with --extend beside FILE."),
    ] = False,
    source: Annotated[
        str, typer.Option("--from", metavar="RULESET", help="A library id, or a file.")
    ] = "standard",
    overwrite: Overwrite = False,
    as_json: AsJson = False,
) -> None:
    """Write out the standard ruleset to edit, with its comments."""
    with opened(source, lambda: open_table_or_source(source)) as document:
        rules = cast(RulesetData, validate_ruleset(document).accepted())
    entry = LIBRARY.find("ruleset", source) if isinstance(document.data, str) else None
    units = write_unit_types(rules)

    if not extend and (to_csv or (file and file.suffix.lower() == ".csv")):
        return write_files({file: units}, overwrite, as_json) if file else write_out(units)
    if to_csv and file is None:
        stop("riotact ruleset", "--extend with --csv writes two files, so give a FILE.")
    beside = {file.parent / f"{file.stem}-units.csv": units} if file and to_csv else {}
    if extend:
        base = entry.reference if entry else _seen_from(file, Path(source))
        text = extension(base, next((path.name for path in beside), None))
    else:
        text = whole_ruleset(entry) if entry else as_yaml(rules)
    if file is None:
        return write_out(text.encode())
    return write_files(with_schema(file, text, "ruleset") | beside, overwrite, as_json)


def _seen_from(file: Path | None, base: Path) -> str:
    """A file names another relative to itself."""
    if base.suffix.lower() == ".csv":
        stop(base, "A table cannot be extended. Name it as a ruleset's 'units_csv'.")
    if file and file.resolve() == base.resolve():
        stop(file, "A ruleset cannot extend itself.")
    folder, whole = (file.parent if file else Path()).resolve(), base.resolve()
    return (whole.relative_to(folder) if whole.is_relative_to(folder) else whole).as_posix()
