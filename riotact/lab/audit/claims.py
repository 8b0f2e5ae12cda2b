"""Judging on fresh seeds whether an attempt is too good."""

from collections.abc import Sequence
from dataclasses import dataclass

from riotact.lab.audit.search import Effort
from riotact.lab.audit.trials import STOCK, Attempt, Ledger, Step
from riotact.lab.results import Difference, Interval
from riotact.lab.statistics import Z, proportion, rate_difference

BAR = 0.2  # the most that a force or a tactic may gain
RISE_BAR = 0.05  # the same for a rise in turn 1 of a riot, which is a game about restraint
PASSIVE_BAR = 0.5  # the most games that a side may win without a fight
CERTAIN = 0.9  # of the games: too many, even where the stock force leaves no room for a gain

# An attempt that is just at its bar passes this at one look in 700, and there are four looks.
_SURE = 3.0
_LOOKS = (64, 256, 1_024, 2_048)
_FEWEST = 32
_LEAST_EXCESS = 0.04  # over a bar, that the last look could confirm


@dataclass(frozen=True)
class Claim:
    """That an attempt gains more than `bar` over `usual`, or that it wins more than `most` of its
    games and gains more than `least`."""

    kind: str
    side: str
    attempt: Attempt
    usual: Attempt = STOCK
    bar: float = BAR
    most: float = CERTAIN
    least: float = 0
    games: int = 0  # the fewest that it plays, at the usual effort


class Judge:
    def __init__(self, ledger: Ledger, effort: Effort) -> None:
        self.ledger = ledger
        self._effort = effort

    def try_claims(self, claims: Sequence[Claim]) -> Step[None]:
        """Each plays until it is clear on which side of its bar it lies, or the games run out."""
        for look in _LOOKS:
            playing = [(it.attempt, it.usual) for it in claims if self._goes_on(it, look)]
            games = max(_FEWEST * (1 + _LOOKS.index(look)), self._effort.games(look))
            yield from self.ledger.play((it for pair in playing for it in pair), games)

    def holds(self, claim: Claim, z: float = _SURE) -> bool:
        rate, gain = self.rate(claim.attempt, claim.side, z), self.gain(claim, z)
        return gain["low"] > claim.bar or (rate["low"] > claim.most and gain["low"] > claim.least)

    def is_open(self, claim: Claim) -> bool:
        """Whether it is probably over its bar, though its games were too few to be sure."""
        return self.holds(claim, Z) and not self.holds(claim)

    def rate(self, attempt: Attempt, side: str, z: float = Z) -> Interval:
        score = self.ledger.scores[attempt]
        return proportion(score["wins"][side], score["games"], z)

    def gain(self, claim: Claim, z: float = Z) -> Difference:
        return rate_difference(
            *(self.rate(it, claim.side, z) for it in (claim.attempt, claim.usual))
        )

    def _goes_on(self, claim: Claim, look: int) -> bool:
        if look == _LOOKS[0]:
            return True
        if self.holds(claim):
            return look <= _LOOKS[1]  # for a rate that is worth reporting
        rate, gain = self.rate(claim.attempt, claim.side), self.gain(claim)
        ahead = gain["high"] - claim.least
        excess = max(gain["high"] - claim.bar, min(rate["high"] - claim.most, ahead))
        return look <= claim.games or excess > _LEAST_EXCESS
