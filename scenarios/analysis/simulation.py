"""Simulations. Each game has its own seed, so the counts do not depend on how the work is split."""

import secrets

from marshmallow import fields

from engine.bots.catalogue import DEFAULT_BOT
from engine.bots.series import MEASURES, is_compiled, play_series
from engine.plain import Json
from engine.victory import GRADES
from scenarios import limits
from scenarios.analysis import riot_simulation
from scenarios.analysis.statistics import CONFIDENCE, distribution, proportion
from scenarios.catalogue import LIBRARY, Catalogue
from scenarios.findings import Findings
from scenarios.reader import Document
from scenarios.schemas.fields import IdOr, Strict, Text, Whole
from scenarios.schemas.record import bots_by_side, doctrines_by_side
from scenarios.schemas.riot import RiotSchema
from scenarios.schemas.scenario import ScenarioSchema
from scenarios.validation import check_seats, playable, resolve


class SimulationSchema(Strict):
    scenario = IdOr(ScenarioSchema, metadata={"description": "Required, unless there is a `riot`."})
    riot = fields.Nested(
        RiotSchema, metadata={"description": "Its orders are given in each riot, if legal there."}
    )
    games = Whole(1, limits.GAMES, load_default=1_000)
    seed = Text(900, metadata={"description": "Any text. If absent, one is drawn and reported."})
    bots = bots_by_side()
    doctrines = doctrines_by_side()


def plan(
    document: Document, catalogue: Catalogue = LIBRARY, ruleset: Document | None = None
) -> Json:
    """A request, checked and made self-contained. Raises InvalidDocument."""
    if field := riot_simulation.riot_field(document):
        return riot_simulation.plan(
            document, field, SimulationSchema(only=["games", "seed"]), catalogue, ruleset
        )
    spot = Findings().at(document)
    request = spot.load(SimulationSchema())
    if "scenario" in request:
        request["scenario"] = resolve(spot / "scenario", catalogue, ruleset, {})
    else:
        (spot / "scenario").error("missing_field", "'scenario' is required.")
    check_seats(request, spot)
    spot.findings.raise_errors()
    named = request.get("bots", {})
    bots = {side["id"]: named.get(side["id"], DEFAULT_BOT) for side in request["scenario"]["sides"]}
    return {"seed": secrets.token_hex(4), **request, "bots": bots}


def play(plan: Json, start: int, stop: int) -> Json:
    """A tally of the games from `start` up to `stop`."""
    if "riot" in plan:
        return riot_simulation.play(plan, start, stop)
    scenario = playable(plan["scenario"])
    return play_series(scenario, plan["bots"], plan["seed"], start, stop, plan.get("doctrines"))


def merge(one: Json, other: Json) -> Json:
    """A tally is counts, however deeply nested."""
    merged = dict(one)
    for key, value in other.items():
        if key not in merged:
            merged[key] = value
        else:
            merged[key] = (
                merge(merged[key], value) if isinstance(value, dict) else merged[key] + value
            )
    return merged


def report(plan: Json, tally: Json, seconds: float) -> Json:
    if "riot" in plan:
        return riot_simulation.report(plan, tally, seconds)
    games = tally["games"]
    sides = {side["id"]: tally["sides"][side["id"]] for side in plan["scenario"]["sides"]}
    grades = {
        side: {
            grade: counts["grades"].get(str(rank), 0) for rank, grade in enumerate(GRADES) if rank
        }
        for side, counts in sides.items()
    }
    wins = {side: sum(by_grade.values()) for side, by_grade in grades.items()}
    draws = games - sum(wins.values())
    return {
        "scenario": plan["scenario"].get("id", plan["scenario"]["name"]),
        "seed": plan["seed"],
        "bots": plan["bots"],
        "games": games,
        "wins": wins,
        "draws": draws,
        "orders": tally["orders"],
        "seconds": round(seconds, 3),
        "engine": "compiled" if is_compiled() else "interpreted",
        "intervals": {
            "confidence": CONFIDENCE,
            "wins": {side: proportion(count, games) for side, count in wins.items()},
            "draws": proportion(draws, games),
        },
        "distributions": {
            "grades": grades,
            "turns": distribution(tally["turns"]),
            **{
                measure: {side: distribution(counts[measure]) for side, counts in sides.items()}
                for measure in MEASURES
            },
        },
    }
