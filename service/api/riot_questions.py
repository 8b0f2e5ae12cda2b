"""What can be asked about a riot without storing one."""

from functools import partial

from flask import Response, request

from riotact.data.validations import ValidationData
from riotact.lab.results import RiotComparison, RiotOdds
from riotact.records.riots.opening import Opening, open_scenario
from riotact.scenarios.checks.riot import check_riot, resolve_riot
from riotact.scenarios.findings import Findings
from riotact.scenarios.resolution import resolve
from riotact.scenarios.schemas.riot import RiotSchema
from riotact.scenarios.validation import Validation, validate_riot
from riotact.service.api import examples
from riotact.service.api.call import Call
from riotact.service.api.routes import Access, Route, Section
from riotact.service.api.schemas import riots
from riotact.service.api.schemas.derived import schema_of

section = Section("Riot questions", "What can be asked about a riot without storing one.")

_question = partial(Route, "POST", body=RiotSchema, example=examples.RIOT, reads_only=True)
_SVG = "image/svg+xml"


@section.add(
    Route(
        "POST",
        "/riots/validate",
        schema_of(ValidationData),
        access=Access.OPEN,
        body=RiotSchema,
        example=examples.RIOT,
    ),
    "validate_riot",
)
def check_riot_document(call: Call) -> Validation:
    """Check a riot"""
    return validate_riot(call.document, call.catalogue)


@section.add(_question("/riots/odds", schema_of(RiotOdds)))
def get_riot_odds(call: Call) -> RiotOdds:
    """Work out a riot's exact odds

    They are for the riot as it starts. Its dice and orders play no part.
    """
    from riotact.lab.riot_odds import odds_of  # NumPy is slow to load

    return odds_of(resolve_riot(call.document, call.catalogue))


@section.add(_question("/riots/comparison", schema_of(RiotComparison), files=[_SVG]))
def compare_riot_choices(call: Call) -> RiotComparison | Response:
    """Compare the authorities' choices by their exact odds

    They are the riot's `choices`, or else the riot as it stands and each usual change to it. With
    `Accept: image/svg+xml` the answer is a chart.
    """
    from riotact.exporters.reports.riot_chart import comparison_chart  # both are slow to load
    from riotact.lab.riot_comparison import compare

    comparison = compare(resolve_riot(call.document, call.catalogue))
    if request.accept_mimetypes.best_match(["application/json", _SVG]) == _SVG:
        return Response(comparison_chart(comparison).svg(), mimetype=_SVG)
    return comparison


@section.add(
    Route(
        "POST",
        "/riots/opening",
        schema_of(Opening),
        body=riots.OpeningRequestSchema,
        example={"riot": examples.RIOT, "scenario": "demonstration"},
        reads_only=True,
    )
)
def open_with_riot(call: Call) -> Opening:
    """Have a riot open a street scenario

    The riot is played until its line forms, and the scenario's Mob is set up there. Nothing is
    stored: use the answer's `scenario` like any other.
    """
    context = Findings().at(call.document)
    context.load(call.schema)
    context.findings.raise_errors()
    street = resolve(context / "scenario", call.catalogue, None, {})
    riot = check_riot(context / "riot", call.catalogue, None)
    context.findings.raise_errors()
    assert riot and street
    riot_source, street_source = call.document.child("riot"), call.document.child("scenario")
    return open_scenario(riot, riot_source, street, street_source)
