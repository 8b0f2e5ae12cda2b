"""Riots: their rulings, and the ones that are stored."""

from marshmallow import fields

from riotact.scenarios.schemas.alternatives import IdOr
from riotact.scenarios.schemas.fields import Strict, Whole
from riotact.scenarios.schemas.riot import RiotSchema
from riotact.scenarios.schemas.scenario import ScenarioSchema
from riotact.service.api.schemas.derived import schema_of
from riotact.service.api.schemas.requests import ANY_SIZE, WaitQuery
from riotact.service.api.schemas.rulings import RulingPageSchema
from riotact.service.riots.views import RiotRulingView

RiotRulingSchema = schema_of(RiotRulingView)  # others refer to it by name

# The rulings on a batch that has riots in it.
_KINDS = [{"$ref": f"#/components/schemas/{name}"} for name in ("Ruling", "RiotRuling")]
_MIXED = fields.List(
    fields.Raw(metadata={"anyOf": _KINDS}),
    required=True,
    metadata={"description": "In input order."},
)
MixedRulingPageSchema = RulingPageSchema.from_dict({"items": _MIXED}, name="MixedRulingPageSchema")


class RiotQuery(WaitQuery):
    after = Whole(
        0,
        ANY_SIZE,
        load_default=0,
        metadata={"description": "Leave out the events up to this `n`."},
    )


class OpeningRequestSchema(Strict):
    riot = fields.Nested(RiotSchema, required=True)
    scenario = IdOr(ScenarioSchema, required=True)
