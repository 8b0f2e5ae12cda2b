"""What an event in a room needs: check-in, the round's clock, and a QR code for the door."""

from io import BytesIO

import segno
from flask import Response, request

from riotact.service.api.call import Call
from riotact.service.api.routes import Access, Route
from riotact.service.api.tournaments import access
from riotact.service.api.tournaments.routes import ONE, TournamentSection, round_number
from riotact.service.store.tournaments import StoredTournament
from riotact.tournaments import check_in, round_clock
from riotact.tournaments.tournament import Objection, Tournament

section = TournamentSection("The room", "For an event whose people are in one place.")

_SVG = "image/svg+xml"


@section.changes(
    "/entrants/<entrant>/check-in",
    body=check_in.CheckInSchema,
    example={"checked_in": True},
)
def check_in_entrant(call: Call, tournament: Tournament, name: str) -> None:
    """Check an entrant in, or take that back

    An official may at any time, which brings back someone who was left out. Entrants may check
    themselves in while the tournament's `self_check_in` is true.
    """
    check_in.mark(tournament, tournament.entrant_called(name), call.document)


@section.changes("/check-in", body=check_in.SelfCheckInSchema, example={"open": True})
def open_check_in(call: Call, tournament: Tournament) -> None:
    """Let entrants check themselves in, or stop that"""
    check_in.set_open(tournament, call.document)


@section.changes(
    "/check-in/leave-out",
    body=check_in.LeaveOutSchema,
    example={"entrants": ["Ana"]},
)
def leave_out_absentees(call: Call, tournament: Tournament) -> None:
    """Withdraw the people who have not checked in

    It is for before the start, or while the first round of a Swiss is in review. Bots stay, and so
    does anyone who is excused from that round.
    """
    check_in.leave_out(tournament, call.document)


@section.changes(
    "/rounds/<round>/clock", body=round_clock.RoundLengthSchema, example={"minutes": 90}
)
def set_round_clock(call: Call, tournament: Tournament, number: str) -> None:
    """Start the clock of the round in play, or change its length

    It stops with the tournament's pause. Nothing happens when it runs out.
    """
    round_clock.set_length(tournament, round_number(tournament, number), call.document)


@section.add(
    Route(
        "GET",
        f"{ONE}/qr-code",
        None,
        access=Access.OPEN,
        files=[_SVG],
        problems={
            401: "It is not published, and you sent no key or token.",
            409: "It is not published, so it has no public page.",
        },
    )
)
def get_qr_code(call: Call, tournament_id: str) -> Response:
    """Draw a QR code of a published tournament's web page

    It holds the address by which you reached the server, and no secret.
    """
    picture = BytesIO()
    code = segno.make_qr(access.read(call, tournament_id, _public_page), error="m")
    code.save(picture, kind="svg", scale=8, light="white")
    return Response(picture.getvalue(), mimetype=_SVG)


def _public_page(tournament: Tournament, stored: StoredTournament) -> str:
    if not tournament.settings["published"]:
        raise Objection("not_published", "The tournament has no public page. Publish it first.")
    return f"{request.host_url}#/tournaments/{stored.id}"
