"""When the scripted bot starts a Shock Combat, and where."""

from typing import Final

from mypy_extensions import i64

from engine.board import NOWHERE, Square
from engine.bots.base import Whim
from engine.bots.goals import Aims, Goal
from engine.bots.lookout import Lookout
from engine.bots.marching import march
from engine.mobility import Distances
from engine.orders.move import Move
from engine.position import Position, Unit
from engine.shock import shock_modifiers

# The Shock strength that a charge or an ambush is reckoned to be worth.
_SURPRISE: Final = 2
# Friends farther off than this are not counted on.
_CALL: Final = 5


def best_assault(
    view: Position,
    unit: Unit,
    enemies: Lookout,
    friends: Lookout,
    aims: Aims,
    goal: Goal,
    way: Distances,
    odds: i64,
    whim: Whim,
) -> Move | None:
    """On a square that matters to the unit's goal, if its side can bring `odds` percent of the
    defenders' strength to bear."""
    target: Square = NOWHERE
    most: i64 = 0
    considered: Square = NOWHERE
    for enemy in enemies.within(unit.at, unit.type.movement):
        square = enemy.at
        if square == NOWHERE or square == considered:
            continue
        considered = square
        if _can_reach(unit, square):
            worth = _worth(view, unit, enemy, friends, aims, goal, way, odds)
            if worth > most and view.has_room(square, unit):
                target, most = square, worth
    if target == NOWHERE:
        return None
    move = march(view, unit, unit.counter.mobility.distances_to(target), whim, assault=target)
    return move if move is not None and move.to == target else None


def _worth(
    view: Position,
    unit: Unit,
    enemy: Unit,
    friends: Lookout,
    aims: Aims,
    goal: Goal,
    way: Distances,
    odds: i64,
) -> i64:
    square = enemy.at
    ours: i64 = 0
    theirs: i64 = 0
    bounty: i64 = 0
    for other in view.stacks[square]:
        if not other.holds():
            continue
        if other.side == unit.side:
            ours += other.strength()
        else:
            theirs += other.strength()
            bounty += aims.hunt.bounties[other.index]
    wanted = goal.wants_gone(view, enemy)
    progress = way.points[unit.at] - way.points[square]
    in_the_way = progress > 0 and view.board.distance(unit.at, square) <= 2
    easy_prey = theirs == 0 and progress >= -1 and view.turn < view.day().last_turn
    if ours == 0 and not (wanted or in_the_way or easy_prey):
        return 0
    if theirs:
        theirs -= shock_modifiers(view, square, entering=True, first=False, itemised=False).total
    if ours:  # friends have gone in, counting on support
        return 1000 if ours * 100 <= theirs * odds + 100 and theirs > 0 else 0

    ours = unit.strength() + (_SURPRISE if unit.hidden or unit.type.is_mounted else 0)
    if ours * 100 <= theirs * odds:
        ours += _support(view, unit, square, friends)
        if ours * 100 <= theirs * odds:
            return 0
    return max(1, 40 + (40 if wanted else 0) + bounty * 2 + min(ours - theirs, 4) * 3 - theirs * 2)


def _support(view: Position, unit: Unit, square: Square, friends: Lookout) -> i64:
    """The strength that could follow the unit in."""
    room = view.ruleset.stacking_limit - unit.type.stacking
    strength: i64 = 0
    for friend in friends.within(square, _CALL):
        if friend is unit or friend.moved or friend.at == NOWHERE or friend.type.stacking > room:
            continue
        if friend.strength() > 0 and _can_reach(friend, square):
            strength += friend.strength()
            room -= friend.type.stacking
    return strength


def _can_reach(unit: Unit, square: Square) -> bool:
    mobility = unit.counter.mobility
    if mobility.costs[square] == 0:
        return False
    return mobility.distances_to(square).points[unit.at] <= unit.type.movement
