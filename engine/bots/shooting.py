"""The scripted bot's Fire phase. It reckons in sixths of a chance and tenths of a victory point."""

from typing import Final

from mypy_extensions import i64

from engine.board import NOWHERE
from engine.bots.goals import Aims
from engine.morale import ELIMINATED, SUPPRESSED, morale_modifiers, outcome_of
from engine.orders.base import Order
from engine.orders.fire import Fire, cannot_fire, cannot_hit, fire_losses, fire_modifiers
from engine.orders.gas import Gas, cannot_gas, cannot_reach
from engine.paths import breathes_gas
from engine.position import Position, Unit
from engine.sight import is_elevated

# Less than this is not worth one of a unit's few canisters.
_WORTH_GAS: Final = 24


def best_attack(view: Position, unit: Unit, enemies: list[Unit], aims: Aims) -> Order | None:
    fires = cannot_fire(view, unit, unit.side) is None
    gasses = cannot_gas(view, unit, unit.side) is None
    if not (fires or gasses):
        return None
    best: Order | None = None
    most: i64 = 0
    for enemy in enemies:
        if enemy.at == NOWHERE:
            continue
        distance = view.board.distance(unit.at, enemy.at)
        if fires and distance <= unit.type.range and cannot_hit(view, unit, enemy) is None:
            worth = _fire_worth(view, unit, enemy, aims)
            if worth > most:
                best, most = Fire(unit.side, unit, enemy), worth
        if gasses and distance <= unit.counter.gas_range and enemy is view.stacks[enemy.at][0]:
            worth = _gas_worth(view, enemy, aims)
            # Far away, the target recovers before anyone can take advantage.
            needed = _WORTH_GAS * (1 if distance <= unit.type.movement else 2)
            if worth > most and worth >= needed and cannot_reach(view, unit, enemy.at) is None:
                best, most = Gas(unit.side, unit, enemy.at), worth
    return best


def check_worth(view: Position, enemy: Unit, aims: Aims) -> i64:
    """What it is worth to make an enemy check morale."""
    modifier = morale_modifiers(view, enemy, hurt=False, itemised=False).total
    worth: i64 = 0
    for roll in range(i64(1), 7):
        outcome = outcome_of(enemy, roll + modifier)
        if outcome == ELIMINATED:
            worth += 10 * aims.hunt.bounties[enemy.index] + 8 * (enemy.type.shock + 2)
        elif outcome == SUPPRESSED and not enemy.suppressed:
            worth += 4 * (max(enemy.type.shock, enemy.type.fire) + 1)
    return worth


def _fire_worth(view: Position, unit: Unit, enemy: Unit, aims: Aims) -> i64:
    side = view.scenario.sides[unit.side]
    modifier = fire_modifiers(view, unit, enemy, itemised=False).total
    # Losses wear a unit down, and may themselves be paid for or rewarded.
    each = 10 * aims.casualty_vp[enemy.side]
    each += 10 * (aims.hunt.bounties[enemy.index] + 2) // enemy.type.losses
    worth = check_worth(view, enemy, aims)
    for roll in range(i64(1), 7):
        wia, kia = fire_losses(view, unit, roll + modifier)
        worth += wia * (each - 10 * side.wia_cost) + kia * (each - 10 * side.kia_cost)
    return worth


def _gas_worth(view: Position, first: Unit, aims: Aims) -> i64:
    worth: i64 = 0
    for enemy in view.stacks[first.at]:
        if enemy.type.is_mob and not is_elevated(view, enemy, enemy.at):
            worth += check_worth(view, enemy, aims)
    # A cloud that is already there will do some of the work.
    return worth // 2 if breathes_gas(view, first, first.at) else worth
