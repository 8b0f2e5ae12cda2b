"""The sides that players pick, and the order in which they play.

A module has one list of sides and one of phases for all its scenarios, so a side is known by its
role: a scenario's Squatters are the Mob.
"""

from collections.abc import Iterable, Sequence

from riotact.data import limits
from riotact.engine.model.game import FIRE, Position
from riotact.engine.model.ruleset import MOB, POLICE
from riotact.exporters.art.counters import Livery, liveries

REFEREE = "Referee"
_MOBS = (Livery(MOB), Livery(MOB, 1))
_USUAL = (*_MOBS, Livery(POLICE), *_MOBS)
# After the usual orders of play comes room for any: each seat that could play first, then second...
_SEATS = (
    *_USUAL,
    *(
        Livery(role, number)
        for place in range(limits.SIDES)
        for role in (MOB, POLICE)
        for number in range(place + 1)
    ),
)
_CHECK_PHASE = "Gas and Fire Check"
PLAYER_PHASES = ("Fire Combat", "Movement", "Shock Combat", "Recovery")


def seat_name(seat: Livery) -> str:
    role = seat.role.capitalize()
    return f"{role} {seat.number + 1}" if seat.number else role


class Phases:
    """Every phase of every scenario, in an order of which each scenario uses a part.

    A save holds a phase by its number, so one module's list differs from another's only in length.
    """

    def __init__(self, orders_of_play: Iterable[Sequence[Livery]]) -> None:
        needed = (_places(order)[-1] + 1 for order in orders_of_play)
        self._seats = _SEATS[: max(len(_USUAL), *needed)]

    @property
    def names(self) -> list[str]:
        turns = (f"{seat_name(seat)} {phase}" for seat in self._seats for phase in PLAYER_PHASES)
        return [_CHECK_PHASE, *turns]

    def used_by(self, position: Position) -> list[bool]:
        places = _places(liveries(position.scenario.sides))
        return [True, *(n in places for n in range(len(self._seats)) for _ in PLAYER_PHASES)]

    def current(self, position: Position) -> int:
        place = _places(liveries(position.scenario.sides))[position.active]
        return 1 + place * len(PLAYER_PHASES) + (position.phase != FIRE)


def _places(order: Sequence[Livery]) -> list[int]:
    """Where each seat comes in the list."""
    places: list[int] = []
    for seat in order:
        places.append(_SEATS.index(seat, places[-1] + 1 if places else 0))
    return places
