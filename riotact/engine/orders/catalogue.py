"""The orders of every game. Special rules bring their own."""

from typing import Final

from riotact.engine.orders.amend import AMEND_ORDER
from riotact.engine.orders.concede import RESIGN_ORDER, TIMEOUT_ORDER
from riotact.engine.orders.end_turn import END_TURN_ORDER
from riotact.engine.orders.escalate import ESCALATE_ORDER
from riotact.engine.orders.fire import FIRE_ORDER
from riotact.engine.orders.gas import GAS_ORDER
from riotact.engine.orders.move import MOVE_ORDER
from riotact.engine.orders.place import PLACE_ORDER
from riotact.engine.orders.standing import STANDING_ORDER

CORE_ORDERS: Final = [
    PLACE_ORDER,
    ESCALATE_ORDER,
    FIRE_ORDER,
    GAS_ORDER,
    MOVE_ORDER,
    END_TURN_ORDER,
    STANDING_ORDER,
    RESIGN_ORDER,
    TIMEOUT_ORDER,
    AMEND_ORDER,
]
