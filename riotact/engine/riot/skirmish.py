"""The skirmish line (section 24): a period's rolls, the agitators' tries, and their outcome."""

from typing import Final

from mypy_extensions import i64

from riotact.engine.model.tables import Modifier, Modifiers
from riotact.engine.plain import counted
from riotact.engine.riot.dice import D10, D100
from riotact.engine.riot.stages import working
from riotact.engine.riot.state import DISPERSED, MELTED_AWAY, Riot
from riotact.engine.riot.tables import (
    CALM,
    DEEDS,
    DISPERSE,
    ESCALATE,
    FIREARMS,
    LEAVE,
    NO_RESULT,
    NUMERALS,
    RESULTS,
    ROUT,
    can_be_directed,
    moved_threat,
)

_REASONS: Final = ["agitators inciting", "attacked by the authorities", "losses", "outnumbered"]


def is_gone(result: i64) -> bool:
    return result == LEAVE or result == ROUT


def roll_period(riot: Riot) -> None:
    """The period stays open if an agitator has a cluster to try."""
    table, results = riot.tables.clusters, riot.results
    applying = riot.situation.conditions(riot.clusters_left)
    period_roll = riot.roll(D10, "24.2", "the period")
    modifier = table.modifier(applying, period_roll)
    itemised = _report_period(riot, applying, period_roll) if riot.narrating else None
    untried: list[int] = []
    disperses = False
    for cluster in range(len(results)):
        if is_gone(results[cluster]):
            continue
        roll = riot.roll(D100, "24.2", f"cluster {cluster + 1}" if riot.narrating else "")
        result = table.result(riot.threat, roll, modifier)
        results[cluster] = result
        if can_be_directed(result):
            untried.append(cluster)
        elif is_gone(result):
            riot.clusters_left -= 1
        elif result == DISPERSE:
            disperses = True
        elif result == FIREARMS:
            riot.firearms = True
        if itemised is not None:
            _report_cluster(riot, cluster, roll, itemised)

    if disperses:
        _pass_period(riot)
        riot.end(DISPERSED, "24.4", "The crowd disperses, and the riot ends.")
    elif untried and riot.situation.agitators:
        riot.untried, riot.tries_left = untried, riot.situation.agitators
    else:
        close_period(riot)


def _report_period(riot: Riot, applying: i64, roll: i64) -> Modifiers:
    modifiers = Modifiers(True)
    for condition, reason in enumerate(_REASONS):
        if applying >> condition & 1:
            modifiers.add(Modifier("24.3", reason, riot.tables.clusters.part(condition, roll)))
    riot.report(
        "period",
        "24.2",
        f"A period begins at threat level {NUMERALS[riot.threat - 1]} with "
        f"{counted(riot.clusters_left, 'cluster')}, and its roll is {roll}.",
        {"roll": roll, "modifiers": modifiers.to_json(), "threat_level": riot.threat},
    )
    return modifiers


def _report_cluster(riot: Riot, cluster: i64, roll: i64, modifiers: Modifiers) -> None:
    name = RESULTS[riot.results[cluster]]
    shown = modifiers.describe(roll)
    if roll < riot.tables.clusters.unmodified_below and modifiers.items:
        modifiers, shown = Modifiers(True), f"{roll}, which is never modified"
    riot.report(
        "cluster",
        "24.2",
        f"Cluster {cluster + 1} rolls {shown}: it {DEEDS[name]}.",
        {"cluster": cluster + 1, **working(roll, modifiers, name)},
    )


def direct(riot: Riot, cluster: i64, wish: i64) -> None:
    """One agitator's try at an untried cluster. NO_RESULT wishes for the most violent."""
    if wish == NO_RESULT:
        wish = riot.tables.clusters.choices[riot.threat - 1][-1]
    purpose = f"the agitator at cluster {cluster + 1}" if riot.narrating else ""
    roll = riot.roll(D10, "24.5", purpose)
    heeded = roll < riot.situation.skill
    if riot.narrating:
        _report_try(riot, cluster, wish, roll, heeded)
    if heeded:
        riot.results[cluster] = wish
    riot.untried.remove(cluster)
    riot.tries_left -= 1
    if not (riot.tries_left and riot.untried):
        close_period(riot)


def _report_try(riot: Riot, cluster: i64, wish: i64, roll: i64, heeded: bool) -> None:
    rolled, skill = riot.results[cluster], riot.situation.skill
    name = RESULTS[wish if heeded else rolled]
    riot.report(
        "direction",
        "24.5",
        f"An agitator of skill {skill} rolls {roll} and is {'heeded' if heeded else 'ignored'}: "
        f"cluster {cluster + 1} {'still' if name == RESULTS[rolled] else 'now'} {DEEDS[name]}.",
        {"cluster": cluster + 1, "roll": roll, "heeded": heeded, "outcome": name},
    )


def close_period(riot: Riot) -> None:
    riot.tries_left = 0
    _pass_period(riot)
    if riot.clusters_left == 0:
        riot.end(MELTED_AWAY, "24.4", "The last cluster is gone, and the riot ends.")
        return
    rises: i64 = 0
    falls: i64 = 0
    for result in riot.results:
        if result == ESCALATE:
            rises += 1
        elif result == CALM:
            falls += 1
    threat = moved_threat(riot.threat, rises, falls)
    if riot.narrating and (rises or falls):
        move = "stays at" if threat == riot.threat else "rises to" if rises > falls else "falls to"
        riot.report(
            "threat_level",
            "24.4",
            f"With {counted(rises, 'cluster')} for more violence and {falls} for calm, the threat "
            f"level {move} {NUMERALS[threat - 1]}.",
            {"threat_level": threat},
        )
    riot.threat = threat
    riot.highest_threat = max(riot.highest_threat, threat)


def _pass_period(riot: Riot) -> None:
    riot.seconds += riot.tables.period_phases * riot.tables.phase_seconds
