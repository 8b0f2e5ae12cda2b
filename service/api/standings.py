"""Standings from results played elsewhere, and answering with a table."""

from flask import Response, request

from service.api.call import CSV, Call
from service.api.routes import Route, Section, answer
from service.api.schemas.standings import StandingsQuery, StandingsSchema
from service.tournaments.results import ResultsSchema, standings_from
from service.tournaments.standings import as_csv

section = Section("Standings", "Ranks and tie-breaks for results played elsewhere.")


def wants_csv(call: Call) -> bool:
    best = request.accept_mimetypes.best_match(["application/json", CSV])
    return bool(call.query.get("format", "csv" if best == CSV else "json") == "csv")


def csv_file(content: bytes, name: str) -> Response:
    response = Response(content, mimetype=CSV)
    response.headers.set("Content-Disposition", "attachment", filename=f"{name}.csv")
    return response


@section.add(
    Route(
        "POST",
        "/standings",
        StandingsSchema,
        query=StandingsQuery,
        body=ResultsSchema,
        example={
            "results": [
                {"round": 1, "first": "Ana", "second": "Bo", "score": [1, 0]},
                {"round": 1, "first": "Cy", "outcome": "bye"},
                {"round": 2, "first": "Cy", "second": "Ana", "score": [0.5, 0.5]},
            ]
        },
        reads_only=True,
        uploads=[CSV],
        files=[CSV],
        problems={422: "The results or the query have faults."},
    )
)
def compute_standings(call: Call) -> Response:
    """Work out standings

    The body may also be a CSV with the columns `round`, `first`, `second` and `score` (or
    `first_score` and `second_score`), and optionally `outcome` and `grade`. Nothing is stored.
    """
    ranking = {name: value for name, value in call.query.items() if name != "format"}
    ranked = standings_from(call.body, ranking)
    return csv_file(as_csv(ranked), "standings") if wants_csv(call) else answer(ranked)
