"""Results as they come in, disputes over them, and corrections."""

from collections.abc import Callable

from riotact.data.records import Record
from riotact.engine.plain import listed
from riotact.scenarios.catalogue import Catalogue
from riotact.scenarios.reader import Document
from riotact.tournaments import draw, limits, model, scoring
from riotact.tournaments.model import Game, GameResult, Report
from riotact.tournaments.reports import read_report
from riotact.tournaments.results import AdjustmentSchema
from riotact.tournaments.schemas import CorrectionSchema, ReasonSchema, ReportSchema
from riotact.tournaments.tournament import NotAllowed, Objection, Tournament

StoreRecord = Callable[[Game, Record], str]  # stores a record, and gives the name that will find it


def is_wanted(tournament: Tournament, game: Game) -> bool:
    """Whether a game still needs a result. The first ending stands."""
    return game.result is None and tournament.round(game.place[0]).status == model.PLAYING


def played(tournament: Tournament, game: Game, result: GameResult, record: str | None) -> None:
    """Take the result of a game played on this machine, unless it was settled meanwhile."""
    if is_wanted(tournament, game):
        scoring.settle(tournament, game, result)
        game.record = record
        if game.live:
            tournament.called_off.remove(game)


def report(
    tournament: Tournament, game: Game, document: Document, catalogue: Catalogue, store: StoreRecord
) -> None:
    """Report a result. An official's stands at once, and an entrant's when the opponent agrees."""
    given = document.load(ReportSchema())
    _require_party(tournament, game)
    tournament.require_unfinished()
    if game.result is not None:
        message = f"Game {game.id} has its result. A referee can correct it, with a reason."
        raise Objection("result_stands", message)
    official = tournament.actor.officiates
    if not official and any(tournament.entrant(e).bot for e in game.seats.values()):
        raise NotAllowed("referee_only", "Only a referee can report a game that has a bot in it.")
    result, record = read_report(tournament, game, document, given, catalogue)
    claim = Report(result=result, record=store(game, record) if record else None)
    said = describe(tournament, game, result)
    if not official:
        if game.reports.get(tournament.actor.id) == claim:
            return
        game.reports[tournament.actor.id] = claim
        tournament.log("reported", f"Game {game.id} was reported: {said}", game=game.id)
        claims = list(game.reports.values())
        if len(claims) < 2:
            return
        if len({(c["result"]["winner"], c["result"]["grade"]) for c in claims}) > 1:
            if game.dispute is None:
                _open_dispute(tournament, game, "The two reports differ.", automatic=True)
            return
        claim = next((each for each in claims if each["record"]), claims[0])
        if not claim["record"] and len({str(c["result"].get("vp")) for c in claims}) > 1:
            claim["result"].pop("vp", None)
    scoring.settle(tournament, game, claim["result"])
    game.record = claim["record"]
    tournament.log("result", f"Game {game.id}: {said}", game=game.id)
    if game.dispute and game.dispute["automatic"]:
        _close_dispute(tournament, game, "The game now has a result.")


def correct(
    tournament: Tournament, game: Game, document: Document, catalogue: Catalogue, store: StoreRecord
) -> None:
    """Replace a result and close any dispute over it. Rounds paired since stay as they are."""
    tournament.require_official()
    _require_party(tournament, game)
    given = document.load(CorrectionSchema())
    result, record = read_report(tournament, game, document, given, catalogue)
    result["source"] = "correction"
    kept = store(game, record) if record else game.record
    if (result, kept) == (game.result, game.record) and not game.dispute:
        return
    match = tournament.match_of(game)
    before, was = scoring.verdict(tournament, match), game.result
    scoring.settle(tournament, game, result)
    game.record = kept
    text = f"Game {game.id} was corrected: {describe(tournament, game, result)}"
    text += f" It had been: {describe(tournament, game, was)}" if was else ""
    tournament.log("correction", text, game=game.id, reason=given["reason"])
    if game.dispute:
        _close_dispute(tournament, game, given["reason"])

    after = scoring.verdict(tournament, match)
    upset = before and after and before.winner != after.winner
    following = match.round + 1
    if upset and tournament.system == model.KNOCKOUT and following <= tournament.state.round:
        if following <= tournament.begun:
            message = f"That would change who went through, and round {following} has started."
            raise Objection("round_started", message)
        draw.pair_again(tournament)


def dispute(tournament: Tournament, game: Game, document: Document) -> None:
    """Open a dispute, which holds the current round until an official has ruled."""
    reason = document.load(ReasonSchema())["reason"]
    _require_party(tournament, game)
    tournament.require_unfinished()
    if game.dispute:
        raise Objection("already_disputed", f"Game {game.id} is in dispute already.")
    if not tournament.actor.officiates and game.place[0] < tournament.begun:
        message = f"Round {game.place[0]} is past. Ask a referee for a correction."
        raise Objection("too_late", message)
    _open_dispute(tournament, game, reason)


def unplayable(tournament: Tournament, game: Game, cause: str) -> None:
    """Hand a game to the referees, so that one fault does not stop the tournament without a
    word."""
    if is_wanted(tournament, game) and not game.dispute:
        _open_dispute(tournament, game, f"The server could not play it ({cause}).", automatic=True)


def resolve(tournament: Tournament, game: Game, document: Document) -> None:
    """Close a dispute, leaving the game as it is."""
    tournament.require_official()
    reason = document.load(ReasonSchema())["reason"]
    if not game.dispute:
        raise Objection("no_dispute", f"Game {game.id} is not in dispute.")
    _close_dispute(tournament, game, reason)


def adjust(tournament: Tournament, document: Document) -> None:
    tournament.require_official()
    given = document.load(AdjustmentSchema())
    entrant = tournament.entrant_called(given["entrant"])
    made = sum(each.get("by", "") == tournament.actor.id for each in tournament.draw.adjustments)
    if made >= limits.ENTRANTS:
        raise Objection("too_many", f"An official makes at most {limits.ENTRANTS:,} adjustments.")
    points, reason = given["points"], given["reason"]
    tournament.draw.adjustments.append(
        {"entrant": entrant.id, "points": points, "reason": reason, "by": tournament.actor.id}
    )
    text = f"The points of {entrant.name} were changed by {points:+g}."
    tournament.log("adjustment", text, entrant=entrant.id, reason=reason)


def describe(tournament: Tournament, game: Game, result: GameResult) -> str:
    names = {side: tournament.entrant(entrant).name for side, entrant in game.seats.items()}
    if result.get("no_shows"):
        return f"Forfeited by {listed([names[side] for side in result['no_shows']])}."
    if result["winner"] is None:
        return "A draw."
    winner = result["winner"]
    return f"{names[winner]} wins a {result['grade'].title()} victory as {winner}."


def _require_party(tournament: Tournament, game: Game) -> None:
    if not tournament.actor.officiates and not game.side_of(tournament.actor.id):
        raise NotAllowed("not_yours", f"You are not playing in game {game.id}.")
    if game.place[0] > tournament.begun:
        raise Objection("round_not_started", f"Round {game.place[0]} has not started.")


def _open_dispute(tournament: Tournament, game: Game, reason: str, automatic: bool = False) -> None:
    game.dispute = {"reason": reason, "at": tournament.now, "automatic": automatic}
    tournament.state.disputes.append(game.id)
    tournament.log("dispute", f"Game {game.id} is in dispute.", game=game.id, reason=reason)


def _close_dispute(tournament: Tournament, game: Game, reason: str) -> None:
    game.dispute = None
    tournament.state.disputes.remove(game.id)
    text = f"The dispute over game {game.id} is over."
    tournament.log("resolution", text, game=game.id, reason=reason)
