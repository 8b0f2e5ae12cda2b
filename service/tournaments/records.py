"""Which records a tournament keeps: those that a game or a pending report refers to."""

from collections.abc import Iterable

from riotact.data.records import Record
from riotact.scenarios.resolution import playable
from riotact.service.store.packing import Packer, unpack
from riotact.tournaments import limits, model
from riotact.tournaments.model import Actor, Game, Match
from riotact.tournaments.tournament import Objection, Tournament

_OF_GAME = "/"  # in the name of a record that only one game can refer to


def put_blob(packer: Packer, sender: Actor, game: Game, record: Record) -> str:
    """Pack a reported record. Two tables may send the same one, so it is named for its game."""
    name = packer.put_blob(record)
    packed = packer.parts.pop(name)
    scenario = playable(record["scenario"])
    most = limits.RECORD + limits.RECORD_PER_UNIT_TURN * len(scenario.counters) * scenario.turns
    if len(packed) > most and sender.role != model.ORGANISER:
        message = (
            f"Compressed, this record takes {len(packed):,} bytes, and one of this game may take "
            f"{most:,}. Report the bare result, or have the organiser send the record."
        )
        raise Objection("no_room", message)
    packer.parts[game.id + _OF_GAME + name] = packed
    return game.id + _OF_GAME + name


def to_write(
    packer: Packer, tournament: Tournament, changed: list[str]
) -> tuple[dict[str, bytes], set[str]]:
    """The parts to add, and the records to remove, once these parts of the event have changed.

    Scenarios and rulesets stay, being shared. A game has only one of each.
    """
    matches = [name for name in changed if name.startswith("match/")]
    wanted = _referred_to(tournament.parts.find_all(Match, matches))
    dropped = _referred_to(tournament.parts.as_stored(Match, name) for name in matches) - wanted
    if any(_OF_GAME not in name for name in dropped):
        dropped -= _referred_to(tournament.history())
    added = {
        name: part for name, part in packer.parts.items() if name in wanted or not _is_record(part)
    }
    return added if wanted else {}, dropped


def _referred_to(matches: Iterable[Match | None]) -> set[str]:
    games = [game for match in matches if match for game in match.games]
    claimed = [claim["record"] for game in games for claim in game.reports.values()]
    return {name for name in [*claimed, *(game.record for game in games)] if name}


def _is_record(part: bytes) -> bool:
    _, shared = unpack(part)
    return "scenario" in shared
