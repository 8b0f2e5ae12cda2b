"""Suggesting forces: legal, varied, and like those that the ruleset and the scenario field."""

import json
import secrets
from collections import Counter

from riotact.engine.plain import Json, listed
from riotact.scenarios.authoring.recruiting import random_force
from riotact.scenarios.catalogue import LIBRARY, Catalogue
from riotact.scenarios.checks.brought_forces import find_side
from riotact.scenarios.faults import Fault, InvalidDocument
from riotact.scenarios.findings import Findings, ValidationContext
from riotact.scenarios.forces import cost, tally
from riotact.scenarios.reader import Document
from riotact.scenarios.resolution import resolve, ruleset_for
from riotact.scenarios.schemas.alternatives import IdOr
from riotact.scenarios.schemas.fields import Choice, Id, Strict, Text, Whole
from riotact.scenarios.schemas.ruleset import RulesetSchema
from riotact.scenarios.schemas.scenario import ScenarioSchema
from riotact.scenarios.schemas.units import ROLES
from riotact.scenarios.validation import Validation, validate_force

MOST_POINTS = 10_000
_DRAWS = 6  # for each force asked for, since some come out alike or do not fit the set-up area


class SuggestionRequestSchema(Strict):
    role = Choice(ROLES, metadata={"description": "Required, unless a `side` is given."})
    points = Whole(
        1, MOST_POINTS, metadata={"description": "The limit. With a scenario, the side's own."}
    )
    scenario = IdOr(ScenarioSchema, metadata={"description": "The forces will be legal in it."})
    side = Id(metadata={"description": "If absent, the scenario's one side with that role."})
    ruleset = IdOr(RulesetSchema, metadata={"description": "Where there is no scenario."})
    seed = Text(1_000, metadata={"description": "It gives the same forces. Drawn, if absent."})
    count = Whole(1, 20, load_default=3, metadata={"description": "Fewer come if few differ."})


def suggest(
    document: Document, catalogue: Catalogue = LIBRARY, ruleset: Document | None = None
) -> Json:
    """The seed, and each force with its points. Raises InvalidDocument."""
    request, context = document.load(SuggestionRequestSchema()), Findings().at(document)
    scenario, side, rules = _setting(request, context, catalogue, ruleset)
    role = side.get("role") or request["role"]
    points = _limit(request, side, rules)
    seed = request.get("seed") or secrets.token_hex(4)
    liking = _liking(rules, role, side)
    purpose = _purpose(request, scenario, side, rules, swapped=ruleset is not None)

    found: dict[str, Json] = {}
    refused: list[Fault] = []
    for draw in range(request["count"] * _DRAWS):
        force = random_force(rules, role, points, f"{seed}/{draw}", scenario, side, liking)
        key = json.dumps(force["units"])
        if key in found or not force["units"]:
            continue
        checked = _checked(force, scenario, side, rules)
        refused = checked.errors or refused
        if checked.valid:
            named = {"name": _name(force, rules), **purpose, **force}
            found[key] = {"force": named, "points": checked.points}
        if len(found) == request["count"]:
            break
    if not found:
        reason = refused[0].message if refused else "They buy no unit that it may field."
        message = f"No {role} force of {points:,} points could be found. {reason}"
        raise InvalidDocument([document.child("points").fault("no_force", message)])
    return {"seed": seed, "items": list(found.values())}


def _setting(
    request: Json, context: ValidationContext, catalogue: Catalogue, swap: Document | None
) -> tuple[Json, Json, Json]:
    """The scenario and the side, which are empty if none is named, and the ruleset."""
    scenario = side = None
    if "scenario" in request:
        if "ruleset" in request:
            (context / "ruleset").error("invalid_value", "A scenario has its own ruleset.")
        scenario = resolve(context / "scenario", catalogue, swap, {})
        rules = scenario and scenario["ruleset"]
        role = request.get("role")
        side = scenario and find_side(scenario, request.get("side"), role, context / "side")
        if side and role not in (None, side["role"]):
            (context / "role").error("wrong_role", f"{side['id']} is a {side['role']} side.")
    else:
        for key in sorted({"role", "points"} - request.keys()):
            (context / key).error("missing_field", f"Give the '{key}', or a 'scenario'.")
        if "side" in request:
            (context / "side").error(
                "missing_field", "A 'side' needs the 'scenario' that it is of."
            )
        rules = ruleset_for({"ruleset": "standard", **request}, context, catalogue, swap)
    context.findings.raise_errors()
    assert rules
    return scenario or {}, side or {}, rules


def _limit(request: Json, side: Json, rules: Json) -> int:
    """A side with no limit gets as much as its own force costs."""
    stated = [each["points"] for each in (request, side) if "points" in each]
    return min(*stated or [cost(side["force"]["units"], rules)], MOST_POINTS)


def _liking(rules: Json, role: str, side: Json) -> dict[str, float] | None:
    """Field guns are legal at a demonstration, and yet nobody would suggest them."""
    packed = tally(entry for each in rules.get("packages", {}).values() for entry in each["units"])
    fielded = tally(side.get("force", {}).get("units", []))
    liking = {
        name: 4.0 if name in fielded else 1.0
        for name, unit in rules["units"].items()
        if unit["role"] == role and unit["movement"]
        if unit["fire"] or unit["shock"] or unit.get("traits")
        if name in packed or name in fielded or name in side.get("allowed", []) or "needs" in unit
    }
    return liking if any("needs" not in rules["units"][name] for name in liking) else None


def _purpose(request: Json, scenario: Json, side: Json, rules: Json, swapped: bool) -> Json:
    """What a force must say to be checked again in the same way, as far as ids can say it."""
    if isinstance(request.get("scenario"), str) and not swapped:
        return {"scenario": scenario["id"], "side": side["id"]}
    return {"ruleset": rules["id"]} if isinstance(request.get("ruleset"), str) else {}


def _checked(force: Json, scenario: Json, side: Json, rules: Json) -> Validation:
    against = {"scenario": scenario, "side": side["id"]} if scenario else {"ruleset": rules}
    return validate_force(Document({**force, **against}))


def _name(force: Json, rules: Json) -> str:
    """After the two types that it spends most on."""
    spent: Counter[str] = Counter()
    for entry in force["units"]:
        unit = rules["units"][entry["type"]]
        spent[unit["name"]] += entry["count"] * unit["points"]
    return listed([name for name, _ in spent.most_common(2)])
