"""What an attack is worth to the scripted bot, in sixths of a chance times tenths of a victory
point. The rules give every figure, and those that are asked for again are remembered."""

from typing import Final

from mypy_extensions import i64

from riotact.engine.bots.goals import Aims
from riotact.engine.model.board import filled
from riotact.engine.model.game import Position
from riotact.engine.model.ruleset import Arm
from riotact.engine.model.units import Unit
from riotact.engine.orders.fire import fire_modifiers, fire_result
from riotact.engine.rules.morale import ELIMINATED, SUPPRESSED, morale_modifiers, outcome_of

_WIDEST: Final = 20  # modifiers beyond this are reckoned as this
_UNKNOWN: Final = -1


class Volley:
    """The losses that an arm causes over all six rolls, by modifier."""

    def __init__(self, arm: Arm) -> None:
        self.arm = arm
        self.wia = filled(2 * _WIDEST + 1, _UNKNOWN)
        self.kia = filled(2 * _WIDEST + 1, 0)

    def place_of(self, view: Position, modifier: i64) -> i64:
        place = max(i64(0), min(modifier + _WIDEST, i64(2 * _WIDEST)))
        if self.wia[place] == _UNKNOWN:
            self.wia[place] = 0
            for roll in range(i64(1), i64(7)):
                result = fire_result(view, self.arm, roll + place - _WIDEST)
                self.wia[place] += result.wia
                self.kia[place] += result.kia
        return place


class Appraisal:
    def __init__(self, aims: Aims) -> None:
        counters = aims.scenario.counters
        self.aims = aims
        self._phase: i64 = 0
        self._wia_price: i64 = 0
        self._kia_price: i64 = 0
        self._checks = filled(len(counters), 0)
        self._checked_in = filled(len(counters), _UNKNOWN)  # which phase, and whether suppressed
        # Losses wear a unit down, and may themselves be rewarded.
        self._each_loss = filled(len(counters), 0)
        for counter in counters:
            wear = 10 * (aims.hunt.bounties[counter.index] + 2) // counter.type.losses
            self._each_loss[counter.index] = 10 * aims.casualty_vp[counter.side] + wear

    def begin_phase(self, restraint: i64) -> None:
        side = self.aims.scenario.sides[self.aims.side]
        self._phase += 2
        self._wia_price = side.wia_cost * restraint // 10
        self._kia_price = side.kia_cost * restraint // 10

    def may_beat(self, view: Position, enemy: Unit, worth: i64) -> bool:
        """Whether fire could be worth more than that. Where casualties do not pay, it is worth no
        more than the check that it forces, which is known already."""
        each = self._each_loss[enemy.index]
        return each > min(self._wia_price, self._kia_price) or self.of_check(view, enemy) > worth

    def of_fire(self, view: Position, unit: Unit, volley: Volley, enemy: Unit) -> i64:
        modifier = fire_modifiers(view, unit, volley.arm, enemy, itemised=False).total
        place, each = volley.place_of(view, modifier), self._each_loss[enemy.index]
        losses = volley.wia[place] * (each - self._wia_price)
        losses += volley.kia[place] * (each - self._kia_price)
        return losses + self.of_check(view, enemy)

    def of_check(self, view: Position, enemy: Unit) -> i64:
        """The worth of making an enemy check morale."""
        stamp = self._phase + i64(enemy.suppressed)
        if self._checked_in[enemy.index] != stamp:
            self._checked_in[enemy.index] = stamp
            self._checks[enemy.index] = self.of_harder_check(view, enemy, 0)
        return self._checks[enemy.index]

    def of_harder_check(self, view: Position, enemy: Unit, harder: i64) -> i64:
        modifier = harder + morale_modifiers(view, enemy, hurt=False, itemised=False).total
        if_gone = 10 * self.aims.hunt.bounties[enemy.index] + 8 * (enemy.type.shock + 2)
        if_suppressed = 4 * (max(enemy.type.shock, enemy.type.fire) + 1)
        worth: i64 = 0
        for roll in range(i64(1), i64(7)):
            outcome = outcome_of(enemy, roll + modifier)
            if outcome == ELIMINATED:
                worth += if_gone
            elif outcome == SUPPRESSED and not enemy.suppressed:
                worth += if_suppressed
        return worth
