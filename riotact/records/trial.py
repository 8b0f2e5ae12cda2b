"""Trying orders on a side's view, with no dice."""

from dataclasses import dataclass

from riotact.data.records import OrderData
from riotact.data.rulings import RefusalData
from riotact.data.validations import FaultData
from riotact.engine.model.dice import TableDice
from riotact.engine.model.game import Game, Position
from riotact.engine.submission import Adjudicator
from riotact.errors import Rejected
from riotact.scenarios.faults import Fault


@dataclass(frozen=True)
class RuledFault(Fault):
    rule: str = ""

    def to_json(self) -> FaultData:
        return {**super().to_json(), "rule": self.rule}


class OrdersRefused(Rejected):
    """A list of `orders` was refused whole, before any roll."""

    def __init__(self, refusal: RefusalData) -> None:
        super().__init__("refused", refusal["message"])
        path = f"/orders/{refusal['order']}"
        self.faults: list[Fault] = [
            RuledFault(refusal["code"], path, refusal["message"], rule=refusal["rule"])
        ]


def try_out(seen: Position, orders: list[OrderData]) -> Adjudicator:
    """Rule on a copy of a view, as far as the first roll. Raises OrdersRefused."""
    adjudicator = Adjudicator(Game(seen.clone(), TableDice([]), narrating=True))
    adjudicator.apply(orders)
    if adjudicator.refused:
        raise OrdersRefused(adjudicator.refusals[-1])
    return adjudicator
