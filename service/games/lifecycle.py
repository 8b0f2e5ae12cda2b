"""Creating and deleting a game that stands alone, with its tokens."""

from functools import partial
from typing import NotRequired, TypedDict

from redis.client import Pipeline

from riotact.data.records import DoctrineData
from riotact.data.scenarios import ResolvedScenario
from riotact.scenarios.findings import ValidationContext
from riotact.scenarios.resolution import playable
from riotact.service.games.answers import NewGameView
from riotact.service.games.forces import check_setups_apart
from riotact.service.games.store import GameStore
from riotact.service.games.views import Viewer
from riotact.service.store import Store
from riotact.service.store.game import Expiry, Seat, StoredGame


class ClockRequest(TypedDict):
    seconds: int
    on_expiry: str


class GameRequest(TypedDict):
    own_forces: bool
    setup: bool
    name: NotRequired[str]
    bots: NotRequired[dict[str, str]]
    doctrines: NotRequired[dict[str, DoctrineData]]
    players: NotRequired[dict[str, str]]
    clock: NotRequired[ClockRequest]
    seed: NotRequired[str]


def create(
    store: Store,
    pipe: Pipeline,
    owner: str,
    wanted: GameRequest,
    scenario: ResolvedScenario,
    context: ValidationContext,
) -> NewGameView:
    """Start a game of a resolved scenario. Raises InvalidDocument for the request's faults."""
    game, games = _planned(owner, wanted, scenario, context), GameStore(store)
    pipe.multi()
    issue = partial(store.tokens.issue, pipe, owner, game.id)
    tokens, secrets = {}, {}
    for seat in game.seats:
        if seat.bot is None:
            token, secrets[seat.side] = issue(seat.side)
            seat.token, tokens[token.id] = token.id, token
    spectator, spectator_secret = issue("spectator", shared=True)
    game.watchers = [spectator.id]
    live = games.start(game, scenario)
    games.save(pipe, live)
    shown = Viewer(store, game, None, live.runner.position).game(tokens)
    return {**shown, "tokens": secrets, "spectator_token": spectator_secret}


def delete(store: Store, pipe: Pipeline, game: StoredGame) -> None:
    tokens = store.tokens.many([reader for reader in game.readers() if reader != game.owner])
    pipe.multi()
    for token in tokens.values():
        store.tokens.revoke(pipe, token)
        store.feeds.delete(pipe, token.id)
    GameStore(store).delete(pipe, game)


def _planned(
    owner: str, wanted: GameRequest, scenario: ResolvedScenario, context: ValidationContext
) -> StoredGame:
    sides = [side["id"] for side in scenario["sides"]]
    bots, players = wanted.get("bots", {}), wanted.get("players", {})
    doctrines, clock = wanted.get("doctrines", {}), wanted.get("clock")
    for field, by_side in ("bots", bots), ("doctrines", doctrines), ("players", players):
        for side in by_side:
            (context / field / side).known("side", side, sides)
    if "seed" in wanted and not bots.keys() >= set(sides):
        message = "Only a game between bots takes a seed: whoever knew it could foresee the dice."
        (context / "seed").error("seed_not_allowed", message)
    if wanted["own_forces"]:
        check_setups_apart(playable(scenario), context / "own_forces")
    context.findings.raise_errors()
    return StoredGame(
        owner,
        [
            Seat(side, bot=bots.get(side), doctrine=doctrines.get(side), name=players.get(side))
            for side in sides
        ],
        name=wanted.get("name"),
        own_forces=wanted["own_forces"],
        setup=wanted["setup"],
        turn_seconds=clock["seconds"] if clock else None,
        on_expiry=clock["on_expiry"] if clock else Expiry.PASS,
        fixed_seed=wanted.get("seed"),
    )
