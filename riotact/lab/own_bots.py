"""A user's own bot: a function from a view and its legal orders to one order, all as plain data.

Only a program or a command on this machine can seat one. No document can name one.
"""

import json
import pickle
import re
import traceback
from collections.abc import Callable, Collection, Mapping
from hashlib import blake2b
from typing import NoReturn, TypedDict, cast

from marshmallow import ValidationError

from riotact.data import limits
from riotact.data.positions import PositionData
from riotact.data.records import OrderData
from riotact.data.scenarios import ResolvedScenario
from riotact.engine.bots.base import Bot
from riotact.engine.bots.proxy import Proxy
from riotact.engine.model.game import Order, Position, Scenario
from riotact.engine.model.refusals import Refused
from riotact.engine.referee import legal_orders, read_order
from riotact.engine.snapshot import dump
from riotact.engine.view import scenario_seen
from riotact.scenarios.faults import invalid, pointer, quoted
from riotact.scenarios.findings import unknown
from riotact.scenarios.schemas.alternatives import Tagged
from riotact.scenarios.schemas.fields import normal_id
from riotact.scenarios.schemas.orders import ORDER_SCHEMAS


class BotView(TypedDict):
    """What a user's own bot is shown: the game as its side sees it."""

    side: str
    seed: str  # for its own random choices
    scenario: ResolvedScenario
    state: PositionData


# Its answer is checked, and may leave out the `side`.
OwnBot = Callable[[BotView, list[OrderData]], Mapping[str, object]]

_ORDER = Tagged("type", ORDER_SCHEMAS)
_REFEREES_ORDERS = ("amend", "timeout")


def own_seats(own: Mapping[str, OwnBot], sides: Collection[str]) -> dict[str, OwnBot]:
    """The user's bots by their sides' ids. Raises InvalidDocument."""
    seats = {normal_id(side): choose for side, choose in own.items()}
    for side in seats.keys() - sides:
        raise invalid("unknown_side", unknown("side", side, sides), pointer(("bots", side)))
    return seats


def check_portable(own: Mapping[str, OwnBot]) -> None:
    """That each can be sent to another process. Raises InvalidDocument."""
    for side, choose in own.items():
        try:
            pickle.dumps(choose)
        except (pickle.PicklingError, AttributeError, TypeError):
            message = "For several jobs, a bot must be a function at the top level of a module."
            raise invalid("bot_failed", message, pointer(("bots", side))) from None


def name_of(choose: OwnBot) -> str:
    """The id by which a record's orders name this bot."""
    name = getattr(choose, "__name__", type(choose).__name__)
    return "own." + re.sub("[^a-z0-9_]", "", name.lower())[:40]


def seat_own(scenario: Scenario, side: int, choose: OwnBot, name: str) -> Bot:
    seat = _Seat(scenario, side, choose, name)
    return Proxy(scenario, side, seat.begin, seat.decide)


class _Seat:
    def __init__(self, scenario: Scenario, side: int, choose: OwnBot, name: str) -> None:
        self._side, self._side_id = side, scenario.sides[side].id
        self._choose, self._name = choose, name
        self.begin("")

    def begin(self, seed: str) -> None:
        self._number = seed.rpartition("/")[2]
        # The dice cannot be worked out from this one.
        self._seed = blake2b(f"{seed}/{self._side}".encode(), digest_size=8).hexdigest()
        self._scenario: ResolvedScenario | None = None
        self._given = 0

    def decide(self, view: Position) -> Order:
        self._scenario = self._scenario or json.loads(json.dumps(scenario_seen(view, self._side)))
        shown: BotView = {
            "side": self._side_id,
            "seed": f"{self._seed}/{self._given}",
            "scenario": self._scenario,
            "state": json.loads(json.dumps(dump(view))),
        }
        legal = [order.to_json(view) for order in legal_orders(view, self._side)]
        self._given += 1
        if self._given > limits.ORDERS // limits.SIDES:
            self._fail(view, f"has given {self._given - 1:,} orders, and the game is not over.")
        try:
            answer = self._choose(shown, legal)
        except (Exception, SystemExit) as error:
            self._fail(view, f"raised {describe_error(error)}")
        return self._read(view, answer)

    def _read(self, view: Position, answer: object) -> Order:
        if not isinstance(answer, Mapping):
            self._fail(view, f"returned {quoted(answer)}. It must return one order, as a dict.")
        try:
            order = cast(OrderData, _ORDER.deserialize({"side": self._side_id, **answer}))
            if order.get("side") != self._side_id or order["type"] in _REFEREES_ORDERS:
                self._fail(view, f"gave an order that is not its own to give: {answer}")
            return read_order(view, self._side, order)
        except ValidationError as error:
            self._fail(view, f"gave a malformed order, {answer}: {error.messages}")
        except Refused as error:
            refusal = error.refusal
            self._fail(
                view, f"gave an illegal order. {refusal.message} (rule {refusal.reason.rule})"
            )

    def _fail(self, view: Position, what: str) -> NoReturn:
        message = f"In turn {view.turn} of game {self._number}, {self._name} {what}"
        raise invalid("bot_failed", message, pointer(("bots", self._side_id)))


def describe_error(error: BaseException) -> str:
    """An error in a user's code, and where it was."""
    frames = [] if isinstance(error, SyntaxError) else traceback.extract_tb(error.__traceback__)
    place = f" ({frames[-1].filename}, line {frames[-1].lineno})" if frames else ""
    return f"{type(error).__name__}: {error}{place}"
