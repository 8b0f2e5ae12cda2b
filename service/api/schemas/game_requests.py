"""What is sent to a live game."""

from marshmallow import fields

from riotact.lab.odds import RUNS
from riotact.scenarios import limits
from riotact.scenarios.commitment import TEXT_LENGTH
from riotact.scenarios.schemas.alternatives import IdOr, Tagged
from riotact.scenarios.schemas.fields import (
    BoundedList,
    Choice,
    Flag,
    Id,
    Keyed,
    Strict,
    Text,
    Whole,
)
from riotact.scenarios.schemas.force import ForceSchema
from riotact.scenarios.schemas.names import Name
from riotact.scenarios.schemas.orders import ORDER_SCHEMAS
from riotact.scenarios.schemas.record import bots_by_side, doctrines_by_side
from riotact.scenarios.schemas.scenario import ScenarioSchema
from riotact.service.api.schemas.requests import (
    ANY_SIZE,
    PAGE_ITEMS,
    WaitQuery,
    numbered_cursor,
    page_limit,
)
from riotact.service.store.game import Expiry

LONGEST_SECONDS = 366 * 24 * 3600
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


class ClockRequestSchema(Strict):
    seconds = Whole(
        1, LONGEST_SECONDS, required=True, metadata=_said("For each player-turn, and each stage.")
    )
    on_expiry = Choice(
        [each.value for each in Expiry],
        load_default=Expiry.PASS.value,
        metadata=_said("`bot` has a bot play the rest of that player-turn."),
    )


class GameRequestSchema(Strict):
    scenario = IdOr(ScenarioSchema, required=True)
    name = Name(200)
    bots = bots_by_side()
    bots.metadata = _said("The seats that bots play. Each of the others gets a token.")
    doctrines = doctrines_by_side()
    players = Keyed(Name(), limits.SIDES, metadata=_said("A name to show for each seat."))
    forces = Keyed(fields.Nested(ForceSchema), limits.SIDES)
    own_forces = Flag(load_default=False, metadata=_said("The players first bring their forces."))
    setup = Flag(load_default=False, metadata=_said("Play waits until every seat is ready."))
    clock = fields.Nested(ClockRequestSchema)
    seed = Text(1_000, metadata=_said("Only for a game in which bots play every seat."))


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


class UndoSchema(Strict):
    count = Whole(1, SUBMISSION_ORDERS, load_default=1, metadata=_said("Of your last orders."))


class DiceTextSchema(Strict):
    text = Text(TEXT_LENGTH, required=True, metadata=_said("Anything that nobody could foresee."))


class ExtensionSchema(Strict):
    seconds = Whole(1, LONGEST_SECONDS, required=True)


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
