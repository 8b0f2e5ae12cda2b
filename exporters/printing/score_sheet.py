"""What the blank score sheet in a printed game says."""

from collections.abc import Sequence
from typing import TypedDict

from riotact.engine.model.game import Scenario
from riotact.exporters.text import one_line
from riotact.scenarios.sheets.vocabulary import FIELDS, form_of

KEY = [
    ("turn 2 mob: 3 4", "A player-turn, and the dice of its checks"),
    ("9 F5 F6 F7", "Unit 9 moves from F5 to F7"),
    ("10 G8", "Unit 10 moves to G8"),
    ("3 fire 12: 4 2", "Unit 3 fires at the enemy's 12"),
    ("end: 3 5 6", "The turn ends, with the dice of Shock"),
    ("police resign", "The Police give up"),
]
CHECKPOINTS = [
    ("check mob-9 F8 steady 2w 1k", "Its square, WIA and KIA"),
    ("check mob-9 F8 suppressed", "After each roll, if you can"),
    ("check mob-9 eliminated", "It is gone"),
    ("check F8 gas", "Its markers, or else clear"),
    ("check police level 2", "Engagement Level"),
    ("check police 12 vp", "The score"),
]
_SHOWN_OR_A_REFEREE_S = ("move", "fire", "end_turn", "resign", "timeout", "amend")


class BlankSheet(TypedDict):
    """As `score_sheet.typ` reads it."""

    blanks: list[str]
    key: list[tuple[str, str]]
    checkpoints: list[tuple[str, str]]
    orders: list[str]


def blank_sheet(scenarios: Sequence[Scenario]) -> BlankSheet:
    """One sheet serves all the scenarios, and lists only the orders that they have."""
    players = ["Player and side"] * max(len(scenario.sides) for scenario in scenarios)
    if len(scenarios) == 1:
        players = [f"{one_line(side.id)[:24]} played by" for side in scenarios[0].sides]
    in_play = {kind for scenario in scenarios for kind in scenario.order_types}
    others = in_play.difference(_SHOWN_OR_A_REFEREE_S)
    return {
        "blanks": ["Scenario", "Round", "Result", *players],
        "key": KEY,
        "checkpoints": CHECKPOINTS,
        "orders": [form_of(kind) for kind in FIELDS if kind in others],
    }
