"""What is sent to a live game."""

from typing import Annotated, TypedDict

from marshmallow import fields

from riotact.data.annotations import Range
from riotact.lab.odds import RUNS
from riotact.scenarios import limits
from riotact.scenarios.schemas.alternatives import IdOr, Tagged
from riotact.scenarios.schemas.fields import (
    BoundedList,
    Choice,
    Id,
    Keyed,
    Strict,
    Whole,
)
from riotact.scenarios.schemas.force import ForceSchema
from riotact.scenarios.schemas.orders import ORDER_SCHEMAS
from riotact.scenarios.schemas.scenario import ScenarioSchema
from riotact.scenarios.schemas.typed import Typed
from riotact.service.api.schemas.requests import (
    ANY_SIZE,
    PAGE_ITEMS,
    WaitQuery,
    numbered_cursor,
    page_limit,
)
from riotact.service.store.game import LONGEST_SECONDS

SUBMISSION_ORDERS = 3 * limits.UNITS
ODDS_ORDERS = 100
LEGAL_PAGE_ITEMS = 10_000

PLAYER_ORDERS = {
    name: schema for name, schema in ORDER_SCHEMAS.items() if name not in ("timeout", "amend")
}


def _said(description: str) -> dict[str, str]:
    return {"description": description}


def player_orders(most: int) -> BoundedList:
    return BoundedList(Tagged("type", PLAYER_ORDERS), most, least=1, required=True)


class SubmissionSchema(Strict):
    """One order, or as many as a whole player-turn. `side` may be left out of each."""

    orders = player_orders(SUBMISSION_ORDERS)


class AmendmentsSchema(Strict):
    orders = BoundedList(
        Tagged("type", {"amend": ORDER_SCHEMAS["amend"]}), limits.UNITS, least=1, required=True
    )


class GameOddsRequestSchema(Strict):
    orders = player_orders(ODDS_ORDERS)
    effort = Choice(RUNS, load_default="usual", metadata=_said("How hard to try to be exact."))


class OddsRequestSchema(GameOddsRequestSchema):
    scenario = IdOr(ScenarioSchema, required=True)
    forces = Keyed(fields.Nested(ForceSchema), limits.SIDES)


class Extension(TypedDict):
    seconds: Annotated[int, Range(1, LONGEST_SECONDS)]


class ExtensionSchema(Typed):
    shape = Extension


class EventsQuery(WaitQuery):
    after = Whole(0, ANY_SIZE, load_default=0, metadata=_said("The `n` of the last that you have."))
    cursor = numbered_cursor()
    limit = page_limit(PAGE_ITEMS, usual=PAGE_ITEMS)


class GameExportQuery(Strict):
    to = Choice(["vlog", "vsav"], load_default="vlog")
    after = Whole(0, ANY_SIZE, metadata=_said("The event that a log follows; 0 for all of it."))


class LegalQuery(Strict):
    unit = Id(metadata=_said("Only this unit's orders."))
    type = Id(metadata=_said("Only orders of this type."))
    cursor = numbered_cursor()
    limit = page_limit(LEGAL_PAGE_ITEMS, usual=LEGAL_PAGE_ITEMS)
