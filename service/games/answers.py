"""The types of what a live game shows. The API's schemas are derived from them."""

from collections.abc import Mapping
from typing import Annotated, NotRequired, TypedDict

from riotact.data.annotations import Described, OneOf, Timestamp
from riotact.data.positions import PositionData
from riotact.data.records import OrderData
from riotact.data.rulings import EventData, GameResult, NextRoll, RefusalData
from riotact.data.scenarios import ForceData
from riotact.exporters.vassal.survey import Ignored
from riotact.pages import Page
from riotact.scenarios.commitment import METHOD
from riotact.service.store.game import Expiry, Stage

_Texts = Annotated[dict[str, str], "What each side has added."]


class SeatView(TypedDict):
    side: str
    name: str | None
    bot: str | None
    token: Annotated[Mapping[str, object] | None, Described("TokenSchema"), "Null for a bot."]
    ready: Annotated[bool, "It has finished choosing its force, or setting up."]
    timeouts: Annotated[int, "How many deadlines it has missed."]


class ClockView(TypedDict):
    seconds: int
    on_expiry: Annotated[str, OneOf([*Expiry])]
    seconds_left: Annotated[float | None, "While the game is paused."]


class RestoredDiceView(TypedDict):
    after_rolls: Annotated[int, "How many had been made."]
    commitment: Annotated[str, "The hash of the new secret. Note it too."]
    texts: _Texts
    open: Annotated[bool, "No die is rolled since, so a seat may add its text."]


class GameDiceView(TypedDict):
    method: Annotated[str | None, f"`{METHOD}`; null with a given seed."]
    commitment: Annotated[str | None, "The hash of the secret. Note it."]
    texts: _Texts
    open: Annotated[bool, "No die is rolled yet, so a seat may add its text."]
    restores: NotRequired[
        Annotated[list[RestoredDiceView], "Each restore from a backup gives the game a new secret."]
    ]


class GameSummaryView(TypedDict):
    id: str
    name: str | None
    scenario_name: str
    status: Annotated[str, OneOf(["in_progress", "finished"], closed=True)]
    stage: Annotated[str, OneOf([*Stage])]
    paused: bool
    side: Annotated[str | None, "Yours. Null for a spectator."]
    turn: int
    awaiting: Annotated[list[str], "The sides that must act in this stage."]
    deadline: Timestamp | None
    result: Annotated[GameResult | None, "Null until the end."]
    parent: Annotated[str | None, "The id of its tournament."]
    created_at: Timestamp
    ended_at: Timestamp | None


class GameView(GameSummaryView):
    state: Annotated[PositionData, "As you see it; at the end, all of it."]
    last_event: Annotated[int, "The `n` of the latest event that you can see."]
    undoable: Annotated[int, "How many of your orders you can take back."]
    seats: list[SeatView]
    force: Annotated[ForceData | None, "Yours, while it is sealed."]
    clock: ClockView | None
    dice: GameDiceView


class NewGameView(GameView):
    tokens: Annotated[dict[str, str], "By side. Shown only now."]
    spectator_token: Annotated[str, "For any number of people to watch with."]


class Effects(TypedDict):
    events: Annotated[list[EventData], "What came of it."]
    refusals: Annotated[
        list[RefusalData], "The orders that a roll made impossible, and were voided."
    ]
    ignored: Annotated[list[Ignored], "What a VASSAL file did that is not an order."]


class PlayedView(GameView, Effects):
    pass


class DryRunView(TypedDict):
    status: Annotated[str, OneOf(["in_progress", "needs_dice", "finished"], closed=True)]
    state: Annotated[PositionData, "Before the first order that needs a roll."]
    events: Annotated[list[EventData], "Numbered from 1."]
    refusals: list[RefusalData]
    orders: list[OrderData]  # its schema adds the kinds
    ignored: list[Ignored]
    next_roll: Annotated[NextRoll | None, "With `needs_dice`."]


class LegalPage(Page[OrderData]):
    reachable: dict[str, list[str]]
