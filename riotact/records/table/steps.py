"""Cuts a table game's entries into steps. A step is what one list of dice pays for, with the
checkpoints that follow it, so a slip in the dice can spoil no more than its own step."""

from dataclasses import dataclass

from riotact.data.records import CHECK, TURN, OrderData


@dataclass(frozen=True)
class Step:
    first: int
    end: int
    rolls: tuple[int, ...]

    @property
    def indexes(self) -> range:
        return range(self.first, self.end)


def cut(entries: list[OrderData]) -> list[Step]:
    """An order is a step by itself, unless the dice of its whole player-turn are on the heading."""
    starts: list[int] = []
    pooled = False
    for index, entry in enumerate(entries):
        is_order = entry["type"] not in (CHECK, TURN)
        if not starts or "rolls" in entry or (is_order and not pooled):
            starts.append(index)
        if "rolls" in entry or entry["type"] in (TURN, "end_turn"):
            pooled = entry["type"] == TURN and "rolls" in entry
    return [
        Step(first, end, tuple(entries[first].get("rolls", ())))
        for first, end in zip(starts, [*starts[1:], len(entries)], strict=False)
    ]
