"""Forces."""

from typing import Any

from marshmallow import post_load

from riotact.data.scenarios import ForceData
from riotact.engine.plain import Json
from riotact.scenarios.schemas.alternatives import IdOr
from riotact.scenarios.schemas.fields import (
    Id,
)
from riotact.scenarios.schemas.ruleset import RulesetSchema
from riotact.scenarios.schemas.typed import Typed


class ForceSchema(Typed):
    """A force, on its own or as a side's. In a scenario, `ruleset` is the scenario's."""

    shape = ForceData
    ruleset = IdOr(RulesetSchema)
    scenario = IdOr(
        "riotact.scenarios.schemas.scenario.ScenarioSchema",
        metadata={"description": "What a force on its own is checked against."},
    )
    side = Id(metadata={"description": "Of that scenario. If absent, the one with its role."})

    @post_load
    def _forget_purpose(self, force: Json, **_: Any) -> Json:
        """Once it is brought to a game, what it was checked against is no part of it."""
        return {key: value for key, value in force.items() if key not in ("scenario", "side")}
