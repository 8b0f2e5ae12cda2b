"""Many riots, played. A plan for them has a `riot` where a street one has a `scenario`."""

from dataclasses import replace

from marshmallow import Schema

from riotact.engine.plain import Json
from riotact.engine.riot.series import play_riots
from riotact.engine.riot.situation import situation_of
from riotact.engine.riot.state import ENDINGS, NOT_ENDED
from riotact.lab.requests import with_defaults
from riotact.lab.statistics import CONFIDENCE, distribution, proportion
from riotact.lab.studies import engine_kind
from riotact.scenarios.catalogue import Catalogue
from riotact.scenarios.checks.riot import check_riot
from riotact.scenarios.findings import Findings
from riotact.scenarios.reader import Document
from riotact.scenarios.schemas.riot import is_riot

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
    return with_defaults({**planned, "riot": riot})


def play(plan: Json, start: int, stop: int) -> Json:
    riot = plan["riot"]
    return play_riots(situation_of(riot), riot.get("orders", []), plan["seed"], start, stop)


def report(plan: Json, tally: Json) -> Json:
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
        "seconds": 0,
        "engine": engine_kind(),
        "intervals": {
            "confidence": CONFIDENCE,
            **{name: proportion(count, games) for name, count in counts.items()},
            "endings": {name: proportion(count, games) for name, count in endings.items()},
        },
        "distributions": {
            name: distribution(tally[name]) if tally[name] else None for name in _SPREADS
        },
    }
