"""A tournament's games and their results, and all that a referee may do."""

from riotact.data.records import Record
from riotact.scenarios.schemas.record import RecordSchema
from riotact.service.api import intake
from riotact.service.api.call import Call
from riotact.service.api.schemas.tournaments import bodies as schemas
from riotact.service.api.tournaments import access
from riotact.service.api.tournaments.access import transaction_for
from riotact.service.api.tournaments.entrants import allow_reissue
from riotact.service.api.tournaments.routes import GAME, TournamentSection, changing, reading
from riotact.service.games.live_game import LiveGame
from riotact.service.store.tournaments import StoredTournament
from riotact.service.tournaments.record_files import open_file
from riotact.service.tournaments.transaction import TournamentTransaction
from riotact.tournaments import administration, limits, manual_pairings, rulings, views
from riotact.tournaments.answers import AppointmentView, BulkReportAnswerView, TournamentGameView
from riotact.tournaments.bulk_reports import BulkReport
from riotact.tournaments.model import Game
from riotact.tournaments.results_document import AdjustmentSchema
from riotact.tournaments.schemas import (
    BulkReportSchema,
    CorrectionSchema,
    ForbiddenPairSchema,
    ManualPairingsSchema,
    NewRefereeSchema,
    ReasonSchema,
    ReportSchema,
)
from riotact.tournaments.tournament import Missing, Tournament

section = TournamentSection(
    "Refereeing", "Results, disputes and rulings in a tournament. Each goes into its log."
)

WHY = {"reason": "A power cut."}
AN_HOUR = {"seconds": 3600, **WHY}
AMEND = {"orders": [{"side": "mob", "type": "amend", "vp": 2, **WHY}], **WHY}
LATE_ENTRY = {"entrant": "Ana", "points": 0.5, "reason": "late entry"}
PAIR = {"first": "Ana", "second": "Bo"}
RESIGNED = {"players": {"mob": "Ana"}, "orders": [{"side": "mob", "type": "resign"}]}
MANY = {"reports": [{"name": "table-1.json", "record": RESIGNED}], "preview": True}


@section.shows(GAME, TournamentGameView)
def get_tournament_game(_: Call, tournament: Tournament, game_id: str) -> TournamentGameView:
    """Read one game of a tournament"""
    return views.game(tournament, tournament.game(game_id))


@section.add(reading(f"{GAME}/record", RecordSchema, tagged=False))
def get_tournament_record(call: Call, tournament_id: str, game_id: str) -> Record:
    """Fetch the complete record of a finished game"""
    return record_of(call, tournament_id, game_id)


def record_of(call: Call, tournament_id: str, game_id: str) -> Record:
    def look(tournament: Tournament, stored: StoredTournament) -> Record:
        game = tournament.game(game_id)
        if game.record is None:
            why = "has only a bare result" if game.result else "is not over"
            raise Missing("no_record", f"Game {game.id} {why}, so there is no record to give.")
        return call.store.tournaments.record(stored, game.record)

    return access.read(call, tournament_id, look)


@section.changes_game("/result", ReportSchema, {"winner": "Ana", "grade": "substantial"})
def report_result(call: Call, txn: TournamentTransaction, game: Game) -> None:
    """Report a game played at a table, or a no-show

    An official's report stands at once. An entrant's stands when the opponent's agrees with it,
    and opens a dispute if it does not. A record with warnings gets a 422 that lists them, and
    ends with `needs_acceptance`.
    """
    _expect_record(call, txn)
    rulings.report(txn.tournament, game, call.document, call.catalogue, txn.store_record, open_file)


@section.add(
    changing(
        "/reports",
        BulkReportAnswerView,
        find=access.find_transaction,
        body=BulkReportSchema,
        example=MANY,
        max_bytes=limits.BULK_BYTES,
    )
)
def report_results(call: Call, txn: TournamentTransaction) -> BulkReportAnswerView:
    """Report many games by their records, or preview that

    Each record is matched to its game by its `players` and `round`, and is answered by itself.
    Sending it again does no harm.
    """
    with intake.bounded():
        preview: bool = call.load()["preview"]
        txn.index_earlier_records()
        bulk = BulkReport(
            txn.tournament, call.catalogue, txn.store_record, open_file, txn.charge_log
        )
        items = bulk.take(call.document)
    if not preview:
        access.save(txn)
    return {"preview": preview, "items": items}


@section.changes_game(
    "/correction", CorrectionSchema, {"draw": True, "reason": "Miscounted."}, offers_re_pair=True
)
def correct_result(call: Call, txn: TournamentTransaction, game: Game) -> None:
    """Correct a result, and close any dispute over it

    The answer's `re_pair` says whether the next round can be paired again, and would differ. A
    knockout's is paired again at once if another entrant goes through.
    """
    _expect_record(call, txn)
    tournament = txn.tournament
    rulings.correct(tournament, game, call.document, call.catalogue, txn.store_record, open_file)


def _expect_record(call: Call, txn: TournamentTransaction) -> None:
    if any(call.document.child(key).data for key in ("record", "file")):
        txn.index_earlier_records()


@section.changes_game("/dispute", ReasonSchema, {"reason": "The last turn was not played."})
def dispute_game(call: Call, txn: TournamentTransaction, game: Game) -> None:
    """Dispute a game, which holds the round until a referee has ruled"""
    rulings.dispute(txn.tournament, game, call.document)


@section.changes_game("/resolution", ReasonSchema, {"reason": "The result stands."})
def resolve_dispute(call: Call, txn: TournamentTransaction, game: Game) -> None:
    """Close a dispute, leaving any result as it is and clearing reports that differ"""
    rulings.resolve(txn.tournament, game, call.document)


@section.changes_game("/pause", ReasonSchema, WHY, officials_only=True)
def pause_tournament_game(call: Call, txn: TournamentTransaction, game: Game) -> None:
    """Stop a game online, and its clock"""
    txn.intervene(game, LiveGame.pause, "paused", call.load()["reason"])


@section.changes_game(
    "/resume", ReasonSchema, {"reason": "The power is back."}, officials_only=True
)
def resume_tournament_game(call: Call, txn: TournamentTransaction, game: Game) -> None:
    """Let a paused game go on"""
    txn.intervene(game, LiveGame.resume, "resumed", call.load()["reason"])


@section.changes_game("/extend", schemas.ReasonedExtensionSchema, AN_HOUR, officials_only=True)
def extend_tournament_game(call: Call, txn: TournamentTransaction, game: Game) -> None:
    """Put back the present deadline of a game online"""
    given = call.load()
    what = f"extended by {given['seconds']} s"
    txn.intervene(game, lambda live: live.extend(given["seconds"]), what, given["reason"])


@section.changes_game("/amendments", schemas.ReasonedAmendmentsSchema, AMEND, officials_only=True)
def amend_tournament_game(call: Call, txn: TournamentTransaction, game: Game) -> None:
    """Change a unit or a score in a game online"""
    given = call.load()
    txn.intervene(game, lambda live: live.amend(given["orders"]), "amended", given["reason"])


@section.changes("/forbidden", body=ForbiddenPairSchema, example=PAIR)
def forbid_pairing(call: Call, tournament: Tournament) -> None:
    """Keep two entrants of a Swiss apart, from the next pairing on"""
    manual_pairings.forbid(tournament, call.document)


@section.changes("/pairings", body=ManualPairingsSchema, example={"pairings": [PAIR]})
def fix_pairings(call: Call, tournament: Tournament) -> None:
    """Pair some or all of a Swiss round by hand

    The pairs add to those fixed before, and `warnings` tells of a rematch or an extra bye. A round
    that is in review or waiting for forces is paired again, even if the list is empty.
    """
    manual_pairings.arrange(tournament, call.document)


@section.changes("/adjustments", body=AdjustmentSchema, example=LATE_ENTRY)
def adjust_points(call: Call, tournament: Tournament) -> None:
    """Give or take match points

    The standings show the reason to officials and to that entrant.
    """
    rulings.adjust(tournament, call.document)


@section.add(
    changing(
        "/referees",
        AppointmentView,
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


@section.add(changing("/referees/<referee>/link", AppointmentView, secret=True))
def reissue_referee_link(call: Call, tournament_id: str, referee_id: str) -> AppointmentView:
    """Make a referee a new link. The old one stops working"""
    referee_id = referee_id.lower()
    with transaction_for(call, tournament_id) as txn:
        tournament = txn.tournament
        tournament.require_organiser()
        name = administration.referee_name(tournament, referee_id)
        token = call.store.tokens.watch(call.pipe, tournament.state.referee_tokens[referee_id])
        assert token  # it is revoked only with its referee
        allow_reissue(call, tournament, token)
    secret = call.store.tokens.reissue(call.pipe, token)[1]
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
