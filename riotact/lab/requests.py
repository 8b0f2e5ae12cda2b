"""What the requests for every kind of study have in common."""

import math
import secrets
from typing import Any

from marshmallow import fields

from riotact.engine.bots.catalogue import DEFAULT_BOT
from riotact.engine.plain import Json
from riotact.scenarios import limits
from riotact.scenarios.catalogue import Catalogue
from riotact.scenarios.faults import quoted
from riotact.scenarios.findings import ValidationContext
from riotact.scenarios.reader import Document
from riotact.scenarios.resolution import resolve
from riotact.scenarios.schemas.fields import Strict, Text, Whole, refuse
from riotact.scenarios.schemas.record import bots_by_side, doctrines_by_side
from riotact.scenarios.validation import check_seats, validate_scenario

GAMES = 1_000


class Margin(fields.Float):
    """How far apart two rates may be: 0.02, or 2%."""

    least, most = 0.0005, 0.5

    def __init__(self, description: str, **options: Any) -> None:
        bounds = {"minimum": self.least, "maximum": self.most}
        super().__init__(metadata={"description": description, **bounds}, **options)

    def _deserialize(self, value: Any, *_: Any, **__: Any) -> float:
        text = str(value).strip()
        try:
            number = float(text.removesuffix("%")) / (100 if text.endswith("%") else 1)
        except ValueError:
            number = math.nan
        if not self.least <= number <= self.most:
            bounds = f"from {self.least} to {self.most}, such as 0.02 or 2%"
            refuse("out_of_range", f"It must be {bounds}, not {quoted(value)}.")
        return round(number, 6)


class SeededSchema(Strict):
    seed = Text(900, metadata={"description": "Any text. If absent, one is drawn and reported."})


class SeatedSchema(SeededSchema):
    bots = bots_by_side()
    doctrines = doctrines_by_side()


class SeriesSchema(SeatedSchema):
    games = Whole(
        1, limits.GAMES, metadata={"description": f"{GAMES:,} if absent. With `precision`, a cap."}
    )
    precision = Margin("Stop once no interval reaches farther than this from its middle.")


def with_defaults(request: Json) -> Json:
    games = limits.GAMES if "precision" in request else GAMES
    return {"seed": secrets.token_hex(4), "games": games, **request}


def seated(
    request: Json, spot: ValidationContext, catalogue: Catalogue, ruleset: Document | None
) -> Json:
    """A loaded request with its scenario resolved and every side's bot named. Raises
    InvalidDocument, with all the faults found so far."""
    if "scenario" in request:
        request = {**request, "scenario": resolve(spot / "scenario", catalogue, ruleset, {})}
    else:
        (spot / "scenario").error("missing_field", "'scenario' is required.")
    check_seats(request, spot)
    spot.findings.raise_errors()
    named = request.get("bots", {})
    bots = {side["id"]: named.get(side["id"], DEFAULT_BOT) for side in request["scenario"]["sides"]}
    return with_defaults({**request, "bots": bots})


def as_written(document: Document, catalogue: Catalogue, ruleset: Document | None = None) -> Json:
    """A valid scenario with its packages, counts and set-up areas still in it, to be changed."""
    written = validate_scenario(document, catalogue, ruleset).document
    for side in written["sides"]:
        side.get("force", {}).pop("format", None)
    return {key: value for key, value in written.items() if key != "id"}


def title_of(scenario: Json) -> str:
    return str(scenario.get("id", scenario["name"]))
