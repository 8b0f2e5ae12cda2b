"""Scenarios and rulesets that a saved game could not tell apart, since it knows them by name."""

from collections.abc import Iterable

from riotact.data.scenarios import ResolvedMap, ResolvedScenario

_ON_A_COUNTER = ("name", "art", "size", "fire", "shock", "morale", "movement")


def namesakes(scenarios: Iterable[ResolvedScenario]) -> list[str]:
    """A warning for each name that resolved scenarios share between things that look different."""
    maps: dict[str, ResolvedMap] = {}
    counters: dict[tuple[str, str], list[object]] = {}
    clashes = []
    for scenario in scenarios:
        name, ruleset = scenario["name"], scenario["ruleset"]
        if maps.setdefault(name, scenario["map"]) != scenario["map"]:
            clashes.append(("scenarios", name, "map"))
        for type_id, unit_type in ruleset["units"].items():
            face = [unit_type.get(key) for key in _ON_A_COUNTER]
            if counters.setdefault((ruleset["name"], type_id), face) != face:
                clashes.append(("rulesets", ruleset["name"], "counters"))
    return [
        f"Two {kind} are named '{name}'. A save or log that riotact writes for either will show "
        f"the first one's {part}. Give one another name."
        for kind, name, part in dict.fromkeys(clashes)
    ]
