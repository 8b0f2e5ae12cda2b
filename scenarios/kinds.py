"""The kinds of document, and telling one from another."""

from marshmallow import Schema

from riotact.scenarios.faults import InvalidDocument
from riotact.scenarios.findings import ValidationContext
from riotact.scenarios.reader import Document
from riotact.scenarios.schemas.force import ForceSchema
from riotact.scenarios.schemas.position import PositionSchema
from riotact.scenarios.schemas.record import RecordSchema
from riotact.scenarios.schemas.riot import RiotSchema
from riotact.scenarios.schemas.ruleset import RulesetSchema
from riotact.scenarios.schemas.scenario import ScenarioSchema

KINDS: dict[str, type[Schema]] = {
    "scenario": ScenarioSchema,
    "record": RecordSchema,
    "force": ForceSchema,
    "ruleset": RulesetSchema,
    "position": PositionSchema,
    "riot": RiotSchema,
}
_FIELDS = {kind: set(schema().fields) for kind, schema in KINDS.items()}


def kind_of(document: Document) -> str:
    """The kind of document whose fields it has most of."""
    keys = set(document.data) if isinstance(document.data, dict) else set()
    return max(KINDS, key=lambda kind: len(keys & _FIELDS[kind]))


def raise_errors_as(context: ValidationContext, wanted: str) -> None:
    """If an invalid document is plainly of another kind, that is the one fault to tell."""
    if context.findings.errors:
        _check_kind(context.document, wanted)
    context.findings.raise_errors()


def _check_kind(document: Document, wanted: str) -> None:
    kind = kind_of(document)
    if isinstance(document.data, dict) and kind != wanted:
        alien = document.data.keys() - _FIELDS[wanted]
        if len(alien & _FIELDS[kind]) > 1:
            message = f"This looks like a {kind}, and a {wanted} is needed here."
            raise InvalidDocument([document.fault("wrong_kind", message)])
