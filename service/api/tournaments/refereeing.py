"""A tournament's games and their results, and all that a referee may do."""

from collections.abc import Callable
from dataclasses import replace
from functools import partial

from flask import Response
from marshmallow import Schema

from riotact.engine.plain import Json
from riotact.scenarios.catalogue import Catalogue
from riotact.scenarios.reader import Document
from riotact.scenarios.schemas.record import RecordSchema
from riotact.service.api.answers import WithETag, answer
from riotact.service.api.call import Call
from riotact.service.api.routes import Route, Section
from riotact.service.api.schemas.tournaments import bodies as schemas
from riotact.service.api.schemas.tournaments.bodies import TournamentGameSchema
from riotact.service.api.tournaments import access
from riotact.service.api.tournaments.access import changing, reading, transaction_for
from riotact.service.games.live_game import LiveGame
from riotact.service.store.packing import quick_json
from riotact.service.store.tournaments import StoredTournament
from riotact.tournaments import administration, draw, rulings, views
from riotact.tournaments.answers import AppointmentView, TournamentGameView, TournamentView
from riotact.tournaments.model import Game
from riotact.tournaments.results import AdjustmentSchema
from riotact.tournaments.schemas import (
    CorrectionSchema,
    ForbiddenPairSchema,
    ManualPairingsSchema,
    NewRefereeSchema,
    ReasonSchema,
    ReportSchema,
)
from riotact.tournaments.tournament import Missing, Tournament

section = Section(
    "Refereeing", "Results, disputes and rulings in a tournament. Each goes into its log."
)

GAME = "/games/<game>"
WHY = {"reason": "A power cut."}
PAIR = {"first": "Ana", "second": "Bo"}


def _on_game(action: str, body: type[Schema], example: object) -> Route:
    return changing(f"{GAME}/{action}", TournamentGameSchema, body=body, example=example)


def _rule_on(
    call: Call, tournament_id: str, game_id: str, act: Callable[[Tournament, Game, Document], None]
) -> TournamentGameView:
    with transaction_for(call, tournament_id) as txn:
        game = txn.tournament.game(game_id)
        act(txn.tournament, game, call.document)
    return views.game(txn.tournament, game)


def _take_result(
    call: Call,
    tournament_id: str,
    game_id: str,
    act: Callable[[Tournament, Game, Document, Catalogue, rulings.StoreRecord], None],
) -> TournamentGameView:
    with transaction_for(call, tournament_id) as txn:
        game = txn.tournament.game(game_id)
        act(txn.tournament, game, call.document, call.catalogue, partial(txn.store_record, game))
    return views.game(txn.tournament, game)


def _on_tournament(action: str, body: type[Schema], example: object) -> Route:
    return changing(f"/{action}", schemas.TournamentSchema, body=body, example=example)


@section.add(reading(GAME, TournamentGameSchema))
def get_tournament_game(call: Call, tournament_id: str, game_id: str) -> access.Shown:
    """Read one game of a tournament"""
    return access.show(call, tournament_id, lambda t: views.game(t, t.game(game_id)))


@section.add(reading(f"{GAME}/record", RecordSchema, tagged=False))
def get_tournament_record(call: Call, tournament_id: str, game_id: str) -> Json:
    """Fetch the complete record of a finished game"""
    return record_of(call, tournament_id, game_id)


def record_of(call: Call, tournament_id: str, game_id: str) -> Json:
    def look(tournament: Tournament, stored: StoredTournament) -> Json:
        game = tournament.game(game_id)
        if game.record is None:
            why = "has only a bare result" if game.result else "is not over"
            raise Missing("no_record", f"Game {game.id} {why}, so there is no record to give.")
        return call.store.tournaments.record(stored, game.record)

    return access.read(call, tournament_id, look)


@section.add(_on_game("result", ReportSchema, {"winner": "Ana", "grade": "substantial"}))
def report_result(call: Call, tournament_id: str, game_id: str) -> TournamentGameView:
    """Report a game played at a table, or a no-show

    An official's report stands at once. An entrant's stands when the opponent's agrees with it,
    and opens a dispute if it does not.
    """
    return _take_result(call, tournament_id, game_id, rulings.report)


@section.add(_on_game("correction", CorrectionSchema, {"draw": True, "reason": "Miscounted."}))
def correct_result(call: Call, tournament_id: str, game_id: str) -> TournamentGameView:
    """Correct a result, and close any dispute over it"""
    return _take_result(call, tournament_id, game_id, rulings.correct)


@section.add(_on_game("dispute", ReasonSchema, {"reason": "The last turn was not played."}))
def dispute_game(call: Call, tournament_id: str, game_id: str) -> TournamentGameView:
    """Dispute a game, which holds the round until a referee has ruled"""
    return _rule_on(call, tournament_id, game_id, rulings.dispute)


@section.add(_on_game("resolution", ReasonSchema, {"reason": "The result stands."}))
def resolve_dispute(call: Call, tournament_id: str, game_id: str) -> TournamentGameView:
    """Close a dispute, leaving the game as it is"""
    return _rule_on(call, tournament_id, game_id, rulings.resolve)


@section.add(_on_game("pause", ReasonSchema, WHY))
def pause_tournament_game(call: Call, tournament_id: str, game_id: str) -> Response:
    """Stop a game online, and its clock"""
    return intervene(call, tournament_id, game_id, ReasonSchema(), "paused", lambda s, _: s.pause())


@section.add(_on_game("resume", ReasonSchema, {"reason": "The power is back."}))
def resume_tournament_game(call: Call, tournament_id: str, game_id: str) -> Response:
    """Let a paused game go on"""
    return intervene(
        call, tournament_id, game_id, ReasonSchema(), "resumed", lambda s, _: s.resume()
    )


@section.add(_on_game("extend", schemas.ReasonedExtensionSchema, {"seconds": 3600, **WHY}))
def extend_tournament_game(call: Call, tournament_id: str, game_id: str) -> Response:
    """Put back the present deadline of a game online"""

    def extend(live_game: LiveGame, given: Json) -> None:
        live_game.extend(given["seconds"])

    schema, what = schemas.ReasonedExtensionSchema(), "extended by {seconds} s"
    return intervene(call, tournament_id, game_id, schema, what, extend)


@section.add(
    _on_game(
        "amendments",
        schemas.ReasonedAmendmentsSchema,
        {"orders": [{"side": "mob", "type": "amend", "vp": 2, **WHY}], **WHY},
    )
)
def amend_tournament_game(call: Call, tournament_id: str, game_id: str) -> Response:
    """Change a unit or a score in a game online"""

    def amend(live_game: LiveGame, given: Json) -> None:
        live_game.amend(given["orders"])

    schema = schemas.ReasonedAmendmentsSchema()
    return intervene(call, tournament_id, game_id, schema, "amended", amend)


@section.add(_on_tournament("forbidden", ForbiddenPairSchema, PAIR))
def forbid_pairing(call: Call, tournament_id: str) -> WithETag[TournamentView]:
    """Keep two entrants of a Swiss apart, from the next pairing on"""
    return access.change(call, tournament_id, lambda t: draw.forbid(t, call.document))


@section.add(_on_tournament("pairings", ManualPairingsSchema, {"pairings": [PAIR]}))
def fix_pairings(call: Call, tournament_id: str) -> WithETag[TournamentView]:
    """Pair some or all of a Swiss round by hand

    A round that is waiting for forces is paired again, even if the list is empty.
    """
    return access.change(call, tournament_id, lambda t: draw.arrange(t, call.document))


@section.add(
    _on_tournament(
        "adjustments", AdjustmentSchema, {"entrant": "Ana", "points": 0.5, "reason": "late entry"}
    )
)
def adjust_points(call: Call, tournament_id: str) -> WithETag[TournamentView]:
    """Give or take match points

    The standings show the reason to officials and to that entrant.
    """
    return access.change(call, tournament_id, lambda t: rulings.adjust(t, call.document))


@section.add(
    changing(
        "/referees",
        schemas.AppointmentSchema,
        body=NewRefereeSchema,
        example={"name": "Rae"},
        adds=True,
        secret=True,
    )
)
def appoint_referee(call: Call, tournament_id: str) -> AppointmentView:
    """Appoint a referee, who may do all else that is under this heading"""
    with transaction_for(call, tournament_id) as txn:
        referee_id = administration.appoint(txn.tournament, call.document)
        txn.invite_referee(referee_id)
    secret, name = txn.secrets[referee_id], txn.tournament.state.referees[referee_id]
    return {"id": referee_id, "name": name, "token": secret, "link": access.link(txn, secret)}


@section.add(changing("/referees/<referee>", None, "DELETE", status=204))
def dismiss_referee(call: Call, tournament_id: str, referee_id: str) -> None:
    """Dismiss a referee, whose token stops working"""
    with transaction_for(call, tournament_id) as txn:
        administration.dismiss(txn.tournament, referee_id.lower())
        token_id = txn.tournament.state.referee_tokens.pop(referee_id.lower())
        token = call.store.tokens.watch(call.pipe, token_id)
    if token:
        call.store.tokens.revoke(call.pipe, token)
        call.store.feeds.delete(call.pipe, token.id)


def intervene(
    call: Call,
    tournament_id: str,
    game_id: str,
    schema: Schema,
    what: str,
    act: Callable[[LiveGame, Json], None],
) -> Response:
    with transaction_for(call, tournament_id) as txn:
        tournament = txn.tournament
        tournament.require_official()
        game, given = tournament.game(game_id), call.document.load(schema)
        live_game = txn.online.live_game(game)
        before = replace(live_game.stored)
        act(live_game, given)
        if not live_game.stored.paused:
            tournament.require_unpaused()
        game.paused = live_game.stored.paused and not live_game.stored.paused_with_parent
        if live_game.runner.entries or live_game.stored != before:
            text = f"Game {game.id} was {what.format_map(given)}."
            tournament.log("intervention", text, game=game.id, reason=given["reason"])
            txn.stored_elsewhere = sum(len(quick_json(each)) for each in live_game.runner.entries)
    return answer(views.game(tournament, game))
