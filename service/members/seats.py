"""The seats that keys hold. A seat here is any token's part: a side, an entry or a referee's."""

from redis.client import Pipeline

from riotact.errors import Rejected
from riotact.scenarios.faults import quoted
from riotact.service.games.store import GameStore
from riotact.service.store import Store, game, tournaments
from riotact.service.store.keys import Key, digest_of
from riotact.service.store.tokens import Token


class SeatRefused(Rejected):
    pass


def held(store: Store, key_id: str, prefix: str = "") -> list[Token]:
    return store.tokens.usable_by(key_id, store.tokens.held_by(key_id, prefix))


def acting_token(store: Store, key: Key, resource: str, role: str | None) -> Token | None:
    """The token that a key acts as in a game, riot or tournament.

    Unless it names a role, the owner of a riot or a tournament stays its owner, who can do more.
    """
    tokens = [each for each in held(store, key.id, resource) if each.resource == resource]
    is_game = resource.startswith(game.KIND)
    if is_game and not tokens and (entries := store.tokens.held_by(key.id, tournaments.KIND)):
        live = store.games.get(resource)
        tokens = store.tokens.usable_by(key.id, entries.keys() & live.readers() if live else [])
    if role is None:
        return next((each for each in tokens if is_game or each.owner != key.id), None)
    if chosen := next((each for each in tokens if each.role == role), None):
        return chosen
    raise SeatRefused("not_found", f"You hold no seat {quoted(role)} in {quoted(resource)}.")


def take(store: Store, pipe: Pipeline, key: Key, secret: str) -> Token:
    """Have a key hold the token that has this secret, which then stops working."""
    found = store.tokens.bearer(secret)
    token = store.tokens.watch(pipe, found.id) if isinstance(found, Token) else None
    if token is None or token.digest != digest_of(secret):
        raise SeatRefused("unknown_token", "That link has been taken or replaced, or is no seat's.")
    if token.shared:
        raise SeatRefused("shared_token", "Others bear this token too, so it cannot be taken.")
    if token.kind == tournaments.KIND:
        check_has_no_part(store, pipe, key, token.resource)
    live = store.games.watch(pipe, token.resource)
    pipe.multi()
    token = store.tokens.give(pipe, token, key.id)
    if live and (seat := live.readers()[token.id]):
        seat.name = key.player_name or seat.name
        GameStore(store).save_details(pipe, live)
    return token


def give_up(store: Store, pipe: Pipeline, key: Key, token_id: str) -> tuple[Token, str]:
    """Make a held token an ordinary one again, and give its new secret."""
    token = store.tokens.watch(pipe, token_id)
    if token is None or token.holder != key.id:
        raise SeatRefused("not_found", f"You hold no seat {quoted(token_id)}.")
    pipe.multi()
    return store.tokens.release(pipe, token)


def check_has_no_part(store: Store, pipe: Pipeline, key: Key, tournament_id: str) -> None:
    store.tokens.watch_held(pipe, key.id)
    if store.tokens.held_by(key.id, tournament_id):
        raise SeatRefused("already_entered", "You have a part in this event already.")


def check_may_reissue(store: Store, issuer: Key, token: Token) -> None:
    """A member who could reissue an opponent's seat could look at its hidden units."""
    holder = store.keys.get(token.holder) if token.holder else None
    live = store.games.get(token.resource)
    if live and not live.refereed and token.holder != issuer.id:
        raise SeatRefused("no_referee", "This game came of a challenge, so it has no referee.")
    if holder and holder.id != issuer.id and issuer.member and not issuer.may_host:
        message = (
            f"That seat belongs to {holder.player_name or 'whoever took it'}, and only they can "
            "give it up. If they are locked out, the host can give them a recovery link."
        )
        raise SeatRefused("seat_held", message)
