"""A game in progress: a position, its dice, and the account of what has happened."""

from mypy_extensions import i64

from riotact.engine.budget import spend
from riotact.engine.model.board import Square
from riotact.engine.model.dice import Dice, OutOfDice
from riotact.engine.model.markers import NOBODY
from riotact.engine.model.position import Position, Unit
from riotact.engine.plain import Json


class Event:
    def __init__(self, turn: i64, kind: str, rule: str, text: str, facts: Json) -> None:
        self.turn = turn
        self.type = kind
        self.rule = rule
        self.text = text
        self.facts = facts
        self.only_for: i64 = NOBODY  # or the one side that may see it

    def to_json(self, number: int) -> Json:
        head = {"n": number, "turn": self.turn, "type": self.type, "rule": self.rule}
        return {**head, "text": self.text, **self.facts}


class Game:
    """Events cost time, so a simulation plays without them: test `narrating` before `report`."""

    def __init__(self, position: Position, dice: Dice, narrating: bool) -> None:
        self.position = position
        self.scenario = position.scenario
        self.board = position.board
        self.ruleset = position.ruleset
        self.dice = dice
        self.narrating = narrating
        self.events: list[Event] = []
        self.wanted: Json = {}  # the roll at which table dice ran out

    def roll(self, rule: str, purpose: str, subject: str) -> i64:
        try:
            return self.dice.roll()
        except OutOfDice:
            self.wanted = {"rule": rule, "text": f"Roll 1d6 for {purpose} {subject}."}
            raise

    def report(self, kind: str, rule: str, text: str, facts: Json) -> Event:
        spend(8 + len(text) // 20 + self.position.known // 50)
        event = Event(self.position.turn, kind, rule, text, facts)
        self.events.append(event)
        return event

    def side_id(self, side: i64) -> str:
        return self.scenario.sides[side].id

    def side_name(self, side: i64) -> str:
        return self.scenario.sides[side].name


class Rehearsal(Game):
    """A run through some orders before any die is thrown, to find the faults that no luck could
    mend. Where a roll would decide something, the order assumes the best for its side.

    `lairs` are the squares of hidden enemies. They only ever excuse a fault, since whoever wrote
    the record may have seen the ambush. Orders that are tried on a view have none."""

    def __init__(self, view: Position, lairs: list[Square]) -> None:
        super().__init__(view.clone(), _Unthrown(), narrating=False)
        self.lairs = lairs
        self.unsettled = False  # a roll may have moved an enemy, or left a marker standing
        self.strays: list[Unit] = []  # those that may not be where the position has them

    def discount(self, unit: Unit) -> None:
        """A roll may remove it. A helicopter is in nobody's way, and stays to give light."""
        if not unit.type.flies:
            self.position.vacate(unit)

    def displace(self, unit: Unit) -> None:
        """A roll or a reveal may leave it in another square."""
        self.discount(unit)
        self.strays.append(unit)


class _Unthrown(Dice):
    def roll(self) -> i64:
        return 1
