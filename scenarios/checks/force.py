"""Forces: role, equipment, points and composition (rules 2.5 to 2.7)."""

from collections.abc import Collection, Sequence
from dataclasses import dataclass

from riotact.data import limits
from riotact.data.rulesets import CompositionData, RulesetData
from riotact.data.units import UnitEntry
from riotact.data.validations import Points
from riotact.engine.budget import spend
from riotact.engine.plain import Json, listed
from riotact.scenarios.checks.parts import all_known, members
from riotact.scenarios.findings import ValidationContext
from riotact.scenarios.forces import cost, one_by_one, price, tally
from riotact.scenarios.terms import has_terms
from riotact.scenarios.unit_names import UnitNames


@dataclass
class Recruit:
    """One unit of a force, and the entry that it came from."""

    unit: UnitEntry  # a faulty one may lack its type
    context: ValidationContext


@dataclass
class Muster:
    recruits: list[Recruit]
    points: Points


def check_force(
    force: Json,
    context: ValidationContext,
    role: str | None,
    limit: int | None,
    ruleset: RulesetData,
    kept: Sequence[Recruit] = (),
) -> Muster:
    """`role` and `limit` are those of its side, if it has one. The units that are `kept` of the
    side's own force join it, and count against its limits."""
    if role and force.get("role", role) != role:
        (context / "role").error(
            "wrong_role", f"This is a {force['role']} force for a {role} side."
        )
    _put_ids_for_names(force, context, ruleset)
    role = role or force.get("role") or role_of_first(force, ruleset)
    listing = _package(force, context, role, ruleset) + check_units(force, context, role, ruleset)
    given = force.get("units") or force.get("package") or (context / "package").is_malformed()
    if not (given or (kept and has_terms(ruleset))):
        (context / "units").error("empty_force", "A force needs a 'package' or some 'units'.")
    listing = [(recruit.unit, recruit.context) for recruit in kept] + listing

    stated = [each for each in (limit, force.get("points")) if each is not None]
    points = price([entry for entry, _ in listing], ruleset, min(stated, default=None))
    total, limit = points["total"], points["limit"]
    if limit is not None and total > limit:
        message = (
            f"The force costs {total} points, which is {total - limit} over its limit of {limit}."
        )
        if kept:
            spent = cost([recruit.unit for recruit in kept], ruleset)
            message += f" That includes {spent} for the units that the scenario keeps."
        context.error("over_points", message)
    check_caps(ruleset.get("composition", []), [entry for entry, _ in listing], points, context)

    count = sum(entry.get("count", 1) for entry, _ in listing)
    if count > limits.UNITS:
        context.error("too_many", f"The force has {count:,} units; the limit is {limits.UNITS:,}.")
        listing = []
    return Muster(
        [Recruit(unit, at) for entry, at in listing for unit in one_by_one(entry)], points
    )


def check_units(
    force: Json, context: ValidationContext, role: str | None, ruleset: RulesetData | Json
) -> list[tuple[UnitEntry, ValidationContext]]:
    """Each entry of `units`, with its place."""
    types, goods = ruleset.get("units", {}), ruleset.get("equipment", {})
    listing = list(members(force, "units", context))
    for entry, at in listing:
        name = entry.get("type")
        known = (at / "type").known("unit type", name, types)
        own_role = (types[name] or {}).get("role") if known else None
        if role and own_role and own_role != role:
            (at / "type").error("wrong_role", f"{name} is a {own_role} unit, in a {role} force.")
        carried = []
        for item, item_at in members(entry, "equipment", at):
            if item in carried:
                item_at.error("duplicate_equipment", f"A unit carries only one {item}.")
            elif item_at.known("equipment", item, goods) and known:
                carriers = (goods[item] or {}).get("carriers", [name])
                if name not in carriers:
                    others = listed([each for each in carriers if each], "or") or "nobody"
                    item_at.error("no_carrier", f"{name} cannot carry {item}: only {others} can.")
            carried.append(item)
    return listing


def check_unique_ids(recruits: list[Recruit]) -> set[str]:
    taken: set[str] = set()
    for recruit in recruits:
        name = recruit.unit.get("id")
        if name in taken:
            (recruit.context / "id").error("duplicate_id", f"Another unit has the id '{name}'.")
        elif name is not None:
            taken.add(name)
    return taken


def role_of_first(force: Json, ruleset: RulesetData) -> str | None:
    if package := ruleset.get("packages", {}).get(force.get("package", "")):
        return package["role"]
    names = UnitNames(ruleset["units"])
    meant = (names.meant_by(entry.get("type", "")) for entry in force.get("units", []) if entry)
    return next((ruleset["units"][ids[0]]["role"] for ids in meant if ids), None)


def _put_ids_for_names(force: Json, context: ValidationContext, ruleset: RulesetData) -> None:
    """Replace each counter's name with its id. A name that fits two is a fault."""
    types, goods = UnitNames(ruleset["units"]), UnitNames(ruleset.get("equipment", {}))

    def id_of(written: str | None, names: UnitNames, index: int, key: str) -> str | None:
        ids = names.meant_by(written) if written else []
        if len(ids) > 1:
            message = f"'{written}' could be {listed(ids[:8], 'or')}. Write its id."
            (context / "units" / index / key).error("ambiguous_name", message)
        return ids[0] if ids else written

    for index, entry in enumerate(force.get("units", [])):
        if entry and "type" in entry:
            entry["type"] = id_of(entry["type"], types, index, "type")
        if entry and "equipment" in entry:
            entry["equipment"] = [id_of(e, goods, index, "equipment") for e in entry["equipment"]]


def _package(
    force: Json, context: ValidationContext, role: str | None, ruleset: RulesetData
) -> list[tuple[UnitEntry, ValidationContext]]:
    name, at = force.get("package"), context / "package"
    if name is None or not at.known("package", name, ruleset.get("packages", {})):
        return []
    package = ruleset["packages"][name]
    if package["role"] != role:
        at.error("wrong_role", f"{name} is a {package['role']} package, in a {role} force.")
    inside = at.findings.at(at.document.referring_to(package))
    return [(entry, inside) for entry in package["units"]]


def check_cap_list(owner: Json, context: ValidationContext, goods: Collection[str]) -> None:
    """The `composition` of a ruleset or of a side."""
    for rule, at in members(owner, "composition", context):
        all_known(rule, "of", at, "unit type", goods)
        if "count" not in rule and "share" not in rule:
            (at / "count").error(
                "missing_field", "A composition limit needs a 'count' or a 'share'."
            )


def check_caps(
    caps: list[CompositionData],
    listing: list[UnitEntry],
    points: Points,
    context: ValidationContext,
) -> None:
    counts = tally(listing)
    spending = {item["type"]: item["points"] for item in points["items"]}
    for rule in caps:
        names = listed(rule["of"], "or")
        count = sum(counts[name] for name in rule["of"])
        if count > rule.get("count", count):
            most = f"at most {rule['count']} of" if rule["count"] else "no"
            context.error("composition", f"A force may have {most} {names}, and this has {count}.")
        spend(2 + len(rule["of"]) // 2)
        spent = sum(spending.get(name, 0) for name in set(rule["of"]))
        if "share" in rule and points["limit"] is not None:
            allowed = points["limit"] * rule["share"] // 100
            if spent > allowed:
                context.error(
                    "composition",
                    f"At most {rule['share']}% of the points limit, which is {allowed}, may go on "
                    f"{names}, and this force spends {spent}.",
                )
