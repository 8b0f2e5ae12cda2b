"""Declaring a tournament's routes, with the opening and the answer that their views share.

Paths are given from the tournament's own. Answers are given as their types, or as schemas.
"""

from collections.abc import Callable, Mapping
from functools import wraps
from typing import Any

from marshmallow import Schema

from riotact.engine.budget import unlimited
from riotact.scenarios.faults import quoted
from riotact.service.api.answers import Data, WithETag, is_news
from riotact.service.api.call import Call
from riotact.service.api.routes import Access, Route, Section
from riotact.service.api.schemas.derived import schema_of
from riotact.service.api.tournaments.access import etag_for, read, summary, transaction_for
from riotact.service.store.tournaments import StoredTournament
from riotact.service.tournaments.transaction import TournamentTransaction
from riotact.tournaments import limits, repairs, views
from riotact.tournaments.answers import ChangedTournamentView, TournamentGameView
from riotact.tournaments.model import Game
from riotact.tournaments.tournament import Missing, Tournament

Shown = WithETag[Mapping[str, object]]  # empty, if the caller has that ETag already
Change = Callable[..., None]  # takes the call, the tournament and the rest of the path
GameChange = Callable[[Call, TournamentTransaction, Game], None]

ONE = "/tournaments/<id>"
GAME = "/games/<game>"


def reading(path: str, shown: type, **options: Any) -> Route:
    problems = {401: "It is not published, and you sent no key or token."}
    options = {"tagged": True, "problems": problems, **options}
    return Route("GET", ONE + path, _schema(shown), access=Access.OPEN, **options)


def changing(path: str, shown: type | None, method: str = "POST", **options: Any) -> Route:
    problems = {
        403: "That is not for you to do.",
        409: "It cannot be done as the tournament stands.",
        412: "The tournament no longer has the ETag in If-Match.",
    }
    schema = shown and _schema(shown)
    return Route(method, ONE + path, schema, access=Access.ANY, problems=problems, **options)


def show(
    call: Call, tournament_id: str, view: Callable[[Tournament, StoredTournament], Data]
) -> Shown:
    """Answer with a view. It has the tournament's ETag, so a caller who has that costs no work."""

    def look(tournament: Tournament, stored: StoredTournament) -> Shown:
        etag = etag_for(tournament, stored)
        return WithETag(view(tournament, stored) if is_news(etag) else {}, etag)

    return read(call, tournament_id, look)


def round_number(tournament: Tournament, text: str) -> int:
    number = int(text) if text.isdecimal() and len(text) < 9 else 0
    if not 0 < number <= (tournament.state.rounds or limits.ROUNDS):
        raise Missing("unknown_round", f"There is no round {quoted(text)}.")
    return number


class TournamentSection(Section):
    def shows(
        self, path: str, shown: type, **options: Any
    ) -> Callable[[Callable[..., Data]], object]:
        """Serve a view, which takes the call, the tournament and the rest of the path."""

        def register(view: Callable[..., Data]) -> object:
            @self.add(reading(path, shown, **options))
            @wraps(view)
            def serve(call: Call, tournament_id: str, *parts: str) -> Shown:
                return show(call, tournament_id, lambda opened, _: view(call, opened, *parts))

            return serve

        return register

    def changes(
        self, path: str, method: str = "POST", **options: Any
    ) -> Callable[[Change], object]:
        """Serve a change, and answer with the tournament as it then stands."""

        def register(change: Change) -> object:
            @self.add(changing(path, ChangedTournamentView, method, **options))
            @wraps(change)
            def serve(
                call: Call, tournament_id: str, *parts: str
            ) -> WithETag[ChangedTournamentView]:
                with transaction_for(call, tournament_id) as txn:
                    change(call, txn.tournament, *parts)
                changed = txn.tournament, txn.stored
                shown: ChangedTournamentView = {
                    **summary(*changed),
                    "warnings": txn.tournament.warnings,
                }
                return WithETag(shown, etag_for(*changed))

            return serve

        return register

    def changes_game(
        self,
        path: str,
        body: type[Schema],
        example: object,
        officials_only: bool = False,
        offers_re_pair: bool = False,
    ) -> Callable[[GameChange], object]:
        """Serve a change to one game, and answer with that game as it then stands."""

        def register(change: GameChange) -> object:
            @self.add(changing(GAME + path, TournamentGameView, body=body, example=example))
            @wraps(change)
            def serve(call: Call, tournament_id: str, game_id: str) -> TournamentGameView:
                with transaction_for(call, tournament_id) as txn:
                    if officials_only:
                        txn.tournament.require_official()
                    game = txn.tournament.game(game_id)
                    change(call, txn, game)
                shown = views.game(txn.tournament, game)
                shown["warnings"] = txn.tournament.warnings
                if offers_re_pair:
                    with unlimited():  # as the pairing itself is
                        shown["re_pair"] = repairs.offer(txn.tournament, game)
                return shown

            return serve

        return register


def _schema(shown: Any) -> type[Schema]:
    return shown if issubclass(shown, Schema) else schema_of(shown)
