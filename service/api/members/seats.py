"""Seats that a key holds, players' names, and rematches."""

from functools import partial

from riotact.pages import Page
from riotact.scenarios.schemas.fields import Strict, Text
from riotact.service.api.allowances import writing
from riotact.service.api.call import Call
from riotact.service.api.members.joining import OwnNameSchema
from riotact.service.api.paging import page_by_id
from riotact.service.api.problems import Problem
from riotact.service.api.routes import Access, Route, Section
from riotact.service.api.schemas.derived import page_of, schema_of
from riotact.service.api.schemas.requests import PageQuery
from riotact.service.api.seating import SPECTATOR, Player, find_seat
from riotact.service.games import rematches
from riotact.service.games.rematches import OwnRematchView
from riotact.service.games.store import GameStore
from riotact.service.games.views import GameView, Viewer
from riotact.service.members import joining, seats
from riotact.service.store.tokens import NewToken, TokenView

section = Section("Seats", "A key that holds a seat or an entry is sent in place of its token.")

_player = partial(find_seat, to_change=True)
_rematch = partial(
    Route, rule="/games/<id>/rematch", answer=schema_of(OwnRematchView), access=Access.ANY
)


class SeatsQuery(PageQuery):
    resource = Text(100, metadata={"description": "Only those in this game, riot or tournament."})


class TakingSchema(Strict):
    token = Text(200, required=True, metadata={"description": "The secret in the seat's link."})


@section.add(Route("GET", "/me/seats", page_of(TokenView, "Oldest first."), query=SeatsQuery))
def list_seats(call: Call) -> Page[TokenView]:
    """List the seats and entries that your key holds"""
    held = seats.held(call.store, call.key.id, call.query.get("resource", "").lower())
    found = {token.id: token for token in held}
    return page_by_id(call, found, lambda each: found[each].to_json())


@section.add(
    Route(
        "POST",
        "/me/seats",
        schema_of(TokenView),
        body=TakingSchema,
        example={"token": "the secret in the link"},
        bounded=True,
        problems={409: "The token is dead or a spectators', or you have a part in that event."},
    )
)
def take_seat(call: Call, body: dict[str, str]) -> TokenView:
    """Take a seat or an entry for your key

    Its link stops working. On any device, your key then acts in its place.
    """
    return seats.take(call.store, call.pipe, call.key, body["token"]).to_json()


@section.add(
    Route("POST", "/me/seats/<id>/release", schema_of(NewToken), secret=True, bounded=True)
)
def release_seat(call: Call, token_id: str) -> NewToken:
    """Give up a seat or an entry, and get a token for whoever is to have it"""
    token, secret = seats.give_up(call.store, call.pipe, call.key, token_id.lower())
    return {**token.to_json(), "secret": secret}


@section.add(
    Route(
        "PUT",
        "/games/<id>/name",
        schema_of(GameView),
        access=Access.ANY,
        find=_player,
        body=OwnNameSchema,
        example={"name": "Ana"},
        bounded=True,
        problems=SPECTATOR
        | {409: "The game is over or a tournament's, you are a member, or a member has that name."},
    )
)
def name_seat(call: Call, player: Player, body: dict[str, str]) -> GameView:
    """Say what you are called in a game, as a guest"""
    game, seat = player
    if game.over or game.parent or (call.holder and call.holder.member):
        raise Problem(409, "name_fixed", "Your name in this game cannot be changed.")
    if namesake := joining.find(call.store, body["name"]):
        detail = (
            f"A member is called {namesake.name}. If that is you, sign in. If not, add something "
            "to your name."
        )
        raise Problem(409, "duplicate_name", detail)
    seat.name = body["name"]
    GameStore(call.store).save_details(writing(call), game)
    return Viewer(call.store, game, seat).game()


@section.add(_rematch("GET", find=find_seat, secret=True, problems=SPECTATOR))
def get_rematch(call: Call, player: Player) -> OwnRematchView:
    """Find your seat in the rematch

    To wait for it, follow the finished game with `wait` and `If-None-Match`.
    """
    return rematches.seen_by(*player, call.secret, held=call.holder is not None)


@section.add(
    _rematch(
        "POST",
        find=_player,
        secret=True,
        adds=True,
        problems=SPECTATOR | {409: "The game is not over, or is part of a tournament."},
    )
)
def offer_rematch(call: Call, player: Player) -> OwnRematchView:
    """Offer or accept a rematch

    It starts when every person has asked, with the same settings and owner. Sides are swapped.
    """
    rematches.offer(call.store, call.pipe, *player, call.secret)
    return get_rematch(call, player)


@section.add(_rematch("DELETE", find=_player, problems=SPECTATOR | {409: "It has begun."}))
def decline_rematch(call: Call, player: Player) -> OwnRematchView:
    """Decline a rematch, or take your offer back"""
    rematches.decline(call.store, call.pipe, player.game)
    return get_rematch(call, player)
