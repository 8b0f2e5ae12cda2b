"""Undoing slips in a tournament: pairing a round again, changing tables, and unplaying a game."""

from riotact.service.api.call import Call
from riotact.service.api.tournaments.routes import TournamentSection, round_number
from riotact.service.tournaments.transaction import TournamentTransaction
from riotact.tournaments import repairs, resets
from riotact.tournaments.model import Game
from riotact.tournaments.schemas import LateArrivalSchema, ReasonSchema, RePairSchema, SwapSchema
from riotact.tournaments.tournament import Tournament

section = TournamentSection("Undoing slips", "For a tournament's officials.")

ROUND = "/rounds/<round>"


@section.changes(f"{ROUND}/re-pair", body=RePairSchema, example={"reason": "A wrong result."})
def re_pair_round(call: Call, tournament: Tournament, number: str) -> None:
    """Pair again a round in which no game has a result

    The games online that this replaces are called off, and others opened. If the pairings come
    out the same, nothing changes.
    """
    repairs.re_pair(tournament, round_number(tournament, number), call.document)


@section.changes(f"{ROUND}/swap", body=SwapSchema, example={"first": "Ana", "second": "Bo"})
def swap_entrants(call: Call, tournament: Tournament, number: str) -> None:
    """Have two entrants of a Swiss change places or, at one table, sides

    Send `step`, so that a repeat cannot swap them back.
    """
    repairs.swap(tournament, round_number(tournament, number), call.document)


@section.changes(f"{ROUND}/late-arrival", body=LateArrivalSchema, example={"entrant": "Ana"})
def seat_late_arrival(call: Call, tournament: Tournament, number: str) -> None:
    """Have an entrant who has no table play the one who has the bye"""
    repairs.seat_late_arrival(tournament, round_number(tournament, number), call.document)


@section.changes_game("/reset", ReasonSchema, {"reason": "That was another table's result."})
def reset_game(call: Call, txn: TournamentTransaction, game: Game) -> None:
    """Set a game back to unplayed

    Later rounds, which must have no result, are taken back. A tournament that it ended goes on.
    """
    resets.reset(txn.tournament, game, call.document)
