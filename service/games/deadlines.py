"""What workers do for a live game: play its bots, and keep its deadlines."""

from contextlib import suppress
from functools import partial

from redis.client import Pipeline
from rq.timeouts import JobTimeoutException

from riotact.engine.bots.base import Bot
from riotact.engine.bots.catalogue import DEFAULT_BOT, seat_bots
from riotact.engine.model.position import FINISHED
from riotact.engine.view import view
from riotact.service.games.admission import has_room
from riotact.service.games.sitting import Sitting
from riotact.service.store import Store
from riotact.service.store.connection import transact
from riotact.service.store.game import SLOW_BOT, Expiry, LiveGame, Stage


def attend(store: Store, game_id: str) -> None:
    """Do whatever is due. Running this twice, or early, does no harm."""
    transact(store.redis, partial(_attend, store, game_id))


def _attend(store: Store, game_id: str, pipe: Pipeline) -> None:
    game = store.games.watch(pipe, game_id)
    if game is None or not _goes_on(store, game):
        return
    if store.keys.get(game.owner) is None:  # revoked: nobody can move, and it is to be paused
        return
    if game.parent and store.tournaments.is_paused(game.parent[1]):  # its games follow in batches
        return
    sitting = Sitting(store, game)
    if game.is_late(store.clock):
        _expire(sitting)
    play_bots(sitting)
    pipe.multi()
    sitting.save(pipe)


def play_bots(sitting: Sitting) -> None:
    """Play until a person or the slow bot is awaited, or else to the end."""
    game, position = sitting.game, sitting.table.position
    bots: list[Bot] = []
    while game.stage == Stage.PLAY and position.phase != FINISHED:
        if game.seats[position.active].bot in (None, SLOW_BOT):
            return
        bots = bots or _seat_bots(sitting)
        _play_turn(sitting, bots[position.active])
        sitting.settle()


def think(store: Store, game_id: str) -> None:
    """Play one turn of the slow bot. It plays on a copy of the game, outside any transaction, so
    that nothing that the others do meanwhile makes it start again."""
    game = store.games.get(game_id)
    if game is None or not _awaits_thought(store, game):
        return
    turn, side = game.moment.position["turn"], game.moment.active
    draft = Sitting(store, game)
    with suppress(JobTimeoutException):
        _play_turn(draft, _seat_bots(draft)[side])

    def hand_in(pipe: Pipeline) -> None:
        game = store.games.watch(pipe, game_id)
        if game is None or game.paused or game.stage != Stage.PLAY:
            return
        sitting = Sitting(store, game)
        if not _is_turn(sitting, turn, side):
            return
        for entry in draft.table.entries:
            if _is_turn(sitting, turn, side):
                sitting.give(entry["order"])  # a new standing order may have made it impossible
        if _is_turn(sitting, turn, side):  # it ran out of time
            _play_turn(sitting, _seat_bots(sitting, hurried=True)[side], DEFAULT_BOT)
        pipe.multi()
        sitting.save(pipe)

    transact(store.redis, hand_in)


def needs_attending(store: Store, game_id: str) -> bool:
    game = store.games.get(game_id)
    return game is not None and _goes_on(store, game)


def needs_thought(store: Store, game_id: str) -> bool:
    game = store.games.get(game_id)
    return game is not None and _awaits_thought(store, game)


def _goes_on(store: Store, game: LiveGame) -> bool:
    """Bots do not play on by themselves for a key that has been revoked."""
    if game.over or game.paused:
        return False
    return any(seat.token for seat in game.seats) or store.keys.get(game.owner) is not None


def _awaits_thought(store: Store, game: LiveGame) -> bool:
    awaited = [seat.bot for seat in game.awaited]
    return awaited == [SLOW_BOT] and not game.paused and store.keys.get(game.owner) is not None


def _expire(sitting: Sitting) -> None:
    game = sitting.game
    late = game.awaited
    for seat in late:
        seat.timeouts += 1
    if game.stage != Stage.PLAY:
        for seat in late:
            seat.ready = True
    elif game.on_expiry == Expiry.BOT:
        _play_turn(sitting, _seat_bots(sitting)[game.moment.active])
    else:
        sitting.give({"side": late[0].side, "type": "timeout", "outcome": game.on_expiry})
    sitting.settle()


def _seat_bots(sitting: Sitting, hurried: bool = False) -> list[Bot]:
    game = sitting.game
    names = {seat.side: seat.bot for seat in game.seats if seat.bot and not hurried}
    doctrines = {seat.side: seat.doctrine for seat in game.seats if seat.doctrine}
    bots = seat_bots(sitting.table.game.scenario, names, doctrines)
    for bot in bots:
        # With a fixed seed and no slow bot, this is the game that `finish: bots` gives.
        bot.new_game(game.fixed_seed or f"{game.secret}/{sitting.table.position.turn}")
        bot.recall(game.seats[bot.side].memory)
    return bots


def _play_turn(sitting: Sitting, bot: Bot, name: str | None = None) -> None:
    position, seat = sitting.table.position, sitting.game.seats[bot.side]
    turn, signature = position.turn, {"bot": name or seat.bot or DEFAULT_BOT}
    while _is_turn(sitting, turn, bot.side):
        seen = view(position, bot.side)
        order = bot.choose(seen).to_json(seen)
        if not has_room(position.scenario, seat, 1) or sitting.give(order | signature):
            sitting.give({"side": seat.side, "type": "end_turn"} | signature)
    seat.memory = bot.memory()


def _is_turn(sitting: Sitting, turn: int, side: int) -> bool:
    position = sitting.table.position
    return position.phase != FINISHED and (position.turn, position.active) == (turn, side)
