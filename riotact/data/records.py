"""Orders, dice, and the record of a game."""

from typing import NotRequired, Required, TypedDict

from riotact.data.positions import StandingData
from riotact.data.scenarios import ResolvedScenario


class OrderFields(StandingData, total=False):
    unit: str
    target: str
    vehicle: str
    square: str
    to: str
    path: list[str]
    at: str
    level: int
    outcome: str
    reason: str
    vp: int
    suppressed: bool
    eliminated: bool
    bot: str  # the one that gave it


class OrderData(OrderFields):
    """Its `type` says which of the other fields it has. A special rule may declare more."""

    side: str
    type: str


class DoctrineData(TypedDict, total=False):
    """A bot's settings."""

    escalate_to: int
    escalate_on: int
    odds: int
    restraint: int
    gas: bool
    builds: bool
    playouts: int


class CommitmentData(TypedDict):
    method: str
    hash: str
    secret: str
    texts: NotRequired[dict[str, str]]


class RestoreData(TypedDict):
    after_rolls: int
    seed: str
    commitment: NotRequired[CommitmentData]


class DiceData(TypedDict, total=False):
    """It has either a `seed` or `rolls`."""

    seed: str
    rolls: list[int]
    scheme: str
    commitment: CommitmentData
    restores: list[RestoreData]


class Claims(TypedDict, total=False):
    """What a complete record says of its outcome."""

    rules_version: int
    digest: str
    trail: str


class Record(Claims, total=False):
    """A game's record with its scenario resolved. A ruling's has all that a replay needs."""

    format: int
    name: str
    scenario: Required[ResolvedScenario]
    dice: DiceData
    orders: list[OrderData]
    on_illegal: str
    finish: str
    bots: dict[str, str]
    doctrines: dict[str, DoctrineData]
