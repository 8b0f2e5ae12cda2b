"""The odds of an attack, in a live game or in any position."""

from flask import Response

from engine.snapshot import starting_position
from engine.view import view
from scenarios.analysis.odds import odds_of
from scenarios.findings import Findings
from scenarios.resolution import playable
from service.api.answers import answer
from service.api.call import Call
from service.api.games import scenario_of
from service.api.routes import Access, Route, Section
from service.api.schemas.game_requests import GameOddsRequestSchema, OddsRequestSchema
from service.api.schemas.odds import AttackOddsSchema
from service.api.seating import SPECTATOR, find_seat, read_orders
from service.games.showing import Viewer

section = Section("Odds", "The engine's own rules, run over every way that the dice can fall.")

REFUSED = {422: "The body has faults, or an order is illegal."}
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
def get_odds(call: Call) -> Response:
    """Work out the odds of some orders at the start of a scenario

    Give the scenario a `start` for any other position. A move into an enemy's square includes
    the Shock Combat there.
    """
    wanted = read_orders(call.document, OddsRequestSchema(), None)
    spot = Findings().at(call.document)
    scenario, side = playable(scenario_of(call, wanted, spot)), wanted["orders"][0]["side"]
    (spot / "orders" / 0 / "side").known("side", side, scenario.side_named)
    spot.findings.raise_errors()
    seen = view(starting_position(scenario), scenario.side_named[side].index)
    return answer(odds_of(seen, wanted["orders"], wanted["effort"]))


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
def get_game_odds(call: Call, game_id: str) -> Response:
    """Work out the odds of some orders in a game

    They come from your view, so they allow for no hidden unit and no enemy's standing order.
    """
    game, seat = find_seat(call, game_id)
    wanted = read_orders(call.document, GameOddsRequestSchema(), seat.side)
    seen = Viewer(call.store, game, seat).view
    return answer(odds_of(seen, wanted["orders"], wanted["effort"]))
