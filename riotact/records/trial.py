"""Trying orders on a side's view, with no dice."""

from dataclasses import dataclass

from riotact.engine.dice import TableDice
from riotact.engine.game import Game
from riotact.engine.plain import Json
from riotact.engine.position import Position
from riotact.engine.submission import Proceedings
from riotact.scenarios.faults import Fault


@dataclass(frozen=True)
class RuledFault(Fault):
    rule: str = ""

    def to_json(self) -> Json:
        return {**super().to_json(), "rule": self.rule}


class OrdersRefused(Exception):
    """A list of `orders` was refused whole, before any roll."""

    def __init__(self, refusal: Json) -> None:
        super().__init__(refusal["message"])
        path = f"/orders/{refusal['order']}"
        self.faults: list[Fault] = [
            RuledFault(refusal["code"], path, refusal["message"], rule=refusal["rule"])
        ]


def try_out(seen: Position, orders: list[Json]) -> Proceedings:
    """Rule on a copy of a view, as far as the first roll. Raises OrdersRefused."""
    proceedings = Proceedings(Game(seen.clone(), TableDice([]), narrating=True))
    proceedings.hear(orders)
    if proceedings.refused:
        raise OrdersRefused(proceedings.refusals[-1])
    return proceedings
