"""The four jobs, for programs. Each returns what the API would, as plain data."""

from collections.abc import Mapping

from engine.plain import Json
from riotact.sources import Source, open_ruleset, open_source
from scenarios import adjudication
from scenarios.analysis import simulation
from scenarios.analysis.pool import run
from scenarios.faults import Fault, InvalidDocument, UnreadableDocument
from scenarios.findings import unknown
from scenarios.reader import Document
from scenarios.validation import Validation, resolve_scenario, validate_any


def validate(document: Source, *, ruleset: Source | None = None) -> Json:
    """Validate a scenario, force, record, ruleset or position. Its faults are in the result."""
    rules = open_ruleset(ruleset)
    try:
        return validate_any(open_source(document), ruleset=rules).to_json()
    except UnreadableDocument as error:
        return Validation(error.faults, [], {}, {}).to_json()


def adjudicate(record: Source, *, ruleset: Source | None = None) -> Json:
    """Rule on a record. Raises InvalidDocument if it is malformed, but not for an illegal order."""
    return adjudication.adjudicate(open_source(record), ruleset=open_ruleset(ruleset))


def simulate(
    scenario: Source,
    *,
    games: int = 1_000,
    seed: str | int | None = None,
    bots: Mapping[str, str] | None = None,
    jobs: int = 1,
    ruleset: Source | None = None,
) -> Json:
    """Have bots play a scenario, in that many processes. Raises InvalidDocument."""
    resolved = resolve_scenario(open_source(scenario), ruleset=open_ruleset(ruleset))
    request = {"scenario": resolved, "games": games, "seed": seed, "bots": bots}
    return run(simulation.plan(Document(request)), jobs)


def export(*scenarios: Source, to: str = "vassal", ruleset: Source | None = None) -> bytes:
    """The content of a file for the scenarios. Raises InvalidDocument."""
    rules = open_ruleset(ruleset)
    return write_as(to, [resolve_scenario(open_source(each), ruleset=rules) for each in scenarios])


def write_as(to: str, resolved: list[Json]) -> bytes:
    from exporters.formats import FORMATS  # slow to load, and of no use to the other jobs

    if to not in FORMATS:
        raise InvalidDocument([Fault("unknown_choice", "", unknown("format", to, FORMATS))])
    if not resolved or (FORMATS[to].single and len(resolved) > 1):
        amount = "exactly" if FORMATS[to].single else "at least"
        raise InvalidDocument(
            [Fault("invalid_value", "", f"A {to} file takes {amount} one scenario.")]
        )
    return FORMATS[to].write(resolved)
