"""Creating and deleting a game that stands alone, with its tokens."""

from collections.abc import Collection, Mapping
from functools import partial
from random import SystemRandom
from typing import Annotated, ClassVar, NamedTuple, TypedDict, cast

from redis.client import Pipeline

from riotact.data.annotations import Default, Id, Length, OneOf, Range
from riotact.data.limits import SIDES
from riotact.data.records import Bots, Doctrines
from riotact.data.scenarios import ForceData, ResolvedScenario
from riotact.engine.plain import Json
from riotact.scenarios.catalogue import Catalogue
from riotact.scenarios.checks.parts import entries
from riotact.scenarios.findings import Findings, ValidationContext
from riotact.scenarios.hiding import are_published, hidden_squares, hide_afresh
from riotact.scenarios.reader import Document
from riotact.scenarios.resolution import playable, resolve
from riotact.scenarios.schemas.alternatives import IdOr
from riotact.scenarios.schemas.fields import Keyed
from riotact.scenarios.schemas.names import Name
from riotact.scenarios.schemas.scenario import ScenarioSchema
from riotact.scenarios.schemas.typed import Typed
from riotact.service.games.forces import check_setups_apart
from riotact.service.games.store import GameStore
from riotact.service.games.views import NewGameView, Viewer
from riotact.service.store import Store
from riotact.service.store.game import LONGEST_SECONDS, Expiry, Seat, StoredGame
from riotact.service.store.keys import Key


class ClockRequest(TypedDict):
    seconds: Annotated[int, Range(1, LONGEST_SECONDS), "For each player-turn, and each stage."]
    on_expiry: Annotated[
        str,
        OneOf([each.value for each in Expiry]),
        Default(Expiry.PASS.value),
        "`bot` has a bot play the rest of that player-turn.",
    ]


class GameRequest(TypedDict, total=False):
    name: str
    bots: Annotated[Bots, "The seats that bots play. Each of the others gets a token."]
    doctrines: Doctrines
    players: dict[str, str]
    mine: Annotated[list[Id], Length(SIDES), "The sides that your key plays, with no token."]
    forces: Annotated[dict[str, ForceData], Length(SIDES)]
    own_forces: Annotated[bool, Default(False), "The players first bring their forces."]
    setup: Annotated[bool, Default(False), "Play waits until every seat is ready."]
    clock: ClockRequest
    seed: Annotated[str, Length(1_000), "Only for a game in which bots play every seat."]


class GameRequestSchema(Typed):
    shape = GameRequest
    insert_before: ClassVar = {"name": {"scenario": IdOr(ScenarioSchema, required=True)}}

    name = Name(200)
    players = Keyed(Name(), SIDES, metadata={"description": "A name to show for each seat."})


_REQUEST = GameRequestSchema()


class Plan(NamedTuple):
    """A game that has not begun."""

    game: StoredGame
    scenario: ResolvedScenario


def create(
    store: Store, pipe: Pipeline, owner: Key, request: Document, catalogue: Catalogue
) -> NewGameView:
    """Start the game that a request asks for. Raises InvalidDocument."""
    context = Findings().at(request)
    wanted = context.load(_REQUEST)
    game, scenario = plan(owner.id, wanted, context, catalogue)
    people = [seat.side for seat in game.seats if not seat.bot]
    for index, side in enumerate(mine := wanted.get("mine", [])):
        (context / "mine" / index).known("side without a bot", side, people)
    context.findings.raise_errors()
    # The owner knows every square, which is harmless unless they play against that side.
    planned = with_lots(game, scenario, trusted=mine or people)
    pipe.multi()
    return begin(store, pipe, planned, dict.fromkeys(mine, owner))


def with_lots(game: StoredGame, scenario: ResolvedScenario, trusted: Collection[str] = ()) -> Plan:
    """Draw lots for hidden units, but for a `trusted` side's in squares that are not the library's.

    Where players bring forces, the library's squares wait for `forces.fielded`: they are posts that
    a force may take, so it must be checked against them."""
    if game.fixed_seed is not None:  # the game must be the same every time
        return Plan(game, scenario)
    kept = {
        side: own
        for side, own in hidden_squares(scenario).items()
        if (game.own_forces if are_published(side, own) else side in trusted)
    }
    return Plan(game, hide_afresh(scenario, SystemRandom(), kept))


def plan(owner: str, loaded: Json, context: ValidationContext, catalogue: Catalogue) -> Plan:
    """Check a loaded `GameRequest`, or some of its fields. Raises InvalidDocument."""
    brought = {side: (force, at) for side, force, at in entries(loaded, "forces", context)}
    given = "scenario" in loaded
    scenario = resolve(context / "scenario", catalogue, None, brought) if given else None
    context.findings.raise_errors()
    assert scenario
    return Plan(_planned(owner, cast(GameRequest, loaded), scenario, context), scenario)


def begin(
    store: Store,
    pipe: Pipeline,
    planned: Plan,
    holders: Mapping[str, Key],
    digests: Mapping[str, str] | None = None,
    seen_by: Seat | None = None,
) -> NewGameView:
    """Queue a new game's writes. By side, `holders` are the keys that take seats, and `digests`
    the hashes of secrets that players have already."""
    game, games = planned.game, GameStore(store)
    issue = partial(store.tokens.issue, pipe, game.owner, game.id)
    tokens, secrets = {}, {}
    for seat in game.seats:
        if seat.bot is None:
            token, secret = issue(seat.side, digest=(digests or {}).get(seat.side, ""))
            if holder := holders.get(seat.side):
                token = store.tokens.give(pipe, token, holder.id)
                seat.name = holder.player_name or seat.name
            else:
                secrets[seat.side] = secret
            seat.token, tokens[token.id] = token.id, token
    spectator, spectator_secret = issue("spectator", shared=True)
    game.watchers = [spectator.id]
    live = games.start(game, planned.scenario)
    games.save(pipe, live)
    shown = Viewer(store, game, seen_by, live.runner.position).game(tokens)
    return {**shown, "tokens": secrets, "spectator_token": spectator_secret}


def delete(store: Store, pipe: Pipeline, game: StoredGame) -> None:
    tokens = store.tokens.watch_all(pipe, game.id, game.readers())
    pipe.multi()
    for token in tokens:
        store.tokens.revoke_with_game(pipe, token)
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
