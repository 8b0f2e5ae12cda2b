"""Saying that a record's one list of dice may be out of step, and from where.

A die that is dropped or doubled gives every later roll to the wrong check, and the first order to
suffer is seldom at fault. Nothing here is proof, so the wording says only what was found."""

from riotact.data.records import OrderData, Record
from riotact.data.rulings import Ruling, WarningData
from riotact.engine.model.dice import TableDice
from riotact.engine.model.game import FINISHED, Position
from riotact.engine.plain import counted, listed
from riotact.engine.referee import new_game
from riotact.records.dice_slips.search import Change, Playthrough, changes_that_fit
from riotact.records.dice_slips.walks import OUT_OF_DICE, walk_orders, walk_sheet
from riotact.records.table.checkpoints import unit_of
from riotact.records.table.play import Table
from riotact.records.table.sheet import Sheet
from riotact.scenarios.resolution import playable

CODE = "dice_out_of_step"
# The refusals and slips that another roll might have avoided.
_OF_CHANCE = {
    *("game_over", "day_over", "checkpoint", "unit_gone", "target_gone", "suppressed", "aboard"),
    *("not_aboard", "enemy_square", "overstacked", "obstructed", "no_shock", "must_stop"),
    *("no_move", "broken_path", "wrong_origin", "blocked_diagonal", "too_far", "no_route"),
    *("out_of_range", "no_line_of_sight", "too_dark", "no_barricade", "no_barrier"),
    *("engagement_level", "not_a_rise", "top_level", "not_hidden", "cannot_build"),
}
_OF_A_PATH = ("broken_path", "too_far", "blocked_diagonal")


def out_of_step(record: Record, ruling: Ruling, sheet: Sheet | None) -> WarningData | None:
    """None if the dice are not one list, or if no roll could have caused any of the trouble."""
    rolls = record["dice"].get("rolls")
    if not rolls or not record.get("orders") or (sheet and sheet.dice_on_lines):
        return None
    found = [(each["order"], each["code"]) for each in ruling["refusals"]]
    found += [(each["order"], each["code"]) for each in ruling["deviations"]]
    orders = record["orders"]
    left_out = {n for n, code in found if n < len(orders) and not _of_chance(orders[n], code)}
    miscounted = record["finish"] != "bots" and _is_miscounted(record, ruling)
    if not miscounted and all(index in left_out for index, _ in found):
        return None

    walk = walk_sheet(sheet, left_out) if sheet else walk_orders(record, left_out)
    game = new_game(playable(record["scenario"]), TableDice(rolls))
    played = Playthrough(walk, Table(game.position, game.dice), rolls)
    last = played.last
    if last is None or not played.used:
        return None
    if last.trouble in (None, OUT_OF_DICE):
        return _of_count(played) if miscounted or last.trouble else None
    order, position = orders[last.troubled], played.stages[-1].before.position
    if not _of_chance(order, last.trouble or "") or _is_bad_path(order, last.trouble, position):
        return None
    fitting = changes_that_fit(played)
    return (
        _from_change(played, fitting) if fitting else _from_first_roll(played, order, last.troubled)
    )


def _of_chance(order: OrderData, code: str) -> bool:
    return code in _OF_CHANCE and not order.get("void")


def _is_miscounted(record: Record, ruling: Ruling) -> bool:
    """Dice that run out in the latest player-turn of a game under way are yet to be thrown."""
    if "next_roll" not in ruling:
        return ruling["status"] == "finished" and "unused_rolls" in ruling
    later = record["orders"][ruling["next_roll"]["order"] :]
    in_last_turn = ruling["state"]["turn"] >= playable(record["scenario"]).turns
    return len({order["side"] for order in later if order["type"] != "check"}) > 1 or (
        in_last_turn and later[-1]["type"] == "end_turn"
    )


def _is_bad_path(order: OrderData, code: str | None, position: Position) -> bool:
    """Whether a move starts where its unit is, and goes wrong further on."""
    if code not in _OF_A_PATH or not order.get("path"):
        return False
    board, origin = position.board, unit_of(position, order["unit"]).at
    if board.distance(origin, board.square(order["path"][0])) > 1:
        return False
    # From one square aside, the same path might have been open.
    return (
        code == "broken_path"
        or len(order["path"]) > unit_of(position, order["unit"]).type.movement + 1
    )


def _hint(played: Playthrough, die: int, evidence: str, hedge: str = "") -> WarningData:
    order = played.stages[played.step_of(die)].order
    opening = f"The dice may be out of step from die {die + 1}{hedge}, which goes to order {order}."
    return {"code": CODE, "message": f"{opening} {evidence}", "order": order}


def _from_change(played: Playthrough, fitting: list[Change]) -> WarningData:
    first, last = fitting[0], fitting[-1]
    evidence = f"If {first.clause}, the rest of the record would play through."
    if len(fitting) > 1:
        evidence += f" So it would with another change to one die, as late as die {last.die + 1}."
    return _hint(played, first.die, evidence)


def _from_first_roll(played: Playthrough, order: OrderData, index: int) -> WarningData | None:
    names = [order[key] for key in ("unit", "target", "vehicle") if key in order]
    subjects = {("unit", name) for name in names}
    if "square" in order:
        subjects.add(("square", order["square"]))
    if "level" in order or order["type"] == "escalate":
        subjects.add(("side", order["side"]))
    for stage in played.stages:
        if concerned := [name for kind, name in stage.concerned if (kind, name) in subjects]:
            direct = (
                n
                for n, roll in enumerate(stage.rolls)
                if roll.get("unit") in concerned or roll.get("target") in concerned
            )
            evidence = (
                f"That is the first roll to concern {listed(concerned)}, and order {index} is the "
                "first in trouble. No change to one die was found that mends it, so the slip may "
                "be elsewhere, or in the order itself."
            )
            return _hint(played, stage.before.dice.used + next(direct, 0), evidence)
    return None


def _of_count(played: Playthrough) -> WarningData:
    """With every order legal, only the number of dice is known to be wrong. Many changes put that
    right by chance, so none is named."""
    assert played.last
    spare = len(played.rolls) - played.used
    ended = played.last.game.position.phase == FINISHED
    fault = f"{counted(spare, 'roll')} too many" if ended else "too few rolls"
    evidence = f"Every order so far is legal, but the list has {fault}."
    fitting = changes_that_fit(played)
    if not fitting:
        message = (
            f"The dice may be out of step. {evidence} No change to one die near its end mends that."
        )
        return {"code": CODE, "message": message, "order": played.last.order}
    evidence += (
        f" It would come out even if {fitting[0].clause}, though other slips might do as well."
    )
    return _hint(played, fitting[0].die, evidence, " or earlier")
