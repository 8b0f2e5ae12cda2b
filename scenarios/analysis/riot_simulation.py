"""Many riots, played. A plan for them has a `riot` where a street one has a `scenario`."""

import secrets
from dataclasses import replace

from marshmallow import Schema

from engine.plain import Json
from engine.riot.series import is_compiled, play_riots
from engine.riot.situation import situation_of
from engine.riot.state import ENDINGS, NOT_ENDED
from scenarios.analysis.statistics import CONFIDENCE, distribution, proportion
from scenarios.catalogue import Catalogue
from scenarios.checks.riot import check_riot
from scenarios.findings import Findings
from scenarios.reader import Document
from scenarios.schemas.riot import is_riot

_SPREADS = ["seconds", "riot_at", "line_at", "line_distance", "highest_threat_level"]


def riot_field(request: Document) -> str | None:
    """Where a request for a simulation holds a riot, if it does."""
    if request.child("riot").data is not None:
        return "riot"
    return "scenario" if is_riot(request.child("scenario").data) else None


def plan(
    request: Document, field: str, rest: Schema, catalogue: Catalogue, ruleset: Document | None
) -> Json:
    """`rest` is the schema of the request without its riot. Raises InvalidDocument."""
    spot = Findings().at(request)
    riot = check_riot(spot / field, catalogue, ruleset)
    others = {key: value for key, value in request.data.items() if key != field and value != {}}
    planned = spot.findings.at(replace(request, data=others)).load(rest)
    spot.findings.raise_errors()
    return {"seed": secrets.token_hex(4), **planned, "riot": riot}


def play(plan: Json, start: int, stop: int) -> Json:
    riot = plan["riot"]
    return play_riots(situation_of(riot), riot.get("orders", []), plan["seed"], start, stop)


def report(plan: Json, tally: Json, seconds: float) -> Json:
    games = tally["games"]
    counts = {
        "riots": sum(tally["riot_at"].values()),
        "skirmish_lines": sum(tally["line_at"].values()),
        "firearms": tally["firearms"].get("1", 0),
    }
    endings = {name: tally["ending"].get(str(index), 0) for index, name in enumerate(ENDINGS)}
    return {
        "name": plan["riot"].get("name"),
        "seed": plan["seed"],
        "games": games,
        **counts,
        "endings": endings,
        "unfinished": tally["ending"].get(str(NOT_ENDED), 0),
        "rolls": tally["rolls"],
        "seconds": round(seconds, 3),
        "engine": "compiled" if is_compiled() else "interpreted",
        "intervals": {
            "confidence": CONFIDENCE,
            **{name: proportion(count, games) for name, count in counts.items()},
            "endings": {name: proportion(count, games) for name, count in endings.items()},
        },
        "distributions": {
            name: distribution(tally[name]) if tally[name] else None for name in _SPREADS
        },
    }
