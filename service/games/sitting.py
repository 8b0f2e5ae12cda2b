"""One change to a live game: take it up, act on it, and `save` it in the caller's transaction.

sitting = Sitting(store, store.games.watch(pipe, game_id))   # or Sitting.open(...)
sitting.pause()
pipe.multi()
sitting.save(pipe)
"""

import time
from typing import Self

from redis.client import Pipeline

from riotact.engine.fingerprint import digest
from riotact.engine.model.markers import NOBODY
from riotact.engine.model.position import FINISHED
from riotact.engine.orders.base import ANY_TIME
from riotact.engine.plain import Json, counted
from riotact.engine.referee import RULES_VERSION
from riotact.engine.rules.victory import Outcome, is_out
from riotact.engine.snapshot import dump
from riotact.engine.submission import DAY_OVER
from riotact.engine.view import view
from riotact.records.trial import OrdersRefused, try_out
from riotact.scenarios.reader import Document
from riotact.scenarios.resolution import playable
from riotact.service.games import admission, forces, notices
from riotact.service.games.declined import Declined
from riotact.service.games.runner import GameRunner
from riotact.service.games.views import undoable
from riotact.service.store import Store
from riotact.service.store.game import KIND, SLOW_BOT, THINKING, LiveGame, SavePoint, Seat, Stage

LANDMARK_EVERY = 100  # entries of the log, so that reading a long turn's end replays little


class Sitting:
    """If a method raises Declined or OrdersRefused, drop the sitting: nothing has been stored."""

    def __init__(self, store: Store, game: LiveGame, scenario: Json | None = None) -> None:
        self._store = store
        self.game = game
        self._is_new = scenario is not None
        self._new_scenario = scenario
        self._landmarks: list[SavePoint] = []
        self._told = {} if self._is_new else notices.visible(game)
        self._task = None if self._is_new else self._task_in_hand()
        self._rung_for = None if self._is_new else self._bots_turn()
        if scenario is None:
            self.table = GameRunner(store.games.scenario(game), game.dice, game.moment)
        else:
            self.table = GameRunner(playable(scenario), game.dice)

    @classmethod
    def open(cls, store: Store, game: LiveGame, scenario: Json) -> Self:
        """A new game of a resolved scenario."""
        sitting = cls(store, game, scenario)
        game.scenario_name = scenario["name"]
        if game.own_forces or game.setup:
            sitting._call_to(Stage.FORCES if game.own_forces else Stage.SETUP)
        sitting.settle()
        return sitting

    def submit(self, seat: Seat, orders: list[Json]) -> list[Json]:
        """A seat's orders, of which only the last may close its turn. Gives those voided."""
        admission.check_orders(self.game, self.table.game.scenario, seat, orders, self._store.clock)
        if self.game.stage == Stage.FORCES:  # a resignation
            self._take_forces()
        side = self.game.side_of(seat)
        if len(orders) > 1:
            try_out(view(self.table.position, side), orders)
        if seat in self.game.awaited:
            seat.replied_to = self.game.moment.events[side]
        voided, day = [], self.table.position.day()
        for index, order in enumerate(orders):
            if self.table.position.day() is not day:
                voided.append(DAY_OVER.refusal({}).to_json(index, voided=True))
            elif refusal := self.give(order):
                if len(orders) == 1:
                    raise OrdersRefused(refusal)
                voided.append(refusal | {"order": index, "voided": True})
        return voided

    def amend(self, orders: list[Json]) -> None:
        """The referee is a spectator, and can amend only what a spectator sees."""
        admission.check_unfinished(self.game)
        if self.game.stage == Stage.FORCES:
            raise Declined("wrong_stage", "There is nothing to amend until the forces are chosen.")
        try_out(view(self.table.position, NOBODY), orders)
        for index, order in enumerate(orders):
            admission.check_room(self.table.game.scenario, self._seat_of(order), 1)
            if refusal := self.give(order):
                raise OrdersRefused(refusal | {"order": index})

    def give(self, order: Json) -> Json | None:
        """Carry out any order, whatever the stage, or else give its refusal."""
        game, table = self.game, self.table
        position = table.position
        turn, active, rolls = position.turn, position.active, table.game.dice.used
        floor = (game.floor or self._position_now()) if self._might_be_undone(order) else None
        if refusal := table.give(order):
            return refusal
        self._seat_of(order).logged += 1
        moved_on = (turn, active) != (position.turn, position.active)
        if floor and not moved_on and rolls == table.game.dice.used:
            game.floor = floor
        elif order["type"] != "standing":  # a secret, so it must not bar another side's undo
            game.floor = None
        game.since = [*game.since, table.entries[-1]["order"]] if game.floor else []
        if moved_on or table.logged % LANDMARK_EVERY == 0:
            self._landmarks.append(table.moment())
        if game.setup and table.entries[-1].get("ends_day"):
            self._call_to(Stage.SETUP)
        return None

    def undo(self, seat: Seat, count: int) -> None:
        game = self.game
        admission.check_running(game, seat, self._store.clock)
        admission.check_room(self.table.game.scenario, seat, 1)
        admission.check_undos(seat)
        most = undoable(game, seat)
        if game.floor is None or count > most:
            message = (
                f"You can take back {counted(most, 'order')}: those of this player-turn since the "
                "last that rolled a die or could have found a hidden unit."
            )
            raise Declined("cannot_undo", message)
        places = [n for n, order in enumerate(game.since) if order["type"] != "standing"][-count:]
        kept = [order for n, order in enumerate(game.since) if n not in places]
        self.table.take_back(game.floor, kept, [game.since[n] for n in places], places[0])
        seat.logged += 1
        seat.undos += 1
        if self.table.logged % LANDMARK_EVERY == 0:
            self._landmarks.append(self.table.moment())
        game.floor, game.since = (game.floor, kept) if count < most else (None, [])

    def bring_force(self, seat: Seat, document: Document) -> None:
        """Raises InvalidDocument too."""
        admission.check_running(self.game, seat, self._store.clock)
        if self.game.stage != Stage.FORCES or seat.ready:
            raise Declined("wrong_stage", "This game is not waiting for your force.")
        scenario = self.table.game.scenario
        seat.force = forces.checked_force(scenario, self.game.seats, seat.side, document)

    def add_dice_text(self, seat: Seat, text: str) -> None:
        admission.check_unfinished(self.game)
        if self.game.rolls > self.game.secret_after_rolls:
            raise Declined("dice_in_use", "A die has been rolled, so the seed is fixed.")
        seat.dice_text = text
        for commitment in self.game.superseded:
            if commitment.after_rolls == self.game.rolls:  # it shows as open too
                commitment.texts[seat.side] = text

    def declare_ready(self, seat: Seat) -> None:
        admission.check_running(self.game, seat, self._store.clock)
        if self.game.stage == Stage.PLAY:
            raise Declined("wrong_stage", "Play has begun, so nobody needs to be ready.")
        seat.ready = True

    def pause(self, parent_paused_at: float | None = None) -> None:
        """When its tournament is paused, its clock stops as of that play time."""
        game = self.game
        admission.check_unfinished(game)
        if game.deadline is not None:
            game.seconds_left = max(0, game.deadline - (parent_paused_at or self._now()))
        game.paused, game.deadline = True, None
        game.paused_with_parent = parent_paused_at is not None

    def resume(self) -> None:
        game = self.game
        admission.check_unfinished(game)
        if game.paused and game.seconds_left is not None:
            game.deadline = self._now() + game.seconds_left
        game.paused, game.paused_with_parent, game.seconds_left = False, False, None

    def extend(self, seconds: int) -> None:
        game = self.game
        if game.deadline is not None:
            game.deadline = max(game.deadline, self._now()) + seconds
        else:
            self.set_deadline((game.seconds_left or 0) + seconds)

    def set_deadline(self, seconds_left: float) -> None:
        game = self.game
        admission.check_unfinished(game)
        if game.deadline is not None:
            game.deadline = self._now() + seconds_left
        elif game.seconds_left is not None:
            game.seconds_left = seconds_left
        else:
            raise Declined("no_deadline", "No clock is running in this game.")

    def call_off(self, winner: str | None, grade: str, text: str) -> None:
        """End it where it stands, with a result that was settled elsewhere."""
        admission.check_unfinished(self.game)
        ruling = {"winner": winner, "grade": grade, "reason": "called_off", "text": text}
        self._end(Outcome(self.table.position).to_json() | ruling)

    def save(self, pipe: Pipeline) -> None:
        """Queue every write that the change calls for, and tell all whom it concerns."""
        store, game = self._store, self.game
        self.settle()
        if self._new_scenario is not None:
            game.scenario = store.documents.put_blob(pipe, self._new_scenario)
        if self._is_new:
            store.games.index(pipe, game)
        store.games.write(pipe, game, self.table.entries, self._landmarks)
        notices.post(store, pipe, game, self._told)
        if game.deadline:
            store.timers.set(pipe, KIND, game.id, game.owner, game.deadline)
        elif game.turn_seconds:
            store.timers.clear(pipe, KIND, game.id)
        if self._bots_turn() not in (None, self._rung_for):
            self._ring_for_bot(pipe)
        if game.over and game.parent:
            store.tournaments.note_end(pipe, game.parent[1], game.id)
            store.timers.fire(pipe, game.parent[0], game.parent[1], game.owner)

    def settle(self) -> None:
        """Go on to the next stage if it is due, and start the clock of whoever is next."""
        game = self.game
        for side, seat in enumerate(game.seats):
            seat.ready |= game.stage == Stage.SETUP and is_out(self.table.position, side)
        if game.stage == Stage.FORCES and not game.awaited:
            self._take_forces()
        if game.stage == Stage.SETUP and not game.awaited:
            game.stage = Stage.PLAY
        game.moment = self.table.moment()
        if self.table.position.phase == FINISHED and not game.over:
            self._end(Outcome(self.table.position).to_json())
        if self._task != self._task_in_hand():
            self._task = self._task_in_hand()
            seconds = game.turn_seconds if any(seat.token for seat in game.awaited) else None
            game.seconds_left = seconds if game.paused else None
            game.deadline = self._now() + seconds if seconds and not game.paused else None

    def _end(self, result: Json) -> None:
        game = self.game
        game.stage, game.paused, game.ended_at = Stage.OVER, False, time.time()
        game.floor, game.since = None, []
        game.result = result
        game.digest, game.rules_version = digest(self.table.game), RULES_VERSION

    def _now(self) -> float:
        return self._store.clock.read().play_time

    def _task_in_hand(self) -> tuple[str, int, int]:
        """What a deadline is for."""
        game = self.game
        active = game.moment.active if game.stage == Stage.PLAY else NOBODY
        return game.stage, game.moment.position["turn"], active

    def _bots_turn(self) -> tuple[str, int, int] | None:
        """The task in hand, if it waits for a worker."""
        due = not self.game.paused and any(seat.bot for seat in self.game.awaited)
        return self._task_in_hand() if due else None

    def _ring_for_bot(self, pipe: Pipeline) -> None:
        """Only a quick reply to a person goes ahead of other work."""
        game, timers = self.game, self._store.timers
        if game.awaited[0].bot == SLOW_BOT:
            timers.fire(pipe, THINKING, game.id, game.owner, urgent=False)
        else:
            urgent = any(seat.token for seat in game.seats)
            timers.fire(pipe, KIND, game.id, game.owner, urgent)

    def _call_to(self, stage: Stage) -> None:
        self.game.stage = stage
        for seat in self.game.seats:
            seat.ready = seat.token is None

    def _take_forces(self) -> None:
        game = self.game
        if any(seat.force for seat in game.seats):
            self._new_scenario = forces.with_forces(self.table.game.scenario, game.seats)
            self.table = GameRunner(playable(self._new_scenario), game.dice)
        for seat in game.seats:
            seat.force = None
        game.stage = Stage.PLAY
        if game.setup:
            self._call_to(Stage.SETUP)

    def _position_now(self) -> Json:
        return dump(self.table.position) if self.table.entries else self.game.moment.position

    def _might_be_undone(self, order: Json) -> bool:
        scenario = self.table.game.scenario
        kind = scenario.order_types.get(order["type"])
        if kind is None or kind.phase == ANY_TIME or "bot" in order:
            return False
        # Finding nobody in a square is a discovery too.
        return not ("unit" in order and scenario.may_hide_units)

    def _seat_of(self, order: Json) -> Seat:
        return next(seat for seat in self.game.seats if seat.side == order["side"])
