"""A member's offer of a game: to one opponent, or open to any."""

import time
from typing import Annotated, ClassVar, NotRequired, TypedDict

from redis.client import Pipeline

from riotact.data.annotations import Default, Id, Length, Timestamp
from riotact.data.records import Bots
from riotact.errors import Rejected
from riotact.scenarios.catalogue import Catalogue
from riotact.scenarios.faults import quoted
from riotact.scenarios.findings import Findings
from riotact.scenarios.reader import Document
from riotact.scenarios.resolution import playable
from riotact.scenarios.schemas.alternatives import IdOr
from riotact.scenarios.schemas.names import Name
from riotact.scenarios.schemas.scenario import ScenarioSchema
from riotact.scenarios.schemas.typed import Typed
from riotact.service.games import lifecycle
from riotact.service.games.views import ClockView, NewGameView
from riotact.service.members import joining
from riotact.service.store import Store
from riotact.service.store.challenges import KIND, Challenge
from riotact.service.store.feeds import DELETED, Duty, Notice
from riotact.service.store.game import Seat, StoredGame
from riotact.service.store.keys import Key
from riotact.stamps import new_id, timestamp

MOST_OPEN = 10  # of one member


class ChallengeRequest(TypedDict):
    side: Annotated[Id, "Yours."]
    opponent: NotRequired[
        Annotated[str, Length(100), "A member's id or name. If absent, any member may accept."]
    ]
    name: NotRequired[str]
    bots: NotRequired[Annotated[Bots, "For the other sides, if there are more than two."]]
    own_forces: NotRequired[Annotated[bool, Default(False)]]
    setup: NotRequired[Annotated[bool, Default(False)]]
    clock: NotRequired[lifecycle.ClockRequest]


class ChallengeRequestSchema(Typed):
    shape = ChallengeRequest
    insert_before: ClassVar = {"side": {"scenario": IdOr(ScenarioSchema, required=True)}}

    name = Name(200)


class ChallengePlayer(TypedDict):
    side: str
    side_name: str
    id: Annotated[str | None, "The member's. Null for the free seat of an open game."]
    name: str | None


class ChallengeView(TypedDict):
    id: str
    name: str | None
    scenario_name: str
    challenger: ChallengePlayer
    opponent: ChallengePlayer
    own_forces: bool
    setup: bool
    clock: ClockView | None
    created_at: Timestamp


class ChallengeRefused(Rejected):
    pass


def issue(
    store: Store, pipe: Pipeline, challenger: Key, request: Document, catalogue: Catalogue
) -> Challenge:
    """Raises InvalidDocument too."""
    context = Findings().at(request)
    wanted = context.load(ChallengeRequestSchema())
    game, scenario = lifecycle.plan(challenger.id, wanted, context, catalogue)
    people = [seat.side for seat in game.seats if not seat.bot]
    (context / "side").known("side without a bot", wanted["side"], people)
    if len(people) != 2:
        message = f"A challenge is for two people, and this has seats for {len(people)}."
        (context / "bots").error("invalid_value", message)
    opponent = joining.find(store, wanted["opponent"]) if "opponent" in wanted else None
    if "opponent" in wanted and opponent is None:
        names = [each.name for each in joining.members(store)]
        (context / "opponent").known("member", wanted["opponent"], names)
    if opponent and opponent.id == challenger.id:
        (context / "opponent").error("invalid_value", "You cannot challenge yourself.")
    context.findings.raise_errors()

    own = [each for each in store.challenges.watch_all(pipe) if each.challenger == challenger.id]
    if len(own) >= MOST_OPEN:
        raise ChallengeRefused("too_many", f"You have {MOST_OPEN} challenges out. Withdraw one.")
    pipe.multi()
    challenge = Challenge(
        id=new_id(KIND),
        challenger=challenger.id,
        opponent=opponent.id if opponent else None,
        side=wanted["side"],
        side_names={side.id: side.name for side in playable(scenario).sides},
        bots=wanted.get("bots", {}),
        scenario=store.documents.put_blob(pipe, scenario),
        scenario_name=scenario["name"],
        name=game.name,
        own_forces=game.own_forces,
        setup=game.setup,
        turn_seconds=game.turn_seconds,
        on_expiry=game.on_expiry,
        created_at=time.time(),
    )
    store.documents.hold(pipe, challenger.id, challenge.id, challenge.scenario)
    store.challenges.put(pipe, challenge)
    if opponent:
        duty = Duty(
            "answer_challenge",
            f"{challenger.name} challenges you to {game.name or scenario['name']}.",
        )
        store.feeds.post(
            pipe, opponent.id, Notice(KIND, challenge.id, "open", challenge.open_side, duty)
        )
    return challenge


def seen_by(store: Store, member_id: str) -> dict[str, Challenge]:
    return {
        each.id: each
        for each in store.challenges.all()
        if member_id == each.challenger or each.opponent in (None, member_id)
    }


def watch(store: Store, pipe: Pipeline, member_id: str, challenge_id: str) -> Challenge:
    store.challenges.watch_all(pipe)
    return find(store, member_id, challenge_id)


def find(store: Store, member_id: str, challenge_id: str) -> Challenge:
    if challenge := seen_by(store, member_id).get(challenge_id.lower()):
        return challenge
    message = f"There is no challenge {quoted(challenge_id)}. It may have been taken or withdrawn."
    raise ChallengeRefused("not_found", message)


def accept(
    store: Store, pipe: Pipeline, challenge: Challenge, challenger: Key, opponent: Key
) -> NewGameView:
    """Start the game. It is stored at the challenger's expense, but they are not its referee."""
    if opponent.id == challenger.id:
        raise ChallengeRefused("own_challenge", "That challenge is your own.")
    seats = {side: Seat(side, bot=challenge.bots.get(side)) for side in challenge.side_names}
    game = StoredGame(
        challenger.id,
        list(seats.values()),
        name=challenge.name,
        own_forces=challenge.own_forces,
        setup=challenge.setup,
        turn_seconds=challenge.turn_seconds,
        on_expiry=challenge.on_expiry,
        refereed=False,
    )
    # The scenario's own squares are known to the challenger, and the library's to everybody.
    planned = lifecycle.with_lots(game, store.documents.get_blob(challenge.scenario))
    holders = {challenge.side: challenger, challenge.open_side: opponent}
    pipe.multi()
    shown = lifecycle.begin(store, pipe, planned, holders, seen_by=seats[challenge.open_side])
    remove(store, pipe, challenge)
    return shown


def withdraw(store: Store, pipe: Pipeline, challenge: Challenge, member_id: str) -> None:
    """For its challenger, or for its opponent, who thereby declines."""
    if member_id not in (challenge.challenger, challenge.opponent):
        raise ChallengeRefused("not_found", f"You have no challenge {quoted(challenge.id)}.")
    pipe.multi()
    remove(store, pipe, challenge)


def remove(store: Store, pipe: Pipeline, challenge: Challenge) -> None:
    store.challenges.delete(pipe, challenge)
    store.documents.let_go(pipe, challenge.challenger, challenge.id)
    for member in challenge.challenger, challenge.opponent:
        if member and store.keys.get(member):
            store.feeds.post(pipe, member, Notice(KIND, challenge.id, DELETED))


def remove_all_of(store: Store, member_id: str, pipe: Pipeline) -> None:
    """For a member whose key is revoked."""
    found = store.challenges.watch_all(pipe)
    pipe.multi()
    for challenge in found:
        if member_id in (challenge.challenger, challenge.opponent):
            remove(store, pipe, challenge)


def to_json(store: Store, it: Challenge) -> ChallengeView:
    def player(side: str, member_id: str | None) -> ChallengePlayer:
        key = store.keys.get(member_id) if member_id else None
        name = key.name if key else None
        return {"side": side, "side_name": it.side_names[side], "id": member_id, "name": name}

    clock: ClockView | None = None
    if it.turn_seconds:
        clock = {"seconds": it.turn_seconds, "on_expiry": it.on_expiry, "seconds_left": None}
    return {
        "id": it.id,
        "name": it.name,
        "scenario_name": it.scenario_name,
        "challenger": player(it.side, it.challenger),
        "opponent": player(it.open_side, it.opponent),
        "own_forces": it.own_forces,
        "setup": it.setup,
        "clock": clock,
        "created_at": timestamp(it.created_at),
    }
