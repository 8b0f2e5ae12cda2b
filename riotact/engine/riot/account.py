"""A riot as plain data: its state, its result, and a checksum of the two."""

from hashlib import sha256
from typing import Final

from mypy_extensions import i64

from riotact.data.riots import ENDINGS, STAGES, Cluster, RiotResult, RiotState
from riotact.engine.budget import spend
from riotact.engine.riot.orders import choices_now
from riotact.engine.riot.sequence import awaited
from riotact.engine.riot.skirmish import is_gone
from riotact.engine.riot.stages import hexes
from riotact.engine.riot.state import NEVER, Riot
from riotact.engine.riot.tables import NO_RESULT, NUMERALS, OVER, RESULTS

_ENDED: Final = ["The crowd went home", "The crowd dispersed", "The last cluster was gone"]


def clock(seconds: i64) -> str:
    """Minutes and seconds since the crowd gathered."""
    return f"{seconds // 60}:{str(seconds % 60).zfill(2)}"


def dump(riot: Riot) -> RiotState:
    situation = riot.situation
    state: RiotState = {
        "stage": STAGES[riot.stage],
        "seconds": riot.seconds,
        "awaiting": [] if riot.stage == OVER else [awaited(riot)],
        "guards": situation.guards,
        "mounted": situation.mounted,
        "ordered_to_disperse": situation.ordered,
        "attacked": situation.attacked,
        "agitators": situation.agitators,
        "inciting": situation.inciting,
        "distance": riot.distance,
        "threat_level": riot.threat,
        "clusters": [] if riot.line_at == NEVER else _clusters(riot),
    }
    if riot.tries_left:
        state["directing"] = {
            "tries": riot.tries_left,
            "clusters": [cluster + 1 for cluster in riot.untried],
            "results": choices_now(riot),
        }
    return state


def _clusters(riot: Riot) -> list[Cluster]:
    clusters: list[Cluster] = []
    for result in riot.results:
        name = None if result == NO_RESULT else RESULTS[result]
        clusters.append({"number": len(clusters) + 1, "result": name, "gone": is_gone(result)})
    return clusters


def result_of(riot: Riot) -> RiotResult | None:
    if riot.stage != OVER:
        return None
    lined_up = riot.line_at != NEVER
    return {
        "ending": ENDINGS[riot.ending],
        "seconds": riot.seconds,
        "riot_at": None if riot.riot_at == NEVER else riot.riot_at,
        "line_at": riot.line_at if lined_up else None,
        "line_distance": riot.distance if lined_up else None,
        "highest_threat_level": riot.highest_threat,
        "firearms": riot.firearms,
        "text": _story(riot),
    }


def _story(riot: Riot) -> str:
    ended = f"{_ENDED[riot.ending]} at {clock(riot.seconds)}"
    if riot.riot_at == NEVER:
        return f"{ended} without a riot."
    began = f"A riot began at {clock(riot.riot_at)}"
    if riot.line_at == NEVER:
        return f"{began}, but no line formed. {ended}."
    return (
        f"{began}, and the line formed at {clock(riot.line_at)}, {hexes(riot.distance)} from the "
        f"troops. It reached threat level {NUMERALS[riot.highest_threat - 1]}"
        f"{', and firearms were used' if riot.firearms else ''}. {ended}."
    )


def digest(riot: Riot) -> str:
    """Stored records depend on every detail."""
    spend(5 + len(riot.results) // 5)
    facts: list[int] = [riot.dice.used, riot.stage, riot.seconds, riot.distance, riot.threat]
    facts += [riot.riot_at, riot.line_at, riot.highest_threat, int(riot.firearms), riot.ending]
    for result in riot.results:
        facts.append(result)
    return "sha256:" + sha256(",".join([str(fact) for fact in facts]).encode()).hexdigest()
