"""Hidden set-up and ambush (rule 12.4).

A hidden unit holds nothing, blocks nothing, steadies nobody and scores nothing. It breaks cover by
any order but a move from cover to cover, and is found by gas, water or fire in its square, by a
helicopter, or by an enemy who walks into it. When play ends, all come out before the scoring.

Until the end of the player-turn in which it breaks cover or is walked into, its first attack is an
ambush. `riotact.engine.rules.hiding` has the moments at which the core rules reveal a unit.
"""

from typing import Final

from mypy_extensions import i64

from riotact.engine.model.board import Square
from riotact.engine.model.fields import FLAG, Field, modifier
from riotact.engine.model.game import MOVEMENT, Game, OrderType, Position, Scenario, SpecialRule
from riotact.engine.model.refusals import Reason
from riotact.engine.model.ruleset import HIDDEN_SETUP
from riotact.engine.model.tables import Modifier, Modifiers
from riotact.engine.model.units import AMBUSHING, Unit
from riotact.engine.orders.base import UnitOrder, cannot_act, unit_order
from riotact.engine.special.base import RuleType

NOT_HIDDEN: Final = Reason("not_hidden", "12.4", "{unit} is not hidden.")


def is_ambushing(unit: Unit) -> bool:
    return unit.hidden or (unit.get(AMBUSHING) != 0 and not unit.fired)


class Reveal(UnitOrder):
    """Shows a hidden unit, and does nothing else."""

    def __init__(self, side: i64, unit: Unit) -> None:
        super().__init__(REVEAL_ORDER, side, unit)

    def check(self, view: Position) -> Reason | None:
        unit = view.units[self.unit]
        return cannot_act(unit, self.side) or (None if unit.hidden else NOT_HIDDEN)

    def resolve(self, game: Game) -> None:
        game.position.set_hidden(game.position.units[self.unit], False)


REVEAL_ORDER: Final[OrderType] = unit_order("reveal", MOVEMENT, Reveal)


class HiddenSetup(SpecialRule):
    def __init__(self, scenario: Scenario) -> None:
        self.fire_bonus = Modifier("12.4", "ambush", RULE.value(scenario.ruleset, "fire"))
        self.shock_bonus = Modifier("12.4", "ambush", RULE.value(scenario.ruleset, "shock"))

    def modify_fire(self, position: Position, unit: Unit, target: Unit, roll: Modifiers) -> None:
        if is_ambushing(unit):
            roll.add(self.fire_bonus)

    def modify_shock(
        self, position: Position, square: Square, entering: bool, first: bool, roll: Modifiers
    ) -> None:
        if first and any(is_ambushing(unit) for unit in position.party(square, entering)):
            roll.add(self.shock_bonus)

    def after_player_turn(self, game: Game) -> None:
        for unit in game.position.units:
            unit.set(AMBUSHING, 0)


RULE: Final[RuleType] = RuleType(
    HIDDEN_SETUP,
    HiddenSetup,
    "Ambush (12.4).",
    optional=True,
    orders=[REVEAL_ORDER],
    values={
        "fire": modifier("Added to the Fire roll."),
        "shock": modifier("Added to the first round of Shock."),
    },
    schema="Ambush",
    unit_fields={AMBUSHING: Field("It broke cover in this player-turn.", FLAG)},
)
