"""Our own replay of a game. It carries the game's orders and dice, in a command that VASSAL skips,
so that it can be read back."""

import json
from collections.abc import Sequence
from urllib.parse import quote, unquote

from riotact.data.records import Record
from riotact.engine.plain import Json
from riotact.engine.snapshot import dump
from riotact.exporters.replay import Step, final_position
from riotact.exporters.vassal.joining import TAB
from riotact.exporters.vassal.reading import SavedGame, damaged
from riotact.exporters.vassal.stamps import Stamp, position_digest
from riotact.scenarios.faults import invalid
from riotact.scenarios.reader import read

_NOTE = f"RIOTACT{TAB}"
_CARRIED = ("name", "round", "players", "result", "doubts", "on_illegal", "orders", "dice")


def replay_note(record: Record, steps: Sequence[Step]) -> str:
    """A seed would foretell the dice, so the rolls that it gave go in its place."""
    carried = {key: value for key, value in record.items() if key in _CARRIED}
    if "seed" in record["dice"]:
        rolls = [event["roll"] for events, _ in steps for event in events if "roll" in event]
        carried["dice"] = {"rolls": rolls}
    return _NOTE + quote(json.dumps(carried, separators=(",", ":")), safe='{}[]:,"')


def carried_by(game: SavedGame) -> Json | None:
    """The fields of the record that a log replays, unchecked. None if it is no such log."""
    note = next((it for it in game.opening if it.startswith(_NOTE)), None)
    if note is None:
        return None
    text = unquote(note.removeprefix(_NOTE)).encode()
    fields = read(text, len(text)).data
    if not isinstance(fields, dict):
        raise damaged("its record makes no sense")
    return {key: value for key, value in fields.items() if key in _CARRIED}


def check_replay(record: Record, first: Stamp, last: Stamp) -> None:
    """That the record begins and ends in the positions that its log does."""
    record = {"dice": {"rolls": []}, **record}
    ends = final_position({**record, "orders": []}), final_position(record)
    if [position_digest(dump(it), "") for it in ends] != [first.position, last.position]:
        raise invalid(
            "wrong_scenario",
            "Its positions are not those of this scenario, so it replays a game with other forces "
            "or rules. Give the scenario that was played.",
        )
