"""A force that a player brings, and what stays of the side's own."""

from collections.abc import Mapping
from functools import cache
from typing import Any

from riotact.data.rulesets import RulesetData
from riotact.data.scenarios import ResolvedScenario, SideData
from riotact.data.units import UnitEntry
from riotact.engine.budget import spend
from riotact.engine.plain import Json, listed
from riotact.scenarios.checks.force import Muster, Recruit, check_force
from riotact.scenarios.findings import Findings, ValidationContext
from riotact.scenarios.forces import give_ids


def find_side(
    scenario: ResolvedScenario, name: str | None, role: str | None, context: ValidationContext
) -> SideData | None:
    """The side of a resolved scenario that has this id, or else the only one with this role."""
    sides = {side["id"]: side for side in scenario["sides"]}
    fitting = [side for side in sides.values() if side["role"] == (name or role)]
    if name in sides:
        return sides[name]
    if len(fitting) == 1:
        return fitting[0]
    if name is None:
        choices = listed([repr(each) for each in sides], "or")
        context.error(
            "missing_field", f"Say which 'side' of {scenario['name']} it is for: {choices}."
        )
    context.known("side", name, sides)
    return None


def check_brought(
    force: Json,
    context: ValidationContext,
    own: tuple[Json, ValidationContext],
    side: Mapping[str, Any],
    scenario: Mapping[str, Any],
    ruleset: RulesetData,
) -> Muster:
    """It takes the place of the side's `own` force, apart from the units that are kept."""
    # The rest of its own force is not fielded, so those faults do not count.
    aside = Findings().at(own[1].document)
    recruits = check_force(own[0], aside, side.get("role"), None, ruleset).recruits
    units = [recruit.unit for recruit in recruits]
    give_ids(side["id"], units, {unit["id"] for unit in units if "id" in unit})
    names = {unit["id"] for unit in kept_units(units, scenario)}
    kept = [
        Recruit({**each.unit, "keep": True}, context.findings.at(each.context.document))
        for each in recruits
        if each.unit["id"] in names
    ]

    muster = check_force(force, context, side.get("role"), side.get("points"), ruleset, kept)
    bar_to = cache(lambda name: unoffered(name, ruleset, scenario, side, units))
    for recruit in muster.recruits[len(kept) :]:
        if bar := bar_to(recruit.unit.get("type", "")):
            (recruit.context / "type").error(*bar)
        recruit.unit.pop("keep", None)  # it would let the unit start outside the set-up area
        if recruit.unit.get("id") in names:
            name = recruit.unit.pop("id")
            message = f"The scenario keeps its own {name}. Leave this unit out, or change its id."
            (recruit.context / "id").error("kept_unit", message)
    fielded = {recruit.unit.get("type") for recruit in muster.recruits}
    for types in scoring_types(scenario, side["id"]):
        if fielded.isdisjoint(types):
            message = f"An objective of {side['id']} counts only {listed(types, 'or')}"
            context.error("missing_unit", f"{message}, and this force has none.")
    return muster


def unoffered(
    name: str,
    ruleset: RulesetData,
    scenario: Mapping[str, Any],
    side: Mapping[str, Any],
    own: list[UnitEntry],
) -> tuple[str, str] | None:
    """The code and message for a situational type that the scenario does not offer. It offers those
    of the side's `own` units that a brought force replaces. An `allowed` list speaks for itself."""
    unit_type = ruleset["units"].get(name)
    if not (unit_type and unit_type.get("situational")) or "allowed" in side:
        return None
    kept = {unit["id"] for unit in kept_units(own, scenario)}
    if any(unit.get("type") == name and unit["id"] not in kept for unit in own):
        return None
    return "not_allowed", f"{name} is for special situations, and this scenario does not offer it."


def kept_units(units: list[UnitEntry], scenario: Mapping[str, Any]) -> list[UnitEntry]:
    """Those marked `keep` or named by an objective, and the vehicles that they start in."""
    spend(len(units) // 2)
    named = {objective.get("unit") for objective in _objectives(scenario)}
    named |= {unit["id"] for unit in units if unit.get("keep")}
    named |= {unit.get("aboard") for unit in units if unit["id"] in named}
    return [unit for unit in units if unit["id"] in named]


def scoring_types(scenario: Mapping[str, Any], side_id: str) -> list[list[str]]:
    """For each of a side's objectives that only some of its unit types can meet, those types."""
    return [
        types
        for objective in _objectives(scenario)
        if objective.get("side") == side_id and objective.get("kind") in ("exit", "enter", "hold")
        if (types := [name for name in objective.get("units", []) if name])
    ]


def _objectives(scenario: Mapping[str, Any]) -> list[Json]:
    parts = filter(None, [scenario, *scenario.get("days", [])])
    objectives = [each for part in parts for each in part.get("objectives", []) if each]
    spend(len(objectives))
    return objectives
