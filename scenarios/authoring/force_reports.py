"""Reporting on a force that is being built: its verdict, each limit, and its roster."""

from collections import Counter
from collections.abc import Iterator, Sequence
from typing import Literal, cast

from riotact.data.force_reports import ForceLimit, ForceReport, RosterWave
from riotact.data.rulesets import CompositionData
from riotact.data.scenarios import ForceData
from riotact.data.units import ArrivalData, UnitEntry
from riotact.data.validations import Points
from riotact.engine.budget import spend
from riotact.engine.plain import listed
from riotact.scenarios.authoring.force_settings import BroughtForce, ForceSetting
from riotact.scenarios.checks.force import check_force
from riotact.scenarios.faults import Fault, invalid
from riotact.scenarios.findings import Findings, in_order
from riotact.scenarios.forces import cost, goods_of, price, tally
from riotact.scenarios.kinds import raise_errors_as
from riotact.scenarios.reader import Document
from riotact.scenarios.schemas.force import ForceSchema
from riotact.scenarios.terms import arrival_of, arrivals
from riotact.scenarios.unit_tables import read_force

_FORCE = ForceSchema()
# Faults that a builder can show and mend. With any other, it is no list of this side's units.
_MENDABLE = ("empty_force", "over_points", "composition", "no_carrier", "duplicate_equipment")


def report_on_file(setting: ForceSetting, content: bytes) -> ForceReport:
    """For JSON, YAML or CSV. Raises InvalidDocument, unless it has the shape of a force."""
    table = read_force(content)
    context = Findings().at(table.document)
    force = context.load(_FORCE)
    raise_errors_as(context, "force")
    if not (force.get("units") or force.get("package")):
        raise invalid("empty_force", "The file lists no units.")
    return report(setting, table.document, [*table.warnings, *table.document.warnings])


def report(setting: ForceSetting, document: Document, notes: Sequence[Fault] = ()) -> ForceReport:
    """`notes` are the warnings of reading it."""
    terms, context = setting.terms, Findings().at(document)
    given = context.load(_FORCE)
    muster = check_force(given, context, terms["role"], None, setting.rules)
    chosen = [recruit.unit for recruit in muster.recruits if "type" in recruit.unit]
    for unit in chosen:
        _complete_arrival(setting, unit)
        if isinstance(setting, BroughtForce):
            unit.pop("keep", None)  # only a scenario can say so
    force = cast(ForceData, {key: given[key] for key in ("name", "points") if key in given})
    force["units"] = chosen
    kept: list[UnitEntry] = [{**unit, "keep": True} for unit in terms["kept"]]
    units = kept + chosen

    errors = in_order([each for each in context.findings.errors if each.code not in _MENDABLE])
    readable, warnings = not errors, list(notes)
    points = price(units, setting.rules, terms["limit"])
    if readable:
        verdict = setting.verdict(force)
        errors, points = verdict.errors, cast(Points, verdict.points)
        warnings += verdict.warnings
    limits = list(_limits(setting, units, points))
    for limit in limits:
        limit["met"] |= not errors  # the verdict excuses what only the kept units break
    return {
        "valid": not errors,
        "points": points,
        "errors": [each.to_json() for each in errors],
        "warnings": [each.to_json() for each in warnings],
        "force": force if readable else {},
        "readable": readable,
        "limits": limits,
        "roster": _roster(setting, units) if readable else [],
    }


def _complete_arrival(setting: ForceSetting, unit: UnitEntry) -> None:
    """One that gives only a time comes on where its wave does."""
    arrival, waves = unit.get("arrives", {}), setting.terms["waves"]
    if waves and arrival and arrival.keys() <= {"turn", "day"}:
        wave = setting.wave_for(arrival)
        unit["arrives"] = arrival if wave is None else arrival_of(waves[wave])


def _limit(
    name: str, used: int, bound: int, measure: Literal["point", "unit"], least: bool = False
) -> ForceLimit:
    met = used >= bound if least else used <= bound
    return ForceLimit(name=name, used=used, bound=bound, least=least, measure=measure, met=met)


def _limits(setting: ForceSetting, units: list[UnitEntry], points: Points) -> Iterator[ForceLimit]:
    terms, goods, counts = setting.terms, goods_of(setting.rules), tally(units)
    spending = Counter({item["type"]: item["points"] for item in points["items"]})
    # What it may choose or must have, so that no limit comes or goes as it is edited.
    in_reach = {*terms["prices"], *tally(terms["kept"]), *tally(terms["stock"]["units"])}
    in_reach &= goods.keys()
    in_reach -= {n for n, kind in setting.rules["units"].items() if kind["role"] != terms["role"]}

    def named(ids: list[str]) -> str:
        spend(len(ids))
        return listed([goods[name]["name"] for name in ids if name in in_reach], "or")

    if terms["least_points"]:
        yield _limit("The whole force", points["total"], terms["least_points"], "point", least=True)
    for need in terms["needs"]:
        count = sum(counts[name] for name in need["of"])
        name = f"{named(need['of']) or listed(need['of'], 'or')}, for an objective"
        yield _limit(name, count, need["count"], "unit", least=True)
    for cap in terms["composition"]:
        if (
            (name := named(cap["of"]))
            and "count" in cap
            and not _is_idle(cap, terms["composition"])
        ):
            yield _limit(name, sum(counts[each] for each in cap["of"]), cap["count"], "unit")
        if name and "share" in cap and points["limit"] is not None:
            spent = sum(spending[each] for each in set(cap["of"]))
            yield _limit(name, spent, points["limit"] * cap["share"] // 100, "point")
    hiding, hidden = terms["hiding"], [unit for unit in units if unit.get("hidden")]
    if hiding.get("count"):
        yield _limit("Hidden", len(hidden), hiding["count"], "unit")
    if "points" in hiding and hiding.get("count") != 0:
        yield _limit("Hidden", cost(hidden, setting.rules), hiding["points"], "point")
    yield from _budgets(setting, units)


def _is_idle(cap: CompositionData, caps: list[CompositionData]) -> bool:
    """Whether a tighter count of the same types, or of more, leaves this one nothing to say."""
    return any(
        other.get("count", cap["count"]) < cap["count"] and set(cap["of"]) <= set(other["of"])
        for other in caps
    )


def _budgets(setting: ForceSetting, units: list[UnitEntry]) -> Iterator[ForceLimit]:
    waves, opening = setting.terms["waves"], setting.terms["opening"]
    if not waves:
        return
    spent: Counter[int | None] = Counter()  # by wave, and None for the start
    for unit, arrival in zip(units, arrivals(units), strict=True):
        wave = setting.wave_for(arrival) if arrival and arrival.keys() & {"turn", "day"} else None
        if wave is not None or not arrival or unit.get("keep"):
            spent[wave] += cost([unit], setting.rules)
    if opening is not None:
        yield {**_limit("At the start", spent[None], opening, "point"), "wave": {}}
    for index, each in enumerate(waves):
        budget = _limit(f"Wave {index + 1}", spent[index], each["points"], "point")
        yield {**budget, "wave": arrival_of(each)}


def _roster(setting: ForceSetting, units: list[UnitEntry]) -> list[RosterWave]:
    waves: dict[str, tuple[ArrivalData, dict[str, list[UnitEntry]]]] = {}
    for unit, arrival in zip(units, arrivals(units), strict=True):
        _, lines = waves.setdefault(repr(arrival), (arrival or {}, {}))
        kind = repr([unit.get(key) or None for key in ("type", "equipment", "hidden", "keep")])
        lines.setdefault(kind, []).append(unit)
    return [
        {
            "arrives": arrival,
            "lines": [
                {"units": same, "points": cost(same, setting.rules)} for same in lines.values()
            ],
        }
        for arrival, lines in sorted(
            waves.values(), key=lambda wave: (wave[0].get("day", 0), wave[0].get("turn", 0))
        )
    ]
