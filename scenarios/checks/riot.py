"""Riots: whether one makes sense, and the resolved riot that is played."""

from typing import cast

from riotact.data.riots import RiotRecord
from riotact.engine.plain import Json, counted
from riotact.engine.riot.dice import D10, D100
from riotact.engine.riot.situation import FOR_EVER, Situation, situation_of
from riotact.engine.riot.tables import ADVANCE, CROWD, NUMERALS, RESULTS, RIOT, TOP_THREAT
from riotact.scenarios.catalogue import Catalogue
from riotact.scenarios.checks.ruleset import resolve_ruleset
from riotact.scenarios.findings import Findings, ValidationContext
from riotact.scenarios.kinds import raise_errors_as
from riotact.scenarios.reader import Document
from riotact.scenarios.schemas.riot import RiotSchema
from riotact.scenarios.schemas.riot_tables import dead_end

_SCHEMA = RiotSchema()


def resolve_riot(
    document: Document, catalogue: Catalogue, ruleset: Document | None = None
) -> RiotRecord:
    """With its `tables` and `clusters` filled in. Raises InvalidDocument."""
    context = Findings().at(document)
    riot = check_riot(context, catalogue, ruleset)
    raise_errors_as(context, "riot")
    assert riot
    return riot


def check_riot(
    context: ValidationContext, catalogue: Catalogue, ruleset: Document | None
) -> RiotRecord | None:
    """The resolved riot, or None if its faults leave nothing to resolve."""
    before = len(context.findings.errors)
    loaded = context.load(_SCHEMA)
    _pin_tables(loaded, context, catalogue, ruleset)
    causes = loaded.get("tables", {}).get("crowd_stage", {}).get("causes")
    if causes is not None:
        (context / "cause").known("cause", loaded.get("cause"), causes)
    if len(context.findings.errors) > before:
        return None

    riot = cast(RiotRecord, loaded)
    _count_clusters(riot, context)
    fault = endlessness(situation_of(riot))
    if fault:
        field, message = fault
        tables = "tables" if (context / "tables").document.data else "ruleset"
        (context / (field or tables)).error("never_ends", message)
    return riot


def _pin_tables(
    riot: Json, context: ValidationContext, catalogue: Catalogue, swap: Document | None
) -> None:
    """A riot keeps only its own part of a ruleset, and the id if there is one."""
    named = riot.pop("ruleset", None)
    if swap is not None:
        named, rules = swap.data, resolve_ruleset(swap.data, context.findings.at(swap), catalogue)
    elif (context / "tables").document.data is not None:
        riot.setdefault("tables", {})
        if isinstance(named, str):
            riot["ruleset"] = named
        return
    else:
        named = "standard" if named is None else named
        rules = resolve_ruleset(named, context / "ruleset", catalogue)
    if rules is not None:
        riot["tables"] = rules["riot"]
        if isinstance(named, str):
            riot["ruleset"] = rules["id"]


def _count_clusters(riot: RiotRecord, context: ValidationContext) -> None:
    line = riot["tables"]["skirmish_line"]
    most = max(1, riot["crowd"] // line["cluster_size"])
    riot.setdefault("clusters", min(most, line["default_clusters"]))
    if riot["clusters"] > most:
        message = f"A crowd of {riot['crowd']:,} makes only {counted(most, 'cluster')}"
        (context / "clusters").warn("too_many", f"{message} of {line['cluster_size']}.")


def endlessness(situation: Situation) -> tuple[str, str] | None:
    """Why a riot could go on for ever: the field to blame (none for the tables), and a message."""
    table, modifier = situation.tables.riot_stage, situation.riot_modifiers.total
    next_stages = {table.read(roll + modifier) for roll in range(D100)}
    first, chance = situation.first_stage, situation.chance.total
    gathers = first == CROWD or (first == RIOT and CROWD in next_stages)
    if gathers and situation.stays == FOR_EVER:
        remedy = "so this would never end. Give the 'minutes' that the crowd stays."
        if chance < 0:
            return "minutes", f"With a chance of {chance} the crowd never riots, {remedy}"
        if ADVANCE not in next_stages:
            return "minutes", f"At {modifier:+} on its roll the riot never advances, {remedy}"
    if next_stages == {RIOT} and (first == RIOT or (gathers and chance >= 0)):
        return "", f"At {modifier:+} every roll keeps the riot stage going, so it would never end."

    for applying in {situation.conditions(left) for left in range(1, situation.clusters + 1)}:
        level = dead_end([_possible(situation, n + 1, applying) for n in range(TOP_THREAT)])
        if level is not None:
            return "", (
                f"At threat level {NUMERALS[level - 1]} this riot would never end: with its "
                "modifiers, no roll leads to disperse, leave or rout."
            )
    return None


def _possible(situation: Situation, threat: int, applying: int) -> set[str]:
    table = situation.tables.clusters
    unmodified = {table.result(threat, roll, 0) for roll in range(table.unmodified_below)}
    totals = {
        total
        for modifier in {table.modifier(applying, roll) for roll in range(D10)}
        for total in range(table.unmodified_below + modifier, D100 + modifier)
    }
    return {RESULTS[each] for each in unmodified | set(map(table.columns[threat - 1].read, totals))}
