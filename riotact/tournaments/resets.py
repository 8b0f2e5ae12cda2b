"""Setting a game back to unplayed."""

from dataclasses import replace

from riotact.scenarios.reader import Document
from riotact.tournaments import draw, model, no_shows, record_index, repairs, rulings
from riotact.tournaments.model import Game
from riotact.tournaments.schemas import ReasonSchema
from riotact.tournaments.tournament import Objection, Tournament


def reset(tournament: Tournament, game: Game, document: Document) -> None:
    """Take back a game's result, and with it the later rounds or the end that it led to."""
    tournament.require_official()
    reason = document.load(ReasonSchema())["reason"]
    number, was = game.place[0], game.result
    if was is None:
        tournament.warn("no_result", f"Game {game.id} has no result, so nothing was changed.")
        return
    repairs.rewind(tournament, number, reason)
    if game.live:
        tournament.discarded.append(replace(game))
    game.result = game.record = game.live = None
    game.paused, game.replayed = False, was["source"] != "withdrawal"
    record_index.update(tournament, game, {})
    match, paired = tournament.match_of(game), tournament.round(number)
    no_shows.reinstate(tournament, match)
    for entrant in tournament.entrants_by_id(match.entrants):
        if entrant.withdrawn:
            raise Objection("withdrawn", f"{entrant.name} has withdrawn. Undo that first.")
    if paired.status == model.FINISHED:
        paired.status, paired.finished_at = model.PLAYING, None
    paired.unfinished += 1
    draw.mark_changed(tournament, paired)
    text = (
        f"Game {game.id} is unplayed again. It had been: {rulings.describe(tournament, game, was)}"
    )
    tournament.log("reset", text, game=game.id, reason=reason)
    if game.dispute:
        rulings.resolve(tournament, game, document)
