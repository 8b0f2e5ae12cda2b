"""Pausing a whole tournament, and setting its deadlines."""

import time
from collections.abc import Callable

from flask import Response

from riotact.engine.plain import Json
from riotact.service.api.answers import WithETag
from riotact.service.api.call import Call
from riotact.service.api.routes import Route, Section
from riotact.service.api.schemas.deadlines import seconds_left
from riotact.service.api.schemas.tournaments import bodies as schemas
from riotact.service.api.schemas.tournaments.bodies import TournamentGameSchema
from riotact.service.api.tournaments import access
from riotact.service.api.tournaments.access import changing
from riotact.service.api.tournaments.refereeing import GAME, WHY, intervene
from riotact.service.games.live_game import LiveGame
from riotact.tournaments import clocks
from riotact.tournaments.answers import TournamentView
from riotact.tournaments.tournament import Tournament

section = Section(
    "Tournament clocks",
    "For officials. An outage needs none of these: it stops every clock by itself.",
)


def _switch(action: str) -> Route:
    body = schemas.OptionalReasonSchema
    return changing(action, schemas.TournamentSchema, body=body, example=WHY, optional_body=True)


@section.add(_switch("/pause"))
def pause_tournament(call: Call, tournament_id: str) -> WithETag[TournamentView]:
    """Stop every clock and every game online

    No round starts or ends until it is resumed. Results can still be reported.
    """
    return _for_a_reason(call, tournament_id, clocks.pause)


@section.add(_switch("/resume"))
def resume_tournament(call: Call, tournament_id: str) -> WithETag[TournamentView]:
    """Let a paused tournament go on, with the time that each clock had left

    A game that was paused by itself stays paused.
    """
    return _for_a_reason(call, tournament_id, clocks.resume)


@section.add(
    changing(
        "/deadline",
        schemas.TournamentSchema,
        body=schemas.ReasonedDeadlineSchema,
        example={"seconds": 3600, **WHY},
    )
)
def set_tournament_deadline(call: Call, tournament_id: str) -> WithETag[TournamentView]:
    """Set the end of the wait for forces, or of the time for disputes, earlier or later"""

    def act(tournament: Tournament) -> None:
        tournament.require_official()
        given = call.load()
        clocks.set_deadline(tournament, seconds_left(given, tournament.paused), given["reason"])

    return access.change(call, tournament_id, act)


@section.add(
    changing(
        f"{GAME}/deadline",
        TournamentGameSchema,
        body=schemas.ReasonedDeadlineSchema,
        example={"seconds": 3600, **WHY},
    )
)
def set_tournament_game_deadline(call: Call, tournament_id: str, game_id: str) -> Response:
    """Set the present deadline of a game online, earlier or later"""

    def set_deadline(live_game: LiveGame, given: Json) -> None:
        seconds = seconds_left(given, live_game.stored.paused)
        live_game.set_deadline(seconds)
        given["when"] = clocks.when(seconds, None if live_game.stored.paused else time.time())

    schema, what = schemas.ReasonedDeadlineSchema(), "given a deadline {when}"
    return intervene(call, tournament_id, game_id, schema, what, set_deadline)


def _for_a_reason(
    call: Call, tournament_id: str, act: Callable[[Tournament, str | None], None]
) -> WithETag[TournamentView]:
    def switch(tournament: Tournament) -> None:
        tournament.require_official()
        act(tournament, call.load().get("reason"))

    return access.change(call, tournament_id, switch)
