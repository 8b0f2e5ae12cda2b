"""The odds of an attack, in a live game or in any position."""

from collections.abc import Iterator
from contextlib import contextmanager, suppress

from redis import RedisError

from riotact.engine.budget import spend, unlimited
from riotact.engine.model.game import Position
from riotact.engine.plain import Json
from riotact.engine.snapshot import starting_position
from riotact.engine.view import view
from riotact.lab.odds import EXACT_WORK, TRIALS_WORK, AttackOdds, odds_of
from riotact.scenarios.findings import Findings
from riotact.scenarios.resolution import playable
from riotact.service.api import intake
from riotact.service.api.call import Call
from riotact.service.api.games import scenario_of
from riotact.service.api.problems import Problem
from riotact.service.api.routes import Access, Route, Section
from riotact.service.api.schemas.game_requests import GameOddsRequestSchema, OddsRequestSchema
from riotact.service.api.schemas.lab import AttackOddsSchema
from riotact.service.api.seating import SPECTATOR, find_seat, read_orders
from riotact.service.games.views import Viewer

section = Section("Odds", "The engine's own rules, run over every way that the dice can fall.")

REFUSED = {
    422: "The body has faults, or an order is illegal.",
    429: "You have thorough odds under way already, or make too many requests.",
}
_EXTRA_WORK = 1_000_000  # that odds may take, beyond what other requests may
_THOROUGH_SECONDS = 600  # a caller's turn ends by then, even if its process was killed
ORDERS = [{"side": "mob", "type": "move", "unit": "m1", "to": "C2"}]
STANDOFF = {
    "name": "Standoff",
    "type": "riot",
    "turns": 1,
    "map": {"rows": [".....", ".....", "....."]},
    "sides": [
        {
            "id": "mob",
            "role": "mob",
            "force": {"units": [{"id": "m1", "type": "crowd_trained", "at": "B2"}]},
        },
        {
            "id": "police",
            "role": "police",
            "force": {"units": [{"id": "p1", "type": "police_riot", "at": "C2"}]},
        },
    ],
}


@section.add(
    Route(
        "POST",
        "/odds",
        AttackOddsSchema,
        access=Access.ANY,
        body=OddsRequestSchema,
        example={"scenario": STANDOFF, "orders": ORDERS},
        reads_only=True,
        problems=REFUSED,
    )
)
def get_odds(call: Call) -> AttackOdds:
    """Work out the odds of some orders at the start of a scenario

    Give the scenario a `start` for any other position. A move into an enemy's square includes
    the Shock Combat there.
    """
    wanted = read_orders(call.document, call.schema, None)
    context = Findings().at(call.document)
    scenario, side = playable(scenario_of(call, wanted, context)), wanted["orders"][0]["side"]
    (context / "orders" / 0 / "side").known("side", side, scenario.side_named)
    context.findings.raise_errors()
    seen = view(starting_position(scenario), scenario.side_named[side].index)
    return _odds(call, seen, wanted["orders"], wanted["effort"])


@section.add(
    Route(
        "POST",
        "/games/<id>/odds",
        AttackOddsSchema,
        access=Access.ANY,
        body=GameOddsRequestSchema,
        example={"orders": ORDERS},
        reads_only=True,
        problems=SPECTATOR | REFUSED,
    )
)
def get_game_odds(call: Call, game_id: str) -> AttackOdds:
    """Work out the odds of some orders in a game

    They come from your view, so they allow for no hidden unit and no enemy's standing order.
    """
    game, seat = find_seat(call, game_id)
    wanted = read_orders(call.document, call.schema, seat.side)
    with unlimited():
        seen = Viewer(call.store, game, seat).view
    return _odds(call, seen, wanted["orders"], wanted["effort"])


def _odds(call: Call, seen: Position, orders: list[Json], effort: str) -> AttackOdds:
    if effort != "thorough":
        spend(EXACT_WORK[effort] + TRIALS_WORK - _EXTRA_WORK)  # they have budgets of their own
        return odds_of(seen, orders, effort)
    call.held.close()  # or every other large body would wait for these
    with _one_at_a_time(call), intake.bounded("Ask about fewer orders."):
        return odds_of(seen, orders, effort)


@contextmanager
def _one_at_a_time(call: Call) -> Iterator[None]:
    """The lock is in Redis, so that it holds for every process of the API."""
    lock = call.store.redis.lock(f"riotact:thorough:{call.caller}", _THOROUGH_SECONDS)
    if not lock.acquire(blocking=False):
        detail = "You may have one request for thorough odds at a time. Wait for its answer."
        raise Problem(429, "busy", detail, headers={"Retry-After": "10"})
    try:
        yield
    finally:
        with suppress(RedisError):  # it expires
            lock.release()
