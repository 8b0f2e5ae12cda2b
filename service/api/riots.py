"""Stored riots: played straight through, or stepped from two seats."""

import time
from dataclasses import replace

from flask import Response

from riotact.engine.budget import unlimited
from riotact.engine.plain import Json
from riotact.engine.riot.sequence import SEATS
from riotact.records.riots.adjudication import RiotAdjudicator, rule_on
from riotact.records.riots.stepping import MoveRefused, make_move, spent
from riotact.scenarios.checks.riot import resolve_riot
from riotact.scenarios.commitment import hash_of
from riotact.scenarios.faults import InvalidDocument, quoted
from riotact.scenarios.reader import Document
from riotact.scenarios.schemas.riot import RiotMoveSchema, RiotSchema
from riotact.service.api import examples
from riotact.service.api.answers import (
    answer,
    check_if_match,
    confidential,
    etag_of,
    is_news,
    no_content,
)
from riotact.service.api.call import Call
from riotact.service.api.paging import page, page_size
from riotact.service.api.polling import long_poll
from riotact.service.api.problems import Problem
from riotact.service.api.routes import Access, Route, Section
from riotact.service.api.schemas import riot_odds, riots
from riotact.service.api.schemas.requests import PageQuery
from riotact.service.store.feeds import Duty, Notice
from riotact.service.store.riots import KIND, StoredRiot
from riotact.stamps import new_id, timestamp

section = Section("Riots", "When a crowd riots, and what the rioters then do (rules 20 to 25).")


@section.add(
    Route(
        "POST",
        "/riots",
        riots.NewRiotSchema,
        201,
        body=RiotSchema,
        example=examples.RIOT,
        tagged=True,
    )
)
def start_riot(call: Call) -> Response:
    """Play a riot, or start one to be played a step at a time

    With `finish: stop` it waits for orders, and the answer has a token for each of its two seats.
    """
    ruling = rule_on(resolve_riot(call.document, call.catalogue), call.document)
    if ruling["status"] == "refused":
        refusal = ruling["refusals"][-1]
        order = call.document.child("orders", refusal["order"])
        raise InvalidDocument([order.fault(refusal["code"], refusal["message"])])
    riot_id, owner = new_id(KIND), call.key.id
    call.pipe.multi()
    seats = () if ruling["status"] == "finished" else SEATS
    issued = {seat: call.store.tokens.issue(call.pipe, owner, riot_id, seat) for seat in seats}
    tokens = {seat: token for seat, (token, _) in issued.items()}
    ids = {seat: token.id for seat, token in tokens.items()}
    riot = _save(call, StoredRiot(riot_id, owner, time.time(), ids, {}, "", None), ruling)
    body = _shown(riot, ruling, {seat: token.to_json() for seat, token in tokens.items()})
    secrets = {seat: secret for seat, (_, secret) in issued.items()}
    location, etag = f"/riots/{riot_id}", _etag(riot, body["seats"])
    return confidential(answer(body | {"tokens": secrets}, 201, location=location, etag=etag))


@section.add(Route("GET", "/riots", riots.RiotPageSchema, query=PageQuery))
def list_riots(call: Call) -> Response:
    """List your riots"""
    found, cursor = call.store.riots.owned_by(
        call.key.id, call.query.get("cursor"), page_size(call)
    )
    return page([_listing(riot) for riot in found], cursor)


@section.add(
    Route(
        "GET",
        "/riots/<id>",
        riots.StoredRiotSchema,
        access=Access.ANY,
        query=riots.RiotQuery,
        tagged=True,
    )
)
def get_riot(call: Call, riot_id: str) -> Response:
    """Read a riot

    With `wait` and `If-None-Match`, the answer comes at the first change.
    """

    def read() -> tuple[StoredRiot, Json]:
        riot = _find(call, riot_id)
        return riot, _seats(call, riot)

    riot, _ = long_poll(call, [riot_id.lower()], read, lambda found: is_news(_etag(*found)))
    return _answer(call, riot, rule_on(riot.record, Document(None)), call.query["after"])


@section.add(
    Route(
        "POST",
        "/riots/<id>/orders",
        riots.StoredRiotSchema,
        access=Access.ANY,
        body=RiotMoveSchema,
        example={"orders": [{"type": "respond", "guards": 120}, {"type": "roll"}]},
        tagged=True,
        problems={
            403: "An order is for the other seat.",
            409: "The rules forbid it now. Nothing has changed.",
            412: "The riot has moved on.",
        },
    )
)
def order_riot(call: Call, riot_id: str) -> Response:
    """Give a riot orders, or the rolls thrown at a table

    A token acts for its seat, and the key that started the riot for both. An order that is illegal
    only after a roll is voided, and the rest stand. Rolls that are not needed are not kept.
    The answer has only the new `events`.
    """
    call.store.riots.watch(call.pipe, riot_id.lower())
    riot = _find(call, riot_id)
    move = call.document.load(RiotMoveSchema())
    check_if_match("riot", lambda: _etag(riot, _seats(call, riot)))
    if seat := call.role_in(riot.id):
        move["orders"] = [_signed(order, seat) for order in move.get("orders", [])]
    try:
        with unlimited():  # its rolls and orders have limits, and a roll is never taken back
            ruling = make_move(riot.record, move)
    except MoveRefused as error:
        raise Problem.listing(409, error.fault.code, [error.fault]) from None
    call.pipe.multi()
    moved = _save(call, replace(riot, moves=riot.moves + 1), ruling)
    return _answer(call, moved, ruling, after=riot.events)


@section.add(Route("GET", "/riots/<id>/odds", riot_odds.RiotOddsSchema, access=Access.ANY))
def get_starting_odds(call: Call, riot_id: str) -> Response:
    """Work out the exact odds with which a riot started"""
    from riotact.lab.riot_odds import odds_of  # NumPy is slow to load

    return answer(odds_of(_find(call, riot_id).record))


@section.add(Route("GET", "/riots/<id>/checks", riot_odds.RiotChecksSchema, access=Access.ANY))
def get_riot_checks(call: Call, riot_id: str) -> Response:
    """Work out the odds of each kind of roll, as a riot now stands"""
    from riotact.lab.riot_odds import checks_of

    riot = RiotAdjudicator(_find(call, riot_id).record, Document(None)).riot
    now = riot.situation.document | {"distance": riot.distance}
    return answer(checks_of(now, riot.clusters_left))


@section.add(Route("DELETE", "/riots/<id>", None, 204))
def delete_riot(call: Call, riot_id: str) -> Response:
    """Delete a riot

    Its tokens stop working.
    """
    call.store.riots.watch(call.pipe, riot_id.lower())
    riot = _find(call, riot_id)
    tokens = [call.store.tokens.watch(call.pipe, each) for each in riot.seats.values()]
    call.pipe.multi()
    call.store.riots.delete(call.pipe, riot)
    for token in filter(None, tokens):
        call.store.tokens.revoke(call.pipe, token)
        call.store.feeds.delete(call.pipe, token.id)
    call.store.feeds.post(call.pipe, riot.owner, Notice(KIND, riot.id, "deleted"))
    return no_content()


def _find(call: Call, riot_id: str) -> StoredRiot:
    riot = call.store.riots.get(riot_id.lower())
    if riot is None or not (call.caller == riot.owner or call.role_in(riot.id)):
        raise Problem(404, "not_found", f"You have no riot {quoted(riot_id)}.")
    return riot


def _signed(order: Json, seat: str) -> Json:
    if order.get("side", seat) != seat:
        raise Problem(
            403, "not_your_seat", f"Your token is for the {seat}, not the {order['side']}."
        )
    return {"side": seat, **order}


def _save(call: Call, riot: StoredRiot, ruling: Json) -> StoredRiot:
    riot = replace(
        riot,
        record=spent(ruling),
        status=ruling["status"],
        result=ruling["result"],
        events=len(ruling["events"]),
    )
    call.store.riots.put(call.pipe, riot)
    _notify(call, riot, ruling)
    return riot


def _notify(call: Call, riot: StoredRiot, ruling: Json) -> None:
    call.store.feeds.post(call.pipe, riot.owner, Notice(KIND, riot.id, riot.status))
    for seat, token_id in riot.seats.items():
        duty = None
        if seat in ruling["state"]["awaiting"]:
            duty = Duty("play", ruling.get("next_roll", {}).get("text", "Take the next step."))
        call.store.feeds.post(call.pipe, token_id, Notice(KIND, riot.id, riot.status, seat, duty))


def _seats(call: Call, riot: StoredRiot) -> Json:
    tokens = call.store.tokens.many(list(riot.seats.values()))
    return {token.role: token.to_json() for token in tokens.values()}


def _etag(riot: StoredRiot, seats: Json) -> str:
    return etag_of({"id": riot.id, "moves": riot.moves, "seats": seats})


def _listing(riot: StoredRiot) -> Json:
    head = {"id": riot.id, "name": riot.record.get("name"), "status": riot.status}
    return {**head, "created_at": timestamp(riot.created_at), "result": riot.result}


def _shown(riot: StoredRiot, ruling: Json, seats: Json) -> Json:
    """Whoever knew the seed could see the rolls ahead, so the record waits for the end."""
    seed = riot.record["dice"].get("seed")
    return {
        **_listing(riot),
        **ruling,
        "status": riot.status,
        "result": riot.result,  # as it was ruled, whatever a later release makes of the record
        "record": None if seed and riot.status != "finished" else riot.record,
        "seats": seats,
        "seed_hash": seed and hash_of(seed),
        "restores": [
            {"after_rolls": each["after_rolls"], "seed_hash": hash_of(each["seed"])}
            for each in riot.record["dice"].get("restores", [])
        ],
    }


def _answer(call: Call, riot: StoredRiot, ruling: Json, after: int) -> Response:
    body = _shown(riot, ruling, _seats(call, riot))
    events = ruling["events"][after:]
    return answer(body | {"events": events}, etag=_etag(riot, body["seats"]))
