"""The ways in which a sheet and the rules can differ, and the wording of a deviation."""

from dataclasses import dataclass

from riotact.data.records import OrderData
from riotact.engine.model.board import NOWHERE
from riotact.engine.model.game import Event, Position
from riotact.engine.model.refusals import Reason, Refusal
from riotact.engine.plain import listed
from riotact.records.table.checkpoints import Difference, unit_of

STRUCK_OUT = Reason("struck_out", "3.5", "The sheet marks this order as void.")
_ELSEWHERE = Reason("wrong_origin", "7.3", "{unit} is {place}, so it cannot move from {origin}.")
TOO_MANY = Reason(
    "too_many_deviations",
    "3.6",
    "The sheet has left the rules {count} times by here. Is it of this scenario and these forces?",
)


@dataclass(frozen=True)
class Slip:
    index: int
    code: str
    rule: str
    rules: str  # what they give, as a sentence
    players: str  # what they had
    of_order: bool = False


def disagreeing(index: int, found: Difference) -> Slip:
    rules = f"By the rules, {found.subject} is {found.rules}."
    return Slip(
        index, "checkpoint", "3.6", rules, f"The players had {found.subject} {found.players}."
    )


def miscounted(index: int, needed: int, rolls: tuple[int, ...]) -> Slip:
    code = "missing_dice" if needed > len(rolls) else "spare_dice"
    written = f"{_dice(len(rolls))}: {' '.join(map(str, rolls))}" if rolls else "none"
    rules = "more dice" if needed > len(rolls) + 1 else _dice(needed)
    return Slip(index, code, "3.6", f"The rules call for {rules}.", f"The players had {written}.")


def _dice(count: int) -> str:
    return {0: "no dice", 1: "1 die"}.get(count, f"{count} dice")


def illegal(index: int, refusal: Refusal, order: OrderData, followed: bool) -> Slip:
    square = order.get("to") or order.get("path", [""])[-1]
    if not followed:
        players = "The players had the order, and the game goes on without it."
    elif order["type"] == "move":
        players = f"The players had {order['unit']} move to {square}."
    else:
        players = "The players had the order carried out."
    return Slip(index, refusal.reason.code, refusal.reason.rule, refusal.message, players, True)


def elsewhere(position: Position, name: str, origin: int) -> Refusal:
    at, board = unit_of(position, name).at, position.board
    place = "not on the map" if at == NOWHERE else f"in {board.name(at)}"
    return _ELSEWHERE.refusal({"unit": name, "place": place, "origin": board.name(origin)})


def out_of_turn(index: int, position: Position, heading: OrderData, followed: bool) -> Slip:
    scenario = position.scenario
    rules = f"By the rules, {scenario.sides[position.active].name} plays turn {position.turn} next."
    turn = f" turn {heading['turn']}" if "turn" in heading else ""
    sequel = "those between pass" if followed else "the heading is set aside"
    players = (
        f"The players had {scenario.side_named[heading['side']].name} play{turn}, so {sequel}."
    )
    return Slip(index, "out_of_turn", "3.1", rules, players, True)


def unfought(index: int, square: str) -> Slip:
    rules = f"By the rules, Shock in {square} goes on until one side has the square."
    return Slip(index, "shock_unfinished", "8.4", rules, "The players had both sides stay there.")


def without_roll(event: Event) -> Event:
    """For a sheet with no dice, whose account must not tell of rolls that it only assumed."""
    if "roll" not in event.facts:
        return event
    facts = event.to_json(0)
    subject = facts.get("unit") or facts.get("side") or facts["square"]
    target = f" against {facts['target']}" if "target" in facts else ""
    text = f"The {event.type.removesuffix('_roll').replace('_', ' ')} roll of {subject}{target}"
    return Event(event.turn, "unrecorded_roll", event.rule, f"{text} is not on the sheet.", {})


def edit_between(written: tuple[int, ...], read: tuple[int, ...]) -> str:
    """How the dice were read, as a clause, where that is one slip away from how they stand."""
    shorter = min(len(written), len(read))
    at = next((n for n in range(shorter) if written[n] != read[n]), shorter)
    if len(read) > len(written):
        return f"a {read[at]} had been rolled as die {at + 1}"
    if len(read) < len(written):
        return f"die {at + 1}, the {written[at]}, had not been rolled"
    changed = [n for n in range(shorter) if written[n] != read[n]]
    return listed([f"die {n + 1} had been a {read[n]}" for n in changed])
