"""Morale checks and suppression (section 4)."""

from typing import Final

from mypy_extensions import i64

from riotact.engine.model.game import Game, Position
from riotact.engine.model.tables import Modifier, Modifiers
from riotact.engine.model.units import Unit
from riotact.engine.plain import listed
from riotact.engine.rules.casualties import eliminate

ELIMINATING_TOTAL: Final = 7

PASSED: Final = 0
SUPPRESSED: Final = 1
RETREATED: Final = 2
ELIMINATED: Final = 3
OUTCOMES: Final = ["passed", "suppressed", "retreated", "eliminated"]


class MoraleCause:
    """What a check is for: the rule that calls for it, and any modifier that comes with it."""

    def __init__(self, rule: str, phrase: str, modifier: Modifier | None = None) -> None:
        self.rule = rule
        self.phrase = phrase
        self.modifier = modifier


COMBAT: Final = MoraleCause("4.1", "")


def morale_modifiers(position: Position, unit: Unit, hurt: bool, itemised: bool) -> Modifiers:
    modifiers = Modifiers(itemised)
    if unit.suppressed:
        modifiers.add(position.ruleset.already_suppressed)
    if hurt:
        modifiers.add(position.ruleset.took_losses)
    for rule in position.scenario.hooks.modify_morale:
        rule.modify_morale(position, unit, modifiers)
    return modifiers


def outcome_of(unit: Unit, total: i64) -> i64:
    if total >= ELIMINATING_TOTAL:
        return ELIMINATED
    return SUPPRESSED if total > unit.type.morale else PASSED


def check_morale(
    game: Game,
    unit: Unit,
    by: i64,
    hurt: bool,
    cause: MoraleCause = COMBAT,
    may_retreat: bool = False,
) -> i64:
    """Roll a check and apply its outcome, except RETREATED, which the caller carries out."""
    modifiers = morale_modifiers(game.position, unit, hurt, game.narrating)
    if cause.modifier is not None:
        modifiers.add(cause.modifier)
    roll = game.roll(cause.rule, "the morale of", unit.id)
    outcome = outcome_of(unit, roll + modifiers.total)
    if outcome == SUPPRESSED and may_retreat:
        outcome = RETREATED
    if game.narrating:
        _report(game, unit, cause, roll, modifiers, outcome)
    if outcome == ELIMINATED:
        eliminate(game, unit, by, "4.1", "its morale has broken")
    elif outcome == SUPPRESSED:
        unit.suppressed = True
    return outcome


def _report(
    game: Game, unit: Unit, cause: MoraleCause, roll: i64, modifiers: Modifiers, outcome: i64
) -> None:
    morale = unit.type.morale
    if outcome == ELIMINATED:
        verdict = f"which is {ELIMINATING_TOTAL} or more, so it is eliminated"
    elif outcome == PASSED:
        verdict = f"not above its Morale of {morale}, so it passes"
    elif outcome == RETREATED:
        verdict = f"above its Morale of {morale}, so it retreats by standing order"
    else:
        verb = "stays" if unit.suppressed else "is"
        verdict = f"above its Morale of {morale}, so it {verb} suppressed"
    game.report(
        "morale_check",
        cause.rule,
        f"{unit.id} checks morale{cause.phrase} and rolls {modifiers.describe(roll)}, {verdict}.",
        {
            "unit": unit.id,
            "roll": roll,
            "modifiers": modifiers.to_json(),
            "total": roll + modifiers.total,
            "morale": morale,
            "outcome": OUTCOMES[outcome],
        },
    )


def recover(game: Game, side: i64) -> None:
    """The Recovery phase: for those who were suppressed when the player-turn began (4.5)."""
    recovered: list[str] = []
    for unit in game.position.players[side].units:
        if unit.recovering:
            unit.suppressed = unit.recovering = False
            recovered.append(unit.id)
    if recovered and game.narrating:
        verb = "recovers" if len(recovered) == 1 else "recover"
        text = f"{listed(recovered)} {verb} from suppression."
        game.report("recovery", "4.4", text, {"side": game.side_id(side), "units": recovered})
