"""A table game's record, with what its steps need to know of the whole."""

from collections.abc import Iterator
from itertools import takewhile

from riotact.data.records import CHECK, TURN, OrderData, Record
from riotact.engine.budget import spend
from riotact.engine.model.dice import Dice, LineDice, SeededDice, TableDice, seeded_dice_from
from riotact.engine.model.game import Position
from riotact.scenarios.checks.entries import has_table_entries


def is_table_game(record: Record) -> bool:
    """Whether it has anything that only people's records have."""
    return record.get("on_illegal") == "as_played" or has_table_entries(record.get("orders", []))


class Sheet:
    def __init__(self, record: Record, keeps_positions: bool = False) -> None:
        self.entries = record.get("orders", [])
        self.on_illegal = record.get("on_illegal", "as_played")
        self.keeps_positions = keeps_positions
        self.dice = record.get("dice", {})
        listed = "seed" in self.dice or bool(self.dice.get("rolls"))
        self.dice_on_lines = any(entry.get("rolls") for entry in self.entries)
        self.without_dice = not (listed or self.dice_on_lines) and any(
            entry["type"] == CHECK for entry in self.entries
        )
        self._last_sign_of_play = max(
            (
                index
                for index, entry in enumerate(self.entries)
                if entry["type"] in (CHECK, TURN) or entry["side"] != self.entries[-1]["side"]
            ),
            default=-1,
        )

    def first_dice(self) -> Dice:
        if "seed" in self.dice:
            return seeded_dice_from(self.dice)
        return TableDice(self.dice.get("rolls", []))

    def dice_for(self, earlier: Dice, rolls: tuple[int, ...], padded: bool) -> Dice:
        """Those of a step, which go on from the earlier steps' and leave them as they are."""
        if self.dice_on_lines or self.without_dice:
            return LineDice(list(rolls), earlier.used, padded)
        return self.copy_of(earlier)

    def copy_of(self, dice: Dice) -> Dice:
        copy = self.first_dice()
        if isinstance(dice, LineDice):
            copy = LineDice(dice.rolls, dice.first, dice.padded)
        if isinstance(copy, SeededDice) and isinstance(dice, SeededDice):
            copy.return_to(dice.bookmark())
        copy.used = dice.used
        return copy

    def is_played_past(self, index: int, position: Position) -> bool:
        """Whether the players went on from an order, so that it is too late to refuse it."""
        ended = position.turn == position.scenario.turns and self.entries[-1]["type"] == "end_turn"
        return self.on_illegal == "as_played" and (ended or index < self._last_sign_of_play)

    def has_dice_for_next_turn(self, index: int) -> bool:
        """Whether the first entry from here on, but for checkpoints, is a heading with dice."""
        heading = self.heading_after(index)
        return heading is not None and "rolls" in heading

    def heading_after(self, index: int) -> OrderData | None:
        """The first entry from here on, but for checkpoints, if it is a heading."""
        following = next((entry for _, entry in self._from(index) if entry["type"] != CHECK), None)
        return following if following is not None and following["type"] == TURN else None

    def checks_after(self, index: int) -> list[int]:
        """Those before the next order."""
        run = takewhile(lambda item: item[1]["type"] in (CHECK, TURN), self._from(index + 1))
        return [number for number, entry in run if entry["type"] == CHECK]

    def checks_this_turn(self, index: int) -> list[int]:
        """Those from here to the end of the player-turn, and those that follow its end."""
        found: list[int] = []
        for number, entry in self._from(index):
            if entry["type"] == CHECK:
                found.append(number)
            elif entry["type"] in (TURN, "end_turn"):
                return found + self.checks_after(number)
        return found

    def other_ends(self, index: int) -> list[str]:
        """Where a move may really have ended: where the sheet next has its unit, or on the way."""
        move = self.entries[index]
        ends = move.get("path", [])[-2:0:-1]
        for _, entry in self._from(index + 1):
            if entry.get("unit") == move["unit"] and ("at" in entry or "path" in entry):
                return [entry["at"] if "at" in entry else entry["path"][0], *ends]
        return ends

    def _from(self, first: int) -> Iterator[tuple[int, OrderData]]:
        for index in range(first, len(self.entries)):
            spend(1)
            yield index, self.entries[index]
