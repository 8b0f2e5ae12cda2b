"""Pausing a whole tournament, and setting its deadlines."""

import time
from typing import cast

from riotact.service.api.call import Call
from riotact.service.api.schemas.game_requests import Deadline, seconds_left
from riotact.service.api.schemas.tournaments import bodies as schemas
from riotact.service.api.tournaments.refereeing import AN_HOUR, WHY
from riotact.service.api.tournaments.routes import TournamentSection
from riotact.service.tournaments.transaction import TournamentTransaction
from riotact.tournaments import clocks
from riotact.tournaments.model import Game
from riotact.tournaments.tournament import Tournament

section = TournamentSection(
    "Tournament clocks",
    "For officials. An outage needs none of these: it stops every clock by itself.",
)


class _ReasonedDeadline(Deadline):
    reason: str


@section.changes("/pause", body=schemas.OptionalReasonSchema, example=WHY, optional_body=True)
def pause_tournament(call: Call, tournament: Tournament) -> None:
    """Stop every clock and every game online

    No round starts or ends until it is resumed. Results can still be reported.
    """
    tournament.require_official()
    clocks.pause(tournament, call.load().get("reason"))


@section.changes("/resume", body=schemas.OptionalReasonSchema, example=WHY, optional_body=True)
def resume_tournament(call: Call, tournament: Tournament) -> None:
    """Let a paused tournament go on, with the time that each clock had left

    A game that was paused by itself stays paused.
    """
    tournament.require_official()
    clocks.resume(tournament, call.load().get("reason"))


@section.changes("/deadline", body=schemas.ReasonedDeadlineSchema, example=AN_HOUR)
def set_tournament_deadline(call: Call, tournament: Tournament) -> None:
    """Set the end of the wait for forces, or of the time for disputes, earlier or later"""
    tournament.require_official()
    given = cast(_ReasonedDeadline, call.load())
    clocks.set_deadline(tournament, seconds_left(given, tournament.paused), given["reason"])


@section.changes_game("/deadline", schemas.ReasonedDeadlineSchema, AN_HOUR, officials_only=True)
def set_tournament_game_deadline(call: Call, txn: TournamentTransaction, game: Game) -> None:
    """Set the present deadline of a game online, earlier or later"""
    given = cast(_ReasonedDeadline, call.load())
    paused = txn.online.live_game(game).stored.paused
    seconds = seconds_left(given, paused)
    what = f"given a deadline {clocks.when(seconds, None if paused else time.time())}"
    txn.intervene(game, lambda live: live.set_deadline(seconds), what, given["reason"])
