"""Simulations. Each game has its own seed, so the counts do not depend on how the work is split."""

from marshmallow import fields

from riotact.engine.bots.series import MEASURES, tally_series
from riotact.engine.plain import Json
from riotact.engine.rules.victory import GRADES
from riotact.lab import riot_simulation
from riotact.lab.breakdown import heat, objectives, unit_records
from riotact.lab.requests import SeriesSchema, seated, title_of
from riotact.lab.seating import seat, weight
from riotact.lab.statistics import distribution, half_width, win_rates
from riotact.lab.studies import Study, engine_kind, precision_of, until_precise
from riotact.scenarios.catalogue import LIBRARY, Catalogue
from riotact.scenarios.findings import Findings
from riotact.scenarios.reader import Document
from riotact.scenarios.resolution import playable
from riotact.scenarios.schemas.alternatives import IdOr
from riotact.scenarios.schemas.riot import RiotSchema
from riotact.scenarios.schemas.scenario import ScenarioSchema


class SimulationSchema(SeriesSchema):
    scenario = IdOr(ScenarioSchema, metadata={"description": "Required, unless there is a `riot`."})
    riot = fields.Nested(
        RiotSchema, metadata={"description": "Its orders are given in each riot, if legal there."}
    )


def plan(
    document: Document, catalogue: Catalogue = LIBRARY, ruleset: Document | None = None
) -> Json:
    """A request, checked and made self-contained. Raises InvalidDocument."""
    if field := riot_simulation.riot_field(document):
        rest = SimulationSchema(only=["games", "seed", "precision"])
        return riot_simulation.plan(document, field, rest, catalogue, ruleset)
    spot = Findings().at(document)
    return seated(spot.load(SimulationSchema()), spot, catalogue, ruleset)


def study(plan: Json) -> Study:
    tally = yield from until_precise(
        plan,
        play,
        1 if "riot" in plan else weight(plan),
        lambda tally: _widest(report(plan, tally)["intervals"]),
    )
    return report(plan, tally)


def play(plan: Json, start: int, stop: int) -> Json:
    """A tally of the games from `start` up to `stop`."""
    if "riot" in plan:
        return riot_simulation.play(plan, start, stop)
    return tally_series(*seat(plan), plan["seed"], start, stop)


def report(plan: Json, tally: Json) -> Json:
    if "riot" in plan:
        summary = riot_simulation.report(plan, tally)
        return {**summary, "precision": precision_of(plan, _widest(summary["intervals"]))}
    scenario, games = playable(plan["scenario"]), tally["games"]
    sides = {side.id: tally["sides"][side.id] for side in scenario.sides}
    grades = {
        side: {
            grade: counts["grades"].get(str(rank), 0) for rank, grade in enumerate(GRADES) if rank
        }
        for side, counts in sides.items()
    }
    wins = {side: sum(by_grade.values()) for side, by_grade in grades.items()}
    summary = win_rates(wins, games)
    return {
        "scenario": title_of(plan["scenario"]),
        "seed": plan["seed"],
        "bots": plan["bots"],
        "doctrines": plan.get("doctrines", {}),
        **summary,
        "orders": tally["orders"],
        "seconds": 0,
        "engine": engine_kind(),
        "precision": precision_of(plan, _widest(summary["intervals"])),
        "distributions": {
            "grades": grades,
            "turns": distribution(tally["turns"]),
            **{
                measure: {side: distribution(counts[measure]) for side, counts in sides.items()}
                for measure in MEASURES
            },
        },
        "objectives": objectives(scenario, tally),
        "units": unit_records(scenario, tally),
        "heat": heat(scenario, tally),
    }


def _widest(intervals: Json) -> float:
    parts = [part for part in intervals.values() if isinstance(part, dict)]
    return max(map(_widest, parts)) if parts else half_width(intervals)
