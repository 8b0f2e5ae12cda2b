"""The rulebook's numbers, and its tables as the standard ruleset has them."""

import re
from pathlib import Path

from riotact.scenarios.catalogue import LIBRARY

TEXT = (Path(__file__).parents[2] / "docs" / "rules.md").read_text(encoding="utf-8")
RULES = re.findall(r"^### (\d+\.\d+) .+ \((?:designer's|ours|both)\)$", TEXT, re.MULTILINE)
STANDARD = LIBRARY.find("ruleset", "standard").document


def _table(headings, rows):
    lines = [f"| {' | '.join(map(str, row))} |" for row in [headings, *rows]]
    return "\n".join([lines[0], "|" + "---|" * len(headings), *lines[1:]])


def combat_table(combat):
    table = STANDARD[combat]["table"]
    rolls = list(table["rolls"])
    labels = [f"{rolls[0]} or less", *rolls[1:-1], f"{rolls[-1]} or more"]
    rows = [
        [label, *[cell.replace("none", "-") for cell in table["rolls"][roll]]]
        for label, roll in zip(labels, rolls, strict=True)
    ]
    return _table(["Roll", *table["strengths"]], rows)


def unit_table():
    factors = ["size", "fire", "shock", "morale", "movement", "stacking", "losses"]
    rows = [
        [f"`{name}`", *[unit[key] for key in factors], _weapon(unit), unit.get("gas", "-")]
        for name, unit in STANDARD["units"].items()
    ]
    return _table(["Type", *map(str.title, factors), "Weapon, short/full range", "Gas"], rows)


def _weapon(unit):
    if "weapon" not in unit:
        return "-"
    name = unit["weapon"].replace("_", " ")
    return f"{name}, {unit.get('short_range', unit['range'])}/{unit['range']}"
