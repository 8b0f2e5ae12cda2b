"""Which games each reported record has been sent for, so that a copy is caught.

A record has a few *keys*, of which any copy shares at least one. The index has a part for each
key, listing games, and a part for each game, with the keys of its records."""

from riotact.data.records import Record
from riotact.data.rulings import Ruling
from riotact.records.copies import game_key
from riotact.tournaments.model import Game
from riotact.tournaments.tournament import Missing, Tournament

_COMPLETE = "records-indexed"  # absent from an event of release 0.1.0, which had no index
_MOST_LISTED = 8  # games for one key: many may be resigned at once


def keys_of(ruling: Ruling) -> list[str]:
    """A game that is too short to have a key of its own still has its digest."""
    return [*stored_keys(ruling["record"]), *filter(None, [game_key(ruling)])]


def stored_keys(record: Record) -> list[str]:
    """Those that can be had without a replay."""
    return [record["digest"][-32:]]


def keys_for(tournament: Tournament, game: Game, record: str | None) -> set[str]:
    """Those of a record that is stored for a game, by its name."""
    return set(_by_record(tournament, game).get(record or "", []))


def other_games(tournament: Tournament, game: Game, keys: list[str]) -> list[str]:
    """The other games that have a copy of a record, or a report with one."""
    listed = {each for key in keys for each in _games(tournament, key)} - {game.id}
    return sorted(each for each in listed if _still_has(tournament, each, keys))


def _still_has(tournament: Tournament, game_id: str, keys: list[str]) -> bool:
    """A withdrawal or a new pairing drops a game's reports, and leaves the index as it is."""
    try:
        game = tournament.game(game_id)
    except Missing:
        return False
    return any(keys_for(tournament, game, name).intersection(keys) for name in records_of(game))


def records_of(game: Game) -> list[str]:
    """The names of its own, and of those in its reports."""
    names = [game.record, *(claim["record"] for claim in game.reports.values())]
    return [name for name in names if name]


def update(tournament: Tournament, game: Game, added: dict[str, list[str]]) -> None:
    """Follow a change to a game. `added` has the keys of any new record, by its name."""
    before = _by_record(tournament, game)
    held = records_of(game)
    after = {name: keys for name, keys in (before | added).items() if name in held}
    if after == before:
        return
    tournament.parts.put(f"keys/{game.id}", after or None)
    old, new = ({key for keys in each.values() for key in keys} for each in (before, after))
    for key in old ^ new:
        games = [each for each in _games(tournament, key) if each != game.id]
        games = [*games, game.id][:_MOST_LISTED] if key in new else games
        tournament.parts.put(f"key/{key}", {"games": games} if games else None)


def unindexed(tournament: Tournament) -> list[Game]:
    """The games whose records were reported before there was an index. It gives them only once."""
    if tournament.parts.find(dict[str, bool], _COMPLETE):
        return []
    mark_complete(tournament)
    return [
        game
        for match in tournament.history()
        for game in match.games
        if game.reports or (game.record and game.result and game.result["source"] != "played")
    ]


def mark_complete(tournament: Tournament) -> None:
    tournament.parts.put(_COMPLETE, {"complete": True})


def _by_record(tournament: Tournament, game: Game) -> dict[str, list[str]]:
    return tournament.parts.find(dict[str, list[str]], f"keys/{game.id}") or {}


def _games(tournament: Tournament, key: str) -> list[str]:
    found = tournament.parts.find(dict[str, list[str]], f"key/{key}")
    return found["games"] if found else []
