"""New dice for what a backup brings back. Its players may have seen the rolls that followed it."""

import secrets
from dataclasses import asdict, replace

from riotact.data.records import RestoreData
from riotact.records.riots.adjudication import RiotAdjudicator
from riotact.service.store import games, riots
from riotact.service.store.backup_file import Entry
from riotact.service.store.game import StoredGame
from riotact.service.store.packing import pack, unpack
from riotact.service.store.riots import StoredRiot


def reseeded(entry: Entry) -> Entry:
    if entry.key.startswith(games.RECORD_PREFIX):
        return replace(entry, items=[_game(entry.items[0])])
    if entry.key.startswith(riots.RECORD_PREFIX):
        return replace(entry, items=[_riot(entry.items[0])])
    return entry


def _game(stored: bytes) -> bytes:
    game = StoredGame.decode(stored)
    if game.over or game.fixed_seed:
        return stored
    game.renew_secret()
    return game.encode()


def _riot(stored: bytes) -> bytes:
    riot = StoredRiot(**unpack(stored))
    dice = riot.record["dice"]
    if riot.status == "finished" or "seed" not in dice:
        return stored
    rolls = RiotAdjudicator(riot.record).riot.dice.used
    restore: RestoreData = {"after_rolls": rolls, "seed": secrets.token_hex(16)}
    dice["restores"] = [*dice.get("restores", []), restore]
    return pack(asdict(riot))
