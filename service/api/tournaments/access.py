"""Who the caller is in a tournament, and the steps that its routes share."""

from collections.abc import Callable, Iterator, Mapping
from contextlib import contextmanager
from typing import Any, TypeVar

from flask import Response, request
from marshmallow import Schema

from riotact.engine.budget import unlimited
from riotact.scenarios.faults import quoted
from riotact.service.api.answers import DATED, answer, check_if_match, is_news
from riotact.service.api.call import Call
from riotact.service.api.problems import Problem
from riotact.service.api.routes import Access, Route
from riotact.service.store.connection import transact
from riotact.service.store.tokens import Token
from riotact.service.store.tournaments import StoredTournament
from riotact.service.tournaments.transaction import TournamentTransaction, event_now
from riotact.tournaments import model, progress, views
from riotact.tournaments.answers import TournamentView
from riotact.tournaments.model import Actor
from riotact.tournaments.settings import Settings
from riotact.tournaments.tournament import Missing, NotAllowed, Objection, Tournament

T = TypeVar("T")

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
        filed = call.store.tournaments.get(tournament_id.lower())
        actor = _actor(call, tournament_id, filed)
        assert filed
        with _as_problems():
            return look(event_now(call.store, filed, actor), filed)

    return transact(call.store.redis, once)


def show(
    call: Call, tournament_id: str, view: Callable[[Tournament], Mapping[str, object]]
) -> Response:
    """Every part has the ETag of the whole, so a caller who has it costs no work."""

    def look(event: Tournament, filed: StoredTournament) -> Response:
        etag = etag_for(event, filed)
        return answer(view(event) if is_news(etag) else {}, etag=etag)

    return read(call, tournament_id, look)


@contextmanager
def desk_for(
    call: Call, tournament_id: str, saving: bool = True
) -> Iterator[TournamentTransaction]:
    filed = call.store.tournaments.watch(call.pipe, tournament_id.lower())
    actor = _actor(call, tournament_id, filed)
    assert filed
    if actor.role == model.PUBLIC:
        raise Problem(403, "not_yours", "You may read this tournament, but have no part in it.")
    desk = TournamentTransaction(call.store, call.pipe, filed, actor)
    check_if_match("tournament", lambda: etag_for(desk.event, filed))
    with _as_problems():
        yield desk
        if saving:
            with unlimited():  # what has become due is not the request's doing
                desk.save()


@contextmanager
def new_desk(call: Call) -> Iterator[TournamentTransaction]:
    desk = TournamentTransaction.new(call.store, call.pipe, call.key.id)
    with _as_problems():
        yield desk
        desk.save()


def etag_for(event: Tournament, filed: StoredTournament) -> str:
    actor = event.actor
    dates = f"{DATED}{event.lost}" if event.lost and progress.due_at(event) else ""
    return f"{filed.version}-{actor.id or actor.role}{actor.seal[:8]}{dates}"


def summary(event: Tournament, filed: StoredTournament) -> TournamentView:
    return {"id": filed.id, **views.overview(event), "version": filed.version}


def as_it_stands(desk: TournamentTransaction) -> Response:
    return answer(summary(desk.event, desk.filed), etag=etag_for(desk.event, desk.filed))


def link(desk: TournamentTransaction, secret: str) -> str:
    """The token is in the fragment, which a browser sends to no server."""
    return f"{request.host_url}#/tournaments/{desk.filed.id}?token={secret}"


def _actor(call: Call, tournament_id: str, filed: StoredTournament | None) -> Actor:
    if filed and "Authorization" in request.headers:
        bearer = call.bearer
        if bearer.id == filed.owner:
            return Actor(model.ORGANISER)
        if isinstance(bearer, Token) and bearer.resource == filed.id:
            if bearer.role.startswith("r"):
                return Actor(model.REFEREE, bearer.role)
            return Actor(model.ENTRANT, bearer.role, bearer.digest if bearer.claimed else "")
    if filed and filed.shelf.get(Settings, "settings")["published"]:
        return Actor(model.PUBLIC)
    call.check_still_admitted()  # with no key it is a 401, whether or not the tournament exists
    raise Problem(404, "not_found", f"You have no tournament {quoted(tournament_id)}.")


@contextmanager
def _as_problems() -> Iterator[None]:
    try:
        yield
    except Objection as objection:
        status = {Missing: 404, NotAllowed: 403}.get(type(objection), 409)
        raise Problem(status, objection.code, objection.message) from objection
