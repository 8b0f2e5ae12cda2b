"""Commented documents for a designer to start from."""

import re
from importlib.resources import files

from riotact.scenarios.catalogue import LIBRARY, Entry
from riotact.scenarios.reader import read
from riotact.scenarios.writer import as_yaml

# A top-level key and all that is under it, less the comments that lead to the next.
_SECTION = re.compile(r"^(\w+):.*\n(?:\n*[ \t].*\n)*", re.MULTILINE)


def starter(name: str) -> str:
    """`scenario`, `campaign`, or `ruleset` for one that extends another."""
    return _library_text("starters", name)


def extension(base: str, units_file: str | None) -> str:
    """A ruleset that extends `base` and as yet changes nothing."""
    text = starter("ruleset").replace("extends: standard\n", as_yaml({"extends": base}, flow=False))
    if units_file is None:
        return text
    return text.replace("# units_csv: units.csv\n", as_yaml({"units_csv": units_file}, flow=False))


def whole_ruleset(entry: Entry) -> str:
    """A library ruleset in full. One that extends another gets that one's comments."""
    text = _library_text("rulesets", entry.reference)
    extended = read(text).data.get("extends")
    base = extended and LIBRARY.find("ruleset", extended)
    if not base:
        return text
    wanted = entry.document

    def current(section: re.Match[str]) -> str:
        key = section[1]
        if wanted.get(key) == base.document.get(key):
            return section[0]
        if key not in wanted:
            return ""
        return as_yaml({key: wanted[key]}, None if isinstance(wanted[key], dict | list) else False)

    added = {key: value for key, value in wanted.items() if key not in base.document}
    return _SECTION.sub(current, whole_ruleset(base)) + (
        as_yaml(added, flow=False) if added else ""
    )


def _library_text(folder: str, name: str) -> str:
    return (files("riotact.scenarios") / "library" / folder / f"{name}.yaml").read_text("utf-8")
