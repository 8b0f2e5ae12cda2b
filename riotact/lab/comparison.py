"""Comparisons and sweeps. Game n of every variant has the same seed, so what chance does to all
alike drops out of their differences."""

from collections.abc import Mapping

from marshmallow import fields

from riotact.engine.bots.series import results
from riotact.engine.plain import Json
from riotact.lab.own_bots import OwnBot, with_own_bots
from riotact.lab.requests import SeriesSchema, as_written, seated, title_of
from riotact.lab.seating import seat, weight
from riotact.lab.statistics import half_width, mean_difference, paired_difference, win_rates
from riotact.lab.studies import Study, engine_kind, precision_of, until_precise
from riotact.lab.variants import SETTINGS, VariantSchema, applied, variant_for
from riotact.scenarios.catalogue import LIBRARY, Catalogue
from riotact.scenarios.checks.parts import members
from riotact.scenarios.findings import Findings, ValidationContext
from riotact.scenarios.forces import costs
from riotact.scenarios.reader import Document
from riotact.scenarios.schemas.alternatives import IdOr
from riotact.scenarios.schemas.fields import BoundedList, Strict, Text, each
from riotact.scenarios.schemas.scenario import ScenarioSchema

VARIANTS = 40
ORIGINAL = "as written"


class SweepSchema(Strict):
    setting = Text(required=True, metadata={"description": f"One of {SETTINGS}."})
    values = BoundedList(fields.Raw(), VARIANTS, least=1, required=True)


class VariationsSchema(SeriesSchema):
    scenario = IdOr(ScenarioSchema, required=True)
    variants = each(VariantSchema, VARIANTS)
    sweep = fields.Nested(SweepSchema, metadata={"description": "A variant for each value."})


def plan(
    document: Document,
    catalogue: Catalogue = LIBRARY,
    ruleset: Document | None = None,
    own: Mapping[str, OwnBot] | None = None,
) -> Json:
    """Its `settings` begin with the original. Raises InvalidDocument."""
    spot = Findings().at(document)
    request = spot.load(VariationsSchema())
    if not (request.get("variants") or "sweep" in request):
        (spot / "variants").error("missing_field", "Give some 'variants', or a 'sweep'.")
    base = with_own_bots(seated(request, spot, catalogue, ruleset), own or {})
    variants = [*members(request, "variants", spot), *_swept(request.get("sweep"), spot / "sweep")]
    spot.findings.raise_errors()

    written = as_written(document.child("scenario"), catalogue, ruleset)
    seats: Json = {
        key: base[key] for key in ("scenario", "bots", "doctrines", "own_bots") if key in base
    }
    settings = [{"name": ORIGINAL, **seats}]
    for number, (variant, at) in enumerate(variants, 1):
        named = {"name": f"variant {number}", **variant}
        settings.append(
            {"name": named["name"], **applied(named, base, written, at, catalogue, ruleset)}
        )
    spot.findings.raise_errors()
    kept: Json = {key: base[key] for key in ("seed", "games", "precision") if key in base}
    return {**kept, "settings": settings}


def _swept(sweep: Json | None, spot: ValidationContext) -> list[tuple[Json, ValidationContext]]:
    variants = []
    for number, (value, at) in enumerate(members(sweep or {}, "values", spot), 1):
        assert sweep is not None
        label = value.get("name", number) if isinstance(value, dict) else value
        variant = variant_for(sweep["setting"], value, spot / "setting")
        named = {"name": f"{sweep['setting']}={label}"[:100], **variant}
        variants.append((at.findings.at(at.document.referring_to(named)).load(VariantSchema()), at))
    return variants


def study(plan: Json) -> Study:
    def reached(tally: Json) -> float:
        compared = _variants(plan, tally)[1:]
        return max(half_width(one) for each in compared for one in each["change"]["wins"].values())

    tally = yield from until_precise(plan, play, sum(map(weight, plan["settings"])), reached)
    return {
        "scenario": title_of(plan["settings"][0]["scenario"]),
        "seed": plan["seed"],
        "games": tally["games"],
        "seconds": 0,
        "engine": engine_kind(),
        "precision": precision_of(plan, reached(tally)),
        "variants": _variants(plan, tally),
    }


def play(plan: Json, start: int, stop: int) -> Json:
    played = [_outcomes(setting, plan["seed"], start, stop) for setting in plan["settings"]]
    return {
        "games": stop - start,
        **{
            str(number): {side: _against(games, played[0][side]) for side, games in sides.items()}
            for number, sides in enumerate(played)
        },
    }


def _outcomes(setting: Json, seed: str, start: int, stop: int) -> dict[str, list[tuple[bool, int]]]:
    """For each side and game, whether it won and its victory points."""
    scenario, bots = seat(setting)
    games = results(scenario, bots, seed, start, stop)
    return {
        side.id: [(winner == side.index, totals[side.index]) for winner, totals in games]
        for side in scenario.sides
    }


def _against(games: list[tuple[bool, int]], originals: list[tuple[bool, int]]) -> Json:
    pairs = list(zip(games, originals, strict=True))
    changes = [vp - vp_before for (_, vp), (_, vp_before) in pairs]
    return {
        "wins": sum(won for won, _ in games),
        "vp": sum(vp for _, vp in games),
        "gained": sum(won and not won_before for (won, _), (won_before, _) in pairs),
        "lost": sum(won_before and not won for (won, _), (won_before, _) in pairs),
        "change": sum(changes),
        "squares": sum(change * change for change in changes),
    }


def _variants(plan: Json, tally: Json) -> list[Json]:
    games, variants = tally["games"], []
    for number, setting in enumerate(plan["settings"]):
        sides = {side: tally[str(number)][side] for side in setting["bots"]}
        change = {
            "wins": {
                side: paired_difference(each["gained"], each["lost"], games)
                for side, each in sides.items()
            },
            "vp": {
                side: mean_difference(each["change"], each["squares"], games)
                for side, each in sides.items()
            },
        }
        variants.append(
            {
                "name": setting["name"],
                "bots": setting["bots"],
                "points": costs(setting["scenario"]),
                **win_rates({side: each["wins"] for side, each in sides.items()}, games),
                "vp": {side: round(each["vp"] / games, 4) for side, each in sides.items()},
                "change": change if number else None,
            }
        )
    return variants
