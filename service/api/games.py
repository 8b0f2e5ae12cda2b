"""Starting, reading and managing live games."""

from functools import partial

from flask import Response, request

from riotact.engine.plain import Json
from riotact.scenarios.checks.parts import entries
from riotact.scenarios.findings import Findings, ValidationContext
from riotact.scenarios.resolution import playable, resolve
from riotact.scenarios.schemas.record import RecordSchema
from riotact.scenarios.schemas.scenario import ScenarioSchema
from riotact.service.api.answers import answer, confidential, etag_of, is_news, no_content
from riotact.service.api.call import Call
from riotact.service.api.paging import page, page_size
from riotact.service.api.polling import long_poll
from riotact.service.api.routes import Access, Route, Section
from riotact.service.api.schemas.deadlines import DeadlineSchema, seconds_left
from riotact.service.api.schemas.game_requests import (
    AmendmentsSchema,
    EventsQuery,
    ExtensionSchema,
    GameRequestSchema,
)
from riotact.service.api.schemas.games import (
    EventPageSchema,
    GamePageSchema,
    GameSchema,
    NewGameSchema,
)
from riotact.service.api.schemas.requests import PageQuery, WaitQuery
from riotact.service.api.seating import STALE, change, find, find_own, game_etag
from riotact.service.games import history
from riotact.service.games.forces import check_setups_apart
from riotact.service.games.sitting import Sitting
from riotact.service.games.views import Viewer, summary
from riotact.service.store.feeds import Notice
from riotact.service.store.game import KIND, Expiry, LiveGame, Seat
from riotact.service.store.pubsub import announce

section = Section("Games", "Live games. Until one ends, its owner sees only what a spectator does.")

EXAMPLE = {"scenario": "demonstration", "bots": {"police": "scripted"}}
NOT_NOW = {409: "The game is over, or is part of a tournament.", **STALE}
NO_CLOCK = {**NOT_NOW, 409: "No clock is running, or the game is part of a tournament."}


@section.add(Route("POST", "/games", NewGameSchema, 201, body=GameRequestSchema, example=EXAMPLE))
def create_game(call: Call) -> Response:
    """Start a game

    This is the only time that its tokens are shown.
    """
    spot = Findings().at(call.document)
    wanted = spot.load(GameRequestSchema())
    scenario = scenario_of(call, wanted, spot)
    game = _planned(call.key.id, wanted, scenario, spot)
    call.pipe.multi()
    issue = partial(call.store.tokens.issue, call.pipe, game.owner, game.id)
    tokens, secrets = {}, {}
    for seat in game.seats:
        if seat.bot is None:
            token, secrets[seat.side] = issue(seat.side)
            seat.token, tokens[token.id] = token.id, token
    watcher, watching = issue("spectator", shared=True)
    game.watchers = [watcher.id]
    sitting = Sitting.open(call.store, game, scenario)
    sitting.save(call.pipe)
    shown = Viewer(call.store, game, None, sitting.table.position).game(tokens)
    shown |= {"tokens": secrets, "spectator_token": watching}
    return confidential(answer(shown, 201, location=f"/games/{game.id}"))


def scenario_of(call: Call, wanted: Json, spot: ValidationContext) -> Json:
    """A request's `scenario`, resolved with its `forces`. Raises every fault found so far."""
    brought = {side: (force, at) for side, force, at in entries(wanted, "forces", spot)}
    scenario = "scenario" in wanted and resolve(spot / "scenario", call.catalogue, None, brought)
    spot.findings.raise_errors()
    assert scenario
    return scenario


def _planned(owner: str, wanted: Json, scenario: Json, spot: ValidationContext) -> LiveGame:
    sides = [side["id"] for side in scenario["sides"]]
    for field in ("bots", "doctrines", "players"):
        for side, _, at in entries(wanted, field, spot):
            at.known("side", side, sides)
    bots, doctrines, players, clock = (
        wanted.get(field, {}) for field in ("bots", "doctrines", "players", "clock")
    )
    if "seed" in wanted and not bots.keys() >= set(sides):
        message = "Only a game between bots takes a seed: whoever knew it could foresee the dice."
        (spot / "seed").error("seed_not_allowed", message)
    if wanted["own_forces"]:
        check_setups_apart(playable(scenario), spot / "own_forces")
    spot.findings.raise_errors()
    return LiveGame(
        owner,
        [
            Seat(side, bot=bots.get(side), doctrine=doctrines.get(side), name=players.get(side))
            for side in sides
        ],
        name=wanted.get("name"),
        own_forces=wanted["own_forces"],
        setup=wanted["setup"],
        turn_seconds=clock.get("seconds"),
        on_expiry=clock.get("on_expiry", Expiry.PASS),
        fixed_seed=wanted.get("seed"),
    )


@section.add(Route("GET", "/games", GamePageSchema, access=Access.ANY, query=PageQuery))
def list_games(call: Call) -> Response:
    """List the games that you own, play in or watch"""
    found, cursor = call.store.games.seen_by(call.caller, call.query.get("cursor"), page_size(call))
    clock = call.store.clock
    return page([summary(game, game.readers()[call.caller], clock) for game in found], cursor)


@section.add(
    Route("GET", "/games/<id>", GameSchema, access=Access.ANY, query=WaitQuery, tagged=True)
)
def get_game(call: Call, game_id: str) -> Response:
    """Read a game, as your side sees it

    With `wait`, the answer comes when you must act or the game ends. With `If-None-Match` as well,
    it comes at the first change that you can see.
    """

    def enough(found: tuple[Json, str]) -> bool:
        shown, etag = found
        if request.if_none_match:
            return is_news(etag)
        awaited = shown["side"] in shown["awaiting"] and not shown["paused"]
        return awaited or shown["result"] is not None

    def read() -> tuple[Json, str]:
        game, seat = find(call, game_id)
        shown = Viewer(call.store, game, seat).game()
        return shown, game_etag(game, shown)

    seats = find(call, game_id)[0].seats if call.query["wait"] else []
    topics = [game_id.lower(), *(seat.token for seat in seats if seat.token)]
    shown, etag = long_poll(call, topics, read, enough)
    return answer(shown, etag=etag)


@section.add(
    Route(
        "GET",
        "/games/<id>/events",
        EventPageSchema,
        access=Access.ANY,
        query=EventsQuery,
        tagged=True,
    )
)
def list_game_events(call: Call, game_id: str) -> Response:
    """Read what has happened, as your side saw it

    With `wait`, the answer comes when there is an event to give or the game ends.
    """
    after = max(call.query["after"], call.query.get("cursor", 0))

    def read() -> tuple[Json, bool]:
        game, seat = find(call, game_id)
        viewer = game.side_of(seat)
        events = history.events(call.store, game, viewer, after, page_size(call))
        more = events and events[-1]["n"] < game.moment.events[viewer]
        return {"items": events, "next_cursor": str(events[-1]["n"]) if more else None}, game.over

    def enough(found: tuple[Json, bool]) -> bool:
        return found[1] or (bool(found[0]["items"]) and is_news(etag_of(found[0])))

    shown, _ = long_poll(call, [game_id.lower()], read, enough)
    return answer(shown, etag=etag_of(shown))


@section.add(Route("GET", "/games/<id>/scenario", ScenarioSchema, access=Access.ANY, tagged=True))
def get_game_scenario(call: Call, game_id: str) -> Response:
    """Read a game's map, ruleset and forces, without other sides' hidden units"""
    shown = Viewer(call.store, *find(call, game_id)).scenario()
    return answer(shown, etag=etag_of(shown))


@section.add(
    Route(
        "GET",
        "/games/<id>/record",
        RecordSchema,
        access=Access.ANY,
        problems={409: "The game is not over."},
    )
)
def get_game_record(call: Call, game_id: str) -> Response:
    """Fetch the complete record of a finished game

    It has the secret behind the dice, for `riotact verify`.
    """
    return answer(history.record(call.store, find(call, game_id)[0]))


@section.add(
    Route("POST", "/games/<id>/pause", GameSchema, tagged=True, bounded=True, problems=NOT_NOW)
)
def pause_game(call: Call, game_id: str) -> Response:
    """Stop a game of yours, and its clock"""
    return change(call, find_own(call, game_id), None, Sitting.pause)


@section.add(
    Route("POST", "/games/<id>/resume", GameSchema, tagged=True, bounded=True, problems=NOT_NOW)
)
def resume_game(call: Call, game_id: str) -> Response:
    """Let a paused game go on"""
    return change(call, find_own(call, game_id), None, Sitting.resume)


@section.add(
    Route(
        "POST",
        "/games/<id>/extend",
        GameSchema,
        body=ExtensionSchema,
        example={"seconds": 3600},
        tagged=True,
        bounded=True,
        problems=NO_CLOCK,
    )
)
def extend_game(call: Call, game_id: str) -> Response:
    """Put back the present deadline of a game of yours"""
    game = find_own(call, game_id)
    seconds = call.document.load(ExtensionSchema())["seconds"]
    return change(call, game, None, lambda sitting: sitting.extend(seconds))


@section.add(
    Route(
        "POST",
        "/games/<id>/deadline",
        GameSchema,
        body=DeadlineSchema,
        example={"seconds": 3600},
        tagged=True,
        bounded=True,
        problems=NO_CLOCK,
    )
)
def set_game_deadline(call: Call, game_id: str) -> Response:
    """Set the present deadline of a game of yours, earlier or later"""
    game = find_own(call, game_id)
    seconds = seconds_left(call.document.load(DeadlineSchema()), game.paused)
    return change(call, game, None, lambda sitting: sitting.set_deadline(seconds))


@section.add(
    Route(
        "POST",
        "/games/<id>/amendments",
        GameSchema,
        body=AmendmentsSchema,
        example={"orders": [{"side": "mob", "type": "amend", "vp": 2, "reason": "A late start."}]},
        tagged=True,
        problems=NOT_NOW,
    )
)
def amend_game(call: Call, game_id: str) -> Response:
    """Change a unit or a score, as the referee of a game of yours

    Everybody sees the amendment and its reason, and the record keeps them.
    """
    game = find_own(call, game_id)
    orders = call.document.load(AmendmentsSchema())["orders"]
    return change(call, game, None, lambda sitting: sitting.amend(orders))


@section.add(
    Route("DELETE", "/games/<id>", None, 204, problems={409: "It is part of a tournament."})
)
def delete_game(call: Call, game_id: str) -> Response:
    """Delete a game of yours, with its record and its tokens"""
    store, game = call.store, find_own(call, game_id)
    tokens = store.tokens.many([reader for reader in game.readers() if reader != game.owner])
    call.pipe.multi()
    store.games.delete(call.pipe, game)
    store.timers.clear(call.pipe, KIND, game.id)
    for token in tokens.values():
        store.tokens.revoke(call.pipe, token)
        store.feeds.delete(call.pipe, token.id)
    store.feeds.post(call.pipe, game.owner, Notice(KIND, game.id, "deleted"))
    announce(call.pipe, game.id)
    return no_content()
