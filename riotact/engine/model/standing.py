"""Standing orders: the choices that a side makes in another's player-turn (rule 3.5)."""

from typing import Final

from riotact.data.positions import StandingData


class Standing:
    """A unit's or a side's choices, never altered. A unit's gaps are filled from its side's."""

    def __init__(self, choices: StandingData) -> None:
        self.choices = choices
        self.retreats_from_gas: bool = choices.get("on_gas") == "retreat"
        self.withdraw_below: float = float(choices.get("withdraw_below", 0))
        self.drive: str = choices.get("drive", "away")

    def amended(self, changes: "Standing") -> "Standing":
        if changes is NO_STANDING:
            return self
        return Standing({**self.choices, **changes.choices})


CHOICES: Final = ["on_gas", "withdraw_below", "drive"]
NO_STANDING: Final = Standing({})
