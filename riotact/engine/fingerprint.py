"""Checksums that show a replay to be the same game. Stored records depend on every detail."""

from hashlib import sha256
from typing import Final

from librt.vecs import append, vec
from mypy_extensions import i64

from riotact.engine.budget import spend
from riotact.engine.model.game import FINISHED, Game
from riotact.engine.rules.victory import Outcome

_PRIME: Final = 65_521
_ROOMY: Final = 1 << 53  # below this, one more step fits in 64 bits


def _facts(game: Game) -> vec[i64]:
    position = game.position
    spend(2 + position.copying_cost() // 2)
    markers = position.marker_keys()
    size = 4 + len(position.players) + 4 * len(position.units) + len(markers)
    facts = vec[i64](
        [game.dice.used, position.turn, position.phase, position.active], capacity=size
    )
    for player in position.players:
        facts = append(facts, player.level)
    for unit in position.units:
        flags = i64(unit.suppressed) + 2 * i64(unit.eliminated) + 4 * i64(unit.hidden)
        facts = append(append(append(append(facts, unit.at + 1), flags), unit.wia), unit.kia)
    for key in markers:
        facts = append(facts, key)
    return facts


def fingerprint(game: Game) -> i64:
    """A checksum of sixteen bits: enough to find the order at which two replays part."""
    value: i64 = 0
    for fact in _facts(game):
        value = value * 257 + fact
        if not -_ROOMY < value < _ROOMY:  # dividing is slow, and may wait
            value %= _PRIME
    return value % _PRIME


def digest(game: Game) -> str:
    facts = [fact for fact in _facts(game)]  # noqa: C416
    if game.position.phase == FINISHED:
        outcome = Outcome(game.position)
        facts += [*outcome.score.totals, outcome.winner, outcome.grade]
    return "sha256:" + sha256(",".join([str(fact) for fact in facts]).encode()).hexdigest()
