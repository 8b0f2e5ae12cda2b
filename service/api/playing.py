"""What a seat does in a live game."""

from contextlib import suppress
from dataclasses import replace

from flask import Response

from riotact.engine.budget import Budget, spend, unlimited
from riotact.engine.orders.move import MOVE_ORDER
from riotact.engine.plain import Json
from riotact.engine.referee import timely_order_types
from riotact.records.trial import OrdersRefused
from riotact.scenarios.legal_pages import page_of_orders, reachable
from riotact.scenarios.schemas.force import ForceSchema
from riotact.service.api import intake
from riotact.service.api.answers import answer, etag_of
from riotact.service.api.call import Call
from riotact.service.api.paging import page_size
from riotact.service.api.routes import Access, Route, Section
from riotact.service.api.schemas.game_requests import (
    LEGAL_PAGE_ITEMS,
    DiceTextSchema,
    LegalQuery,
    SubmissionSchema,
    UndoSchema,
)
from riotact.service.api.schemas.games import (
    DryRunSchema,
    GameSchema,
    LegalPageSchema,
    PlayedSchema,
)
from riotact.service.api.seating import SPECTATOR, STALE, change, find, find_seat
from riotact.service.api.vassal import UPLOADS, submitted
from riotact.service.games import admission
from riotact.service.games.declined import Declined
from riotact.service.games.sitting import Sitting
from riotact.service.games.views import Viewer
from riotact.service.store.game import LiveGame, Seat

section = Section("Play", "With the token of a seat. Each change answers with the game's new ETag.")

NOT_NOW = {409: "The game is over or paused, is at another stage, or your time is up."}
REFUSED = {422: "The body has faults, or an order is refused. No die has been rolled."}
PROBLEMS = SPECTATOR | NOT_NOW | STALE
ORDERS_EXAMPLE = {"orders": [{"side": "mob", "type": "end_turn"}]}

_SUBMISSION = SubmissionSchema()
_FEW_ORDERS = 50  # so many are never too much work
_REHEARSAL_WORK = intake.KEYED_WORK // 3  # orders in earnest are rehearsed twice and then played


def _action(method: str, path: str, answers: type[GameSchema]) -> Route:
    rule = f"/games/<id>/{path}"
    return Route(
        method, rule, answers, access=Access.ANY, tagged=True, bounded=True, problems=PROBLEMS
    )


@section.add(
    Route(
        "GET", "/games/<id>/legal", LegalPageSchema, 200, Access.ANY, query=LegalQuery, tagged=True
    )
)
def list_legal_orders(call: Call, game_id: str) -> Response:
    """List what you may do now

    Any one of these is legal as the next order. A spectator has none.
    """
    game, seat = find(call, game_id)
    viewer = Viewer(call.store, game, seat)
    seen, unit, start = viewer.view, call.query.get("unit"), call.query.get("cursor", 0)
    stop = start + page_size(call, LEGAL_PAGE_ITEMS)
    kinds = [
        kind
        for kind in (timely_order_types(seen, viewer.side) if seat and not game.paused else [])
        if call.query.get("type", kind.name) == kind.name
        if seat and not admission.out_of_stage(game, seen.scenario, seat, kind.name)
    ]
    with intake.bounded("Narrow it with `unit` or `type`."):
        orders, more = page_of_orders(seen, viewer.side, kinds, unit, start, stop)
        moves = reachable(seen, viewer.side, unit) if MOVE_ORDER in kinds else {}
    shown = {"items": orders, "next_cursor": str(stop) if more else None, "reachable": moves}
    return answer(shown, etag=etag_of(shown))


@section.add(
    replace(
        _action("POST", "orders", PlayedSchema),
        body=SubmissionSchema,
        example=ORDERS_EXAMPLE,
        uploads=UPLOADS,
        problems=PROBLEMS | REFUSED,
    )
)
def submit_orders(call: Call, game_id: str) -> Response:
    """Give one order, or a whole player-turn

    They are refused whole for a fault that you could have seen before any roll. After a roll,
    those that have become impossible are voided, and the rest stand. The body may instead be
    a VASSAL log or saved game.
    """
    game, seat = find_seat(call, game_id, to_change=True)
    orders, ignored = submitted(call, game, seat, _SUBMISSION)
    if len(orders) > _FEW_ORDERS:
        with suppress(Declined, OrdersRefused):  # they are told in their turn, below
            _dry_run(call, game, seat, orders)

    def submit(sitting: Sitting) -> Json:
        voided = sitting.submit(seat, orders)
        events = sitting.table.news(game.side_of(seat))
        return {"events": events, "refusals": voided, "ignored": ignored}

    with unlimited():  # a refusal after a roll would tell how the dice were going to fall
        return change(call, game, seat, submit)


@section.add(
    Route(
        "POST",
        "/games/<id>/dry-run",
        DryRunSchema,
        access=Access.ANY,
        body=SubmissionSchema,
        example=ORDERS_EXAMPLE,
        uploads=UPLOADS,
        reads_only=True,
        problems=SPECTATOR | NOT_NOW | REFUSED,
    )
)
def dry_run_orders(call: Call, game_id: str) -> Response:
    """Try orders on your view, as far as the first roll

    Nothing changes. They are refused here exactly when they would be in earnest.
    """
    game, seat = find_seat(call, game_id)
    orders, ignored = submitted(call, game, seat, _SUBMISSION)
    return answer(_dry_run(call, game, seat, orders) | {"ignored": ignored})


def _dry_run(call: Call, game: LiveGame, seat: Seat, orders: list[Json]) -> Json:
    """Raises OverBudget for orders that would take too much work in earnest."""
    with unlimited():
        viewer = Viewer(call.store, game, seat)
    spend(len(orders) * (60 + 2 * viewer.view.copying_cost()))
    with Budget(_REHEARSAL_WORK):
        return viewer.dry_run(orders)


@section.add(
    replace(
        _action("POST", "undo", PlayedSchema),
        body=UndoSchema,
        optional_body=True,
        example={"count": 1},
    )
)
def undo_orders(call: Call, game_id: str) -> Response:
    """Take back your last orders

    The game's `undoable` says how many you can. Their events stay, and an `undo` follows them.
    """
    game, seat = find_seat(call, game_id, to_change=True)
    count = call.document.load(UndoSchema())["count"] if call.body.strip() else 1

    def undo(sitting: Sitting) -> Json:
        sitting.undo(seat, count)
        return {"events": sitting.table.news(game.side_of(seat)), "refusals": [], "ignored": []}

    return change(call, game, seat, undo)


@section.add(
    replace(_action("PUT", "force", GameSchema), body=ForceSchema, example={"package": "small_mob"})
)
def bring_force(call: Call, game_id: str) -> Response:
    """Choose your force, in a game with `own_forces`

    Nobody else sees it until every seat is ready.
    """
    game, seat = find_seat(call, game_id, to_change=True)
    return change(call, game, seat, lambda sitting: sitting.bring_force(seat, call.document))


@section.add(_action("POST", "ready", GameSchema))
def declare_ready(call: Call, game_id: str) -> Response:
    """Say that your force, or your set-up, is final"""
    game, seat = find_seat(call, game_id, to_change=True)
    return change(call, game, seat, lambda sitting: sitting.declare_ready(seat))


@section.add(
    replace(
        _action("PUT", "dice", GameSchema),
        body=DiceTextSchema,
        example={"text": "Sous les pavés, la plage"},
        problems=PROBLEMS | {409: "A die has been rolled."},
    )
)
def add_dice_text(call: Call, game_id: str) -> Response:
    """Add a text of your own to the seed of the dice, before the first roll

    The server has already committed to its secret, so it cannot have chosen the rolls.
    """
    game, seat = find_seat(call, game_id, to_change=True)
    text = call.document.load(DiceTextSchema())["text"]
    return change(call, game, seat, lambda sitting: sitting.add_dice_text(seat, text))
