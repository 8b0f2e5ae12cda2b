"""The rules of a live game's stages, undo and clocks. Nothing here touches Redis."""

import time
from typing import Self

from riotact.data.positions import PositionData
from riotact.data.records import OrderData
from riotact.data.rulings import GameResult, RefusalData
from riotact.data.scenarios import ResolvedScenario
from riotact.engine.fingerprint import digest
from riotact.engine.model.game import FINISHED, Scenario
from riotact.engine.model.markers import NOBODY
from riotact.engine.orders.base import ANY_TIME
from riotact.engine.plain import counted
from riotact.engine.referee import RULES_VERSION
from riotact.engine.rules.victory import Outcome, is_out
from riotact.engine.snapshot import dump
from riotact.engine.submission import DAY_OVER
from riotact.engine.view import view
from riotact.records.trial import OrdersRefused, try_out
from riotact.scenarios.reader import Document
from riotact.scenarios.resolution import playable
from riotact.service.games import admission, forces
from riotact.service.games.admission import Declined
from riotact.service.games.runner import GameRunner
from riotact.service.store.game import PlayTime, SavePoint, Seat, Stage, StoredGame

SAVE_POINT_EVERY = 100  # entries of the log, so that reading a long turn's end replays little


class LiveGame:
    """Makes changes to a `StoredGame`, which `GameStore` then saves.

    If a method raises, drop both: the change may be half made.
    """

    def __init__(self, stored: StoredGame, scenario: Scenario, play_time: PlayTime) -> None:
        self.stored = stored
        self.play_time = play_time  # called only in a timed game
        self.is_new = not stored.moment.position
        self.runner = GameRunner(scenario, stored.dice, None if self.is_new else stored.moment)
        self.new_scenario: ResolvedScenario | None = None  # to be stored, like the save points
        self.save_points: list[SavePoint] = []
        self.visible_before = {} if self.is_new else stored.visible()
        self._task = None if self.is_new else self._current_task()
        self.deadline_before, self._was_over = stored.deadline, stored.over
        self._awaited_before = [] if self.is_new else self._people_awaited()
        self._task_before = self._task
        self._bot_task_before = None if self.is_new else self._bot_task()

    @classmethod
    def start(cls, stored: StoredGame, scenario: ResolvedScenario, play_time: PlayTime) -> Self:
        """A new game of a resolved scenario."""
        live = cls(stored, playable(scenario), play_time)
        live.new_scenario, stored.scenario_name = scenario, scenario["name"]
        stored.side_names = {side.id: side.name for side in live.scenario.sides}
        if stored.own_forces or stored.setup:
            live._begin(Stage.FORCES if stored.own_forces else Stage.SETUP)
        live.advance()
        return live

    @property
    def scenario(self) -> Scenario:
        return self.runner.game.scenario

    @property
    def bot_became_due(self) -> bool:
        """Whether the changes have given a bot a turn, which a worker must play."""
        return self._bot_task() not in (None, self._bot_task_before)

    @property
    def newly_awaited(self) -> list[Seat]:
        """The people whom the changes have given something to do."""
        before = self._awaited_before if self._task_before == self._current_task() else []
        return [seat for seat in self._people_awaited() if seat not in before]

    @property
    def just_ended(self) -> bool:
        return self.stored.over and not self._was_over

    def submit(self, seat: Seat, orders: list[OrderData]) -> list[RefusalData]:
        """Apply a seat's orders, and return those voided. Only the last may close its turn."""
        admission.check_orders(self.stored, self.scenario, seat, orders, self.play_time)
        if self.stored.stage == Stage.FORCES:  # a resignation
            self._reveal_forces()
        side = self.stored.side_of(seat)
        if len(orders) > 1:
            try_out(view(self.runner.position, side), orders)
        if seat in self.stored.awaited:
            seat.replied_to = self.stored.moment.events[side]
        voided, day = [], self.runner.position.day()
        for index, order in enumerate(orders):
            if self.runner.position.day() is not day:
                voided.append(DAY_OVER.refusal({}).to_json(index, voided=True))
            elif refusal := self.apply(order):
                if len(orders) == 1:
                    raise OrdersRefused(refusal)
                voided.append(refusal | {"order": index, "voided": True})
        return voided

    def amend(self, orders: list[OrderData]) -> None:
        """Apply a referee's amendments, which can touch only what a spectator sees."""
        admission.check_unfinished(self.stored)
        if self.stored.stage == Stage.FORCES:
            raise Declined("wrong_stage", "There is nothing to amend until the forces are chosen.")
        try_out(view(self.runner.position, NOBODY), orders)
        for index, order in enumerate(orders):
            admission.check_room(self.scenario, self._seat_of(order), 1)
            if refusal := self.apply(order):
                raise OrdersRefused(refusal | {"order": index})

    def apply(self, order: OrderData) -> RefusalData | None:
        """Apply any order, whatever the stage, or else return its refusal."""
        game, runner = self.stored, self.runner
        position = runner.position
        turn, active, rolls = position.turn, position.active, runner.game.dice.used
        floor = (game.floor or self._position_now()) if self._might_be_undone(order) else None
        if refusal := runner.apply(order):
            return refusal
        entry = runner.entries[-1]
        assert "undo" not in entry
        self._seat_of(order).logged += 1
        moved_on = (turn, active) != (position.turn, position.active)
        if floor and not moved_on and rolls == runner.game.dice.used:
            game.floor = floor
        elif order["type"] != "standing":  # a secret, so it must not bar another side's undo
            game.floor = None
        game.since = [*game.since, entry["order"]] if game.floor else []
        if moved_on or runner.logged % SAVE_POINT_EVERY == 0:
            self.save_points.append(runner.save_point())
        if game.setup and entry.get("ends_day"):
            self._begin(Stage.SETUP)
        return None

    def undo(self, seat: Seat, count: int) -> None:
        game = self.stored
        admission.check_running(game, seat, self.play_time)
        admission.check_room(self.scenario, seat, 1)
        admission.check_undos(seat)
        most = admission.undoable(game, seat)
        if game.floor is None or count > most:
            message = (
                f"You can take back {counted(most, 'order')}: those of this player-turn since the "
                "last that rolled a die or could have found a hidden unit."
            )
            raise Declined("cannot_undo", message)
        places = [n for n, order in enumerate(game.since) if order["type"] != "standing"][-count:]
        kept = [order for n, order in enumerate(game.since) if n not in places]
        self.runner.undo(game.floor, kept, [game.since[n] for n in places], places[0])
        seat.logged += 1
        seat.undos += 1
        if self.runner.logged % SAVE_POINT_EVERY == 0:
            self.save_points.append(self.runner.save_point())
        game.floor, game.since = (game.floor, kept) if count < most else (None, [])

    def bring_force(self, seat: Seat, document: Document) -> None:
        """Seal a seat's force until every seat is ready. Raises InvalidDocument too."""
        admission.check_running(self.stored, seat, self.play_time)
        if self.stored.stage != Stage.FORCES or seat.ready:
            raise Declined("wrong_stage", "This game is not waiting for your force.")
        seat.force = forces.checked_force(self.scenario, self.stored.seats, seat.side, document)

    def add_dice_text(self, seat: Seat, text: str) -> None:
        admission.check_unfinished(self.stored)
        if self.stored.rolls > self.stored.secret_after_rolls:
            raise Declined("dice_in_use", "A die has been rolled, so the seed is fixed.")
        seat.dice_text = text
        for commitment in self.stored.superseded:
            if commitment.after_rolls == self.stored.rolls:  # it shows as open too
                commitment.texts[seat.side] = text

    def declare_ready(self, seat: Seat) -> None:
        admission.check_running(self.stored, seat, self.play_time)
        if self.stored.stage == Stage.PLAY:
            raise Declined("wrong_stage", "Play has begun, so nobody needs to be ready.")
        seat.ready = True

    def pause(self, parent_paused_at: float | None = None) -> None:
        """Stop the game and its clock: now, or as of when its tournament was paused."""
        game = self.stored
        admission.check_unfinished(game)
        if game.deadline is not None:
            game.seconds_left = max(0, game.deadline - (parent_paused_at or self.play_time()))
        game.paused, game.deadline = True, None
        game.paused_with_parent = parent_paused_at is not None

    def resume(self) -> None:
        game = self.stored
        admission.check_unfinished(game)
        if game.paused and game.seconds_left is not None:
            game.deadline = self.play_time() + game.seconds_left
        game.paused, game.paused_with_parent, game.seconds_left = False, False, None

    def extend(self, seconds: int) -> None:
        game = self.stored
        if game.deadline is not None:
            game.deadline = max(game.deadline, self.play_time()) + seconds
        else:
            self.set_deadline((game.seconds_left or 0) + seconds)

    def set_deadline(self, seconds_left: float) -> None:
        game = self.stored
        admission.check_unfinished(game)
        if game.deadline is not None:
            game.deadline = self.play_time() + seconds_left
        elif game.seconds_left is not None:
            game.seconds_left = seconds_left
        else:
            raise Declined("no_deadline", "No clock is running in this game.")

    def call_off(self, winner: str | None, grade: str, text: str) -> None:
        """End it where it stands, with a result that was settled elsewhere."""
        admission.check_unfinished(self.stored)
        result = Outcome(self.runner.position).to_json()
        self._end(result | {"winner": winner, "grade": grade, "reason": "called_off", "text": text})

    def advance(self) -> None:
        """Go on to the next stage if it is due, and start the clock of whoever is next."""
        game = self.stored
        for side, seat in enumerate(game.seats):
            seat.ready |= game.stage == Stage.SETUP and is_out(self.runner.position, side)
        if game.stage == Stage.FORCES and not game.awaited:
            self._reveal_forces()
        if game.stage == Stage.SETUP and not game.awaited:
            game.stage = Stage.PLAY
        game.moment = self.runner.save_point()
        if self.runner.position.phase == FINISHED and not game.over:
            self._end(Outcome(self.runner.position).to_json())
        if self._task != self._current_task():
            self._task = self._current_task()
            seconds = game.turn_seconds if any(seat.token for seat in game.awaited) else None
            game.seconds_left = seconds if game.paused else None
            game.deadline = self.play_time() + seconds if seconds and not game.paused else None

    def _end(self, result: GameResult) -> None:
        game = self.stored
        game.stage, game.paused, game.ended_at = Stage.OVER, False, time.time()
        game.floor, game.since = None, []
        game.result = result
        game.digest, game.rules_version = digest(self.runner.game), RULES_VERSION

    def _current_task(self) -> tuple[str, int, int]:
        """What a deadline is for."""
        game = self.stored
        active = game.moment.active if game.stage == Stage.PLAY else NOBODY
        return game.stage, game.moment.position["turn"], active

    def _people_awaited(self) -> list[Seat]:
        return [] if self.stored.paused else [seat for seat in self.stored.awaited if seat.token]

    def _bot_task(self) -> tuple[str, int, int] | None:
        """The current task, if it waits for a worker."""
        due = not self.stored.paused and any(seat.bot for seat in self.stored.awaited)
        return self._current_task() if due else None

    def _begin(self, stage: Stage) -> None:
        self.stored.stage = stage
        for seat in self.stored.seats:
            seat.ready = seat.token is None

    def _reveal_forces(self) -> None:
        game = self.stored
        draws_lots = self.scenario.may_hide_units and game.fixed_seed is None
        if draws_lots or any(seat.force for seat in game.seats):
            self.new_scenario = forces.fielded(self.scenario, game.seats)
            self.runner = GameRunner(playable(self.new_scenario), game.dice)
        for seat in game.seats:
            seat.force = None
        game.stage = Stage.PLAY
        if game.setup:
            self._begin(Stage.SETUP)

    def _position_now(self) -> PositionData:
        return dump(self.runner.position) if self.runner.entries else self.stored.moment.position

    def _might_be_undone(self, order: OrderData) -> bool:
        kind = self.scenario.order_types.get(order["type"])
        if kind is None or kind.phase == ANY_TIME or "bot" in order:
            return False
        # Finding nobody in a square is a discovery too.
        return not ("unit" in order and self.scenario.may_hide_units)

    def _seat_of(self, order: OrderData) -> Seat:
        return next(seat for seat in self.stored.seats if seat.side == order["side"])
