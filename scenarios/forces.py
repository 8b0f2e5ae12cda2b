"""Forces: their units one by one, and what they cost (rules 2.5 and 2.6)."""

from collections import Counter
from collections.abc import Iterable
from zlib import crc32

from engine.plain import Json

_STRIDE = 37  # between the numbers of hidden units that are alike


def tally(entries: Iterable[Json]) -> Counter[str]:
    """How many of each unit type and each item of equipment."""
    counts: Counter[str] = Counter()
    for entry in entries:
        for name in [entry.get("type"), *entry.get("equipment", [])]:
            if name is not None:
                counts[name] += entry.get("count", 1)
    return counts


def price(entries: Iterable[Json], ruleset: Json, limit: int | None) -> Json:
    """What the ruleset does not know costs nothing here: it is a fault of its own."""
    goods = {**ruleset.get("equipment", {}), **ruleset["units"]}
    items = [
        {
            "type": name,
            "name": goods[name]["name"],
            "count": count,
            "each": goods[name]["points"],
            "points": count * goods[name]["points"],
        }
        for name, count in tally(entries).items()
        if name in goods
    ]
    return {"total": sum(item["points"] for item in items), "limit": limit, "items": items}


def packages(ruleset: Json) -> list[Json]:
    return [
        {
            "id": name,
            "name": package["name"],
            "role": package["role"],
            "points": price(package["units"], ruleset, None)["total"],
            "units": package["units"],
        }
        for name, package in ruleset.get("packages", {}).items()
    ]


def one_by_one(entry: Json) -> list[Json]:
    """An entry with a count, as that many units."""
    count = entry.get("count", 1)
    unit = {key: value for key, value in entry.items() if key != "count"}
    if "id" in entry and count > 1:
        return [{**unit, "id": f"{entry['id'][:58]}-{n}"} for n in range(1, count + 1)]
    return [dict(unit) for _ in range(count)]


def give_ids(side_id: str, units: list[Json], taken: set[str]) -> None:
    """A unit without one is numbered by its place among those in view. A hidden one has a large
    number drawn from its own entry, so that neither tells how many are hidden."""
    in_view = [unit for unit in units if not unit.get("hidden")]
    numbered = list(enumerate(in_view, 1))
    numbered += [(_drawn_number(unit), unit) for unit in units if unit.get("hidden")]
    for number, unit in numbered:
        while "id" not in unit:
            name = f"{side_id[:58]}-{number}"
            number += _STRIDE if unit.get("hidden") else 1
            if name not in taken:
                taken.add(name)
                unit["id"] = name


def _drawn_number(unit: Json) -> int:
    return 100 + crc32(f"{unit.get('type')} {unit.get('at')}".encode()) % 900
