"""A live game as one viewer sees it. Every answer is built here, from that viewer's view."""

from riotact.engine.model.position import Position
from riotact.engine.plain import Json
from riotact.engine.snapshot import dump
from riotact.engine.view import events_seen, scenario_seen, view
from riotact.records.trial import try_out
from riotact.scenarios.commitment import METHOD, hash_of
from riotact.service.games import admission
from riotact.service.games.runner import position_at
from riotact.service.store import Store
from riotact.service.store.clock import PlayClock
from riotact.service.store.game import Commitment, LiveGame, Seat
from riotact.service.store.tokens import Token
from riotact.stamps import timestamp


def undoable(game: LiveGame, seat: Seat | None) -> int:
    if seat is None or seat.undos >= admission.MOST_UNDOS:
        return 0
    turn_orders = [order for order in game.since if order["type"] != "standing"]
    return sum(order["side"] == seat.side for order in turn_orders)


def summary(game: LiveGame, seat: Seat | None, clock: PlayClock) -> Json:
    return {
        "id": game.id,
        "name": game.name,
        "scenario_name": game.scenario_name,
        "status": game.status,
        "stage": game.stage,
        "paused": game.paused,
        "side": seat and seat.side,
        "turn": game.moment.position["turn"],
        "awaiting": [each.side for each in game.awaited],
        "deadline": game.deadline and clock.read().date_of(game.deadline),
        "result": game.result,
        "parent": game.parent and game.parent[1],
        "created_at": timestamp(game.created_at),
        "ended_at": game.ended_at and timestamp(game.ended_at),
    }


def _dice(game: LiveGame) -> Json:
    def shown(commitment: Commitment) -> Json:
        return {
            "commitment": None if game.fixed_seed else hash_of(commitment.secret),
            "texts": commitment.texts,
            "open": commitment.after_rolls == game.rolls and not (game.fixed_seed or game.over),
        }

    first, *later = game.commitments
    restores = [{"after_rolls": each.after_rolls, **shown(each)} for each in later]
    return {"method": None if game.fixed_seed else METHOD, **shown(first), "restores": restores}


class Viewer:
    """With no seat, a spectator. Pass the position of the game's moment if it is at hand."""

    def __init__(
        self, store: Store, game: LiveGame, seat: Seat | None, position: Position | None = None
    ) -> None:
        self._store = store
        self._game = game
        self._seat = seat
        self.side = game.side_of(seat)
        self._position = position or position_at(store.games.scenario(game), game.moment)
        self.view = view(self._position, self.side)

    def game(self, tokens: dict[str, Token] | None = None) -> Json:
        """Pass the seats' tokens if they are at hand, or are not stored yet."""
        game = self._game
        tokens = tokens or self._store.tokens.many([s.token for s in game.seats if s.token])
        clock = {
            "seconds": game.turn_seconds,
            "on_expiry": game.on_expiry,
            "seconds_left": game.seconds_left,
        }
        return summary(game, self._seat, self._store.clock) | {
            "state": game.moment.position if self.view is self._position else dump(self.view),
            "last_event": game.moment.events[self.side],
            "undoable": undoable(game, self._seat),
            "seats": [
                {
                    "side": seat.side,
                    "name": seat.name,
                    "bot": seat.bot,
                    "token": tokens[seat.token].to_json() if seat.token in tokens else None,
                    "ready": seat.ready,
                    "timeouts": seat.timeouts,
                }
                for seat in game.seats
            ],
            "force": self._seat and self._seat.force,
            "clock": clock if game.turn_seconds else None,
            "dice": _dice(game),
        }

    def scenario(self) -> Json:
        return scenario_seen(self._position, self.side)

    def dry_run(self, orders: list[Json]) -> Json:
        """Raises what a real submission would."""
        assert self._seat is not None
        admission.check_orders(
            self._game, self.view.scenario, self._seat, orders, self._store.clock
        )
        trial = try_out(self.view, orders)
        return {
            "status": trial.status(),
            "state": dump(trial.game.position),
            "events": events_seen(trial.game, self.side),
            "refusals": trial.refusals,
            "orders": trial.orders,
            "next_roll": trial.next_roll,
        }
