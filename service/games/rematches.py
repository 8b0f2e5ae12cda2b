"""Playing a finished game again, with each player on the next side, once all have asked."""

import hmac
from typing import Annotated

from redis.client import Pipeline

from riotact.service.games import lifecycle
from riotact.service.games.admission import Declined
from riotact.service.games.store import GameStore
from riotact.service.games.views import RematchView
from riotact.service.store import Store
from riotact.service.store.game import Seat, StoredGame
from riotact.service.store.keys import digest_of
from riotact.service.store.tokens import Token


class OwnRematchView(RematchView):
    side: Annotated[str, "The one that you would play."]
    token: Annotated[str | None, "For that seat, once the game is there. A key needs none."]


def offer(store: Store, pipe: Pipeline, game: StoredGame, seat: Seat, secret: str) -> None:
    """Ask for a rematch of a watched game. The last to ask starts it."""
    if game.parent:
        raise Declined("has_parent", "A tournament's game has no rematch.")
    if not game.over:
        raise Declined("game_unfinished", "A rematch must wait until the game is over.")
    if game.rematch:
        return
    tokens = {each.role: each for each in store.tokens.watch_all(pipe, game.id, game.readers())}
    offers = game.rematch_offers
    offers[seat.side] = {
        "made_with": tokens[seat.side].digest,
        "next": digest_of(_next_secret(game, secret)),
    }
    for side in [side for side, each in offers.items() if each["made_with"] != tokens[side].digest]:
        del offers[side]
    pipe.multi()
    if all(each.bot or each.side in offers for each in game.seats):
        game.rematch = _start(store, pipe, game, tokens)
    GameStore(store).save_details(pipe, game)


def decline(store: Store, pipe: Pipeline, game: StoredGame) -> None:
    """End every offer."""
    if game.rematch:
        raise Declined("rematch_begun", "The rematch has begun.")
    if game.rematch_offers:
        game.rematch_offers = {}
        pipe.multi()
        GameStore(store).save_details(pipe, game)


def seen_by(game: StoredGame, seat: Seat, secret: str, held: bool) -> OwnRematchView:
    token, own = _next_secret(game, secret), game.rematch_offers.get(seat.side)
    is_theirs = game.rematch and not held and own and own["next"] == digest_of(token)
    return {
        "offered_by": list(game.rematch_offers),
        "game": game.rematch,
        "side": _next_side(game, seat),
        "token": token if is_theirs else None,
    }


def _next_secret(game: StoredGame, secret: str) -> str:
    """It follows from the present one, so a guest can fetch it later though none is stored."""
    return "riotact_" + hmac.digest(secret.encode(), f"rematch:{game.id}".encode(), "sha256").hex()


def _next_side(game: StoredGame, seat: Seat) -> str:
    return game.seats[(game.side_of(seat) + 1) % len(game.seats)].side


def _start(store: Store, pipe: Pipeline, old: StoredGame, tokens: dict[str, Token]) -> str:
    moved = {_next_side(old, seat): seat for seat in old.seats}
    before = {seat.side: moved[seat.side] for seat in old.seats}  # in the scenario's order
    game = StoredGame(
        old.owner,
        [Seat(side, None, it.bot, it.doctrine, name=it.name) for side, it in before.items()],
        name=old.name,
        own_forces=bool(old.stock_scenario),
        setup=old.setup,
        turn_seconds=old.turn_seconds,
        on_expiry=old.on_expiry,
        refereed=old.refereed,
    )
    # The end of the first game showed everybody where its units hid.
    scenario = store.documents.get_blob(old.stock_scenario or old.scenario)
    planned = lifecycle.with_lots(game, scenario)
    people = {side: tokens[seat.side] for side, seat in before.items() if seat.token}
    holders = {side: key for side, it in people.items() if (key := store.keys.get(it.holder or ""))}
    digests = {side: old.rematch_offers[it.role]["next"] for side, it in people.items()}
    return lifecycle.begin(store, pipe, planned, holders, digests)["id"]
