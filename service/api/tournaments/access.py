"""Who the caller is in a tournament, and the steps that its routes share."""

from collections.abc import Callable, Iterator, Mapping
from contextlib import contextmanager
from typing import Any, TypeVar

from flask import request
from marshmallow import Schema

from riotact.engine.budget import unlimited
from riotact.scenarios.faults import quoted
from riotact.service.api.answers import DATED, WithETag, check_if_match, is_news
from riotact.service.api.call import Call
from riotact.service.api.problems import Problem
from riotact.service.api.routes import Access, Route
from riotact.service.store.connection import transact
from riotact.service.store.tokens import Token
from riotact.service.store.tournaments import StoredTournament
from riotact.service.tournaments.transaction import TournamentTransaction, tournament_now
from riotact.tournaments import model, progress, views
from riotact.tournaments.answers import TournamentView
from riotact.tournaments.model import Actor
from riotact.tournaments.settings import Settings
from riotact.tournaments.tournament import Tournament

T = TypeVar("T")

Shown = WithETag[Mapping[str, object]]  # empty, if the caller has that ETag already

ONE = "/tournaments/<id>"


def reading(path: str, shown: type[Schema], **options: Any) -> Route:
    problems = {401: "It is not published, and you sent no key or token."}
    options = {"tagged": True, "problems": problems, **options}
    return Route("GET", ONE + path, shown, access=Access.OPEN, **options)


def changing(path: str, shown: type[Schema] | None, method: str = "POST", **options: Any) -> Route:
    problems = {
        403: "That is not for you to do.",
        409: "It cannot be done as the tournament stands.",
        412: "The tournament no longer has the ETag in If-Match.",
    }
    return Route(method, ONE + path, shown, access=Access.ANY, problems=problems, **options)


def read(call: Call, tournament_id: str, look: Callable[[Tournament, StoredTournament], T]) -> T:
    """What `look` makes of the tournament at one version."""

    def once(_: object) -> T:
        stored = call.store.tournaments.get(tournament_id.lower())
        actor = _actor(call, tournament_id, stored)
        assert stored
        return look(tournament_now(call.store, stored, actor), stored)

    return transact(call.store.redis, once)


def show(
    call: Call, tournament_id: str, view: Callable[[Tournament], Mapping[str, object]]
) -> Shown:
    """Answer with a view. It has the tournament's ETag, so a caller who has that costs no work."""

    def look(tournament: Tournament, stored: StoredTournament) -> Shown:
        etag = etag_for(tournament, stored)
        return WithETag(view(tournament) if is_news(etag) else {}, etag)

    return read(call, tournament_id, look)


@contextmanager
def transaction_for(
    call: Call, tournament_id: str, saving: bool = True
) -> Iterator[TournamentTransaction]:
    stored = call.store.tournaments.watch(call.pipe, tournament_id.lower())
    actor = _actor(call, tournament_id, stored)
    assert stored
    if actor.role == model.PUBLIC:
        raise Problem(403, "not_yours", "You may read this tournament, but have no part in it.")
    txn = TournamentTransaction(call.store, call.pipe, stored, actor)
    check_if_match("tournament", lambda: etag_for(txn.tournament, stored))
    yield txn
    if saving:
        with unlimited():  # what has become due is not the request's doing
            txn.save()


@contextmanager
def new_transaction(call: Call) -> Iterator[TournamentTransaction]:
    txn = TournamentTransaction.new(call.store, call.pipe, call.key.id)
    yield txn
    txn.save()


def etag_for(tournament: Tournament, stored: StoredTournament) -> str:
    actor = tournament.actor
    dates = f"{DATED}{tournament.lost}" if tournament.lost and progress.due_at(tournament) else ""
    return f"{stored.version}-{actor.id or actor.role}{actor.seal[:8]}{dates}"


def summary(tournament: Tournament, stored: StoredTournament) -> TournamentView:
    return {"id": stored.id, **views.overview(tournament), "version": stored.version}


def change(
    call: Call, tournament_id: str, act: Callable[[Tournament], None]
) -> WithETag[TournamentView]:
    """Make a change, and answer with the tournament as it then stands."""
    with transaction_for(call, tournament_id) as txn:
        act(txn.tournament)
    return WithETag(summary(txn.tournament, txn.stored), etag_for(txn.tournament, txn.stored))


def link(txn: TournamentTransaction, secret: str) -> str:
    """A link to the web pages. The token is in the fragment, which a browser sends to no server."""
    return f"{request.host_url}#/tournaments/{txn.stored.id}?token={secret}"


def _actor(call: Call, tournament_id: str, stored: StoredTournament | None) -> Actor:
    if stored and "Authorization" in request.headers:
        bearer = call.bearer
        if bearer.id == stored.owner:
            return Actor(model.ORGANISER)
        if isinstance(bearer, Token) and bearer.resource == stored.id:
            if bearer.role.startswith("r"):
                return Actor(model.REFEREE, bearer.role)
            return Actor(model.ENTRANT, bearer.role, bearer.digest if bearer.claimed else "")
    if stored and stored.parts.get(Settings, "settings")["published"]:
        return Actor(model.PUBLIC)
    call.check_still_admitted()  # with no key it is a 401, whether or not the tournament exists
    raise Problem(404, "not_found", f"You have no tournament {quoted(tournament_id)}.")
