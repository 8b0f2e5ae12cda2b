"""A record as a score sheet, which reads back to the same ruling."""

import json
import re
from collections.abc import Callable, Iterator, Sequence
from itertools import takewhile

from marshmallow import ValidationError

from riotact.data.records import CHECK, TURN, ClaimedResult, OrderData, Record
from riotact.data.scenarios import ResolvedScenario
from riotact.engine.plain import Json
from riotact.exporters.formats import Options
from riotact.records.replaying import apply_orders
from riotact.records.table.sheet import is_table_game
from riotact.records.transcript import entries_of
from riotact.scenarios.faults import InvalidDocument
from riotact.scenarios.reader import Document
from riotact.scenarios.resolution import resolve_scenario
from riotact.scenarios.schemas.entries import ENTRY
from riotact.scenarios.schemas.fields import Flag, Text
from riotact.scenarios.schemas.record import RESULT, own_fields
from riotact.scenarios.sheets.implied import UNIT_KEYS, UNTIMED
from riotact.scenarios.sheets.names import Names
from riotact.scenarios.sheets.notation import read_line
from riotact.scenarios.sheets.vocabulary import CLEAR, END, FIELDS, STATES, spaced
from riotact.scenarios.sheets.words import NO_DICE, Unreadable
from riotact.scenarios.writer import as_yaml

# The first word that is listed for each.
_STATE_WORDS = {
    state: spaced(next(word for word in STATES if STATES[word] == state))
    for state in STATES.values()
}
_UNPRINTABLE = re.compile("[\x7f-\x9f\u2028\u2029\ufeff\ufffe\uffff]")
Spelling = Callable[[str], str]  # of an id


def score_sheet(records: Sequence[Record], options: Options) -> bytes:
    (record,) = records
    fields: Json = {key: value for key, value in record.items() if key == "name"}
    reference = _library_id(record["scenario"])
    fields |= {"scenario": reference} if reference else {}
    fields |= {key: value for key, value in record.items() if key in ("round", "players", "doubts")}
    fields |= {"result": _result(record["result"])} if "result" in record else {}
    fields |= _settings(record) | own_fields(record)
    lines = _lines(entries_of(record), Names(record["scenario"]))
    parts = [
        *(as_yaml({key: value}, _flow(value)) for key, value in fields.items()),
        "orders: |\n" + "".join(f"  {line}\n" if line else "\n" for line in lines),
        "" if reference else "\n" + as_yaml({"scenario": record["scenario"]}),
    ]
    return "".join(parts).encode()


def _flow(value: object) -> bool | None:
    return None if isinstance(value, dict | list) else False


def _library_id(scenario: ResolvedScenario) -> str | None:
    """Its id, if it is the library's in every detail."""
    reference = scenario.get("id", "")
    try:
        same = "@" in reference and resolve_scenario(Document(reference)) == scenario
    except InvalidDocument:
        return None
    return reference if same else None


def _result(result: ClaimedResult) -> object:
    """As text, if that says the same."""
    text = " ".join(word for word in (result.get("winner"), result.get("grade")) if word)
    try:
        return text if text == "draw" or RESULT.deserialize(text) == result else result
    except ValidationError:
        return result


def _settings(record: Record) -> Json:
    """Those that a sheet would not have by default."""
    if not is_table_game(record):
        return {"on_illegal": "stop"} if apply_orders(record).refused else {}
    dice, on_illegal = record.get("dice", {}), record.get("on_illegal", "as_played")
    if "seed" in dice or dice.get("rolls"):
        return {"dice": dice, "on_illegal": on_illegal}
    return {} if on_illegal == "as_played" else {"on_illegal": on_illegal}


def _lines(entries: list[OrderData], names: Names) -> Iterator[str]:
    side = bot = None  # those that the last heading gave, while they hold
    for index, whole in enumerate(entries):
        entry: Json = {key: value for key, value in whole.items() if key != "line"}
        kind = entry["type"]
        if kind == TURN:
            side, bot = entry["side"], _bot_of_turn(entries, index)
            entry |= {"bot": bot} if bot else {}
            yield from [""] if index else []
        elif kind != CHECK and bot:
            del entry["bot"]
        yield _line(_abridged(entry, side, names), entry, names)
        side = None if kind in ("end_turn", "timeout", "resign") else side
        bot = None if kind == "end_turn" else bot


def _bot_of_turn(entries: list[OrderData], heading: int) -> str | None:
    """The bot that gave every order from a heading to the end of its player-turn."""
    bots = set()
    later = (entries[index] for index in range(heading + 1, len(entries)))
    for entry in takewhile(lambda entry: entry["type"] != TURN, later):
        if entry["type"] != CHECK:
            bots.add(entry.get("bot"))
        if entry["type"] == "end_turn":
            break
    return bots.pop() if len(bots) == 1 else None


def _abridged(entry: Json, side: str | None, names: Names) -> Json:
    """Without what a reader will fill in, in the player-turn of `side`."""
    short, kind, unit = dict(entry), entry["type"], entry.get("unit", "")
    if kind == "move" and (path := entry.get("path")):
        short.setdefault("to", path[-1])
        if path == [short["to"]]:
            del short["path"]
    if kind == CHECK:
        implied = bool(unit) or "square" in entry
    elif kind != TURN and kind not in UNTIMED and entry["side"] == side:
        number = unit.removeprefix(f"{side}-")
        if number.isdecimal() and names.tagged(number, [entry["side"]]) == [unit]:
            short["unit"] = number
        implied = not unit or names.owners.get(unit) == side
    else:
        implied = names.owners.get(unit) == entry["side"]
    if implied:
        del short["side"]
    return short


def _line(short: Json, entry: Json, names: Names) -> str:
    """The plainest way to write it that reads back as it is meant."""
    for spelling in (str, _in_quotes):
        line = " ".join(_words(short, spelling))
        if "rolls" in short:
            line += ": " + (" ".join(map(str, short["rolls"])) or NO_DICE[0])
        if _reads_as(line, short, names):
            return line
    return _in_quotes({"side": entry["side"], "type": entry["type"], **dict(sorted(entry.items()))})


def _reads_as(line: str, meant: Json, names: Names) -> bool:
    try:
        read = read_line(line, names) or {}
        bot = {"bot": read.pop("bot")} if "bot" in read else {}
        return bool(ENTRY.deserialize(read) | bot == meant)
    except (Unreadable, ValidationError):
        return False


def _in_quotes(value: object) -> str:
    text = json.dumps(value, ensure_ascii=False)
    return _UNPRINTABLE.sub(lambda found: f"\\u{ord(found[0]):04x}", text)


def _words(entry: Json, spelt: Spelling) -> Iterator[str]:
    kind = entry["type"]
    subject = [spelt(entry[key]) for key in ("side", "unit") if key in entry]
    if kind == TURN:
        yield from [TURN, *([str(entry["turn"])] if "turn" in entry else []), *subject]
    elif kind == CHECK:
        yield from [CHECK, *subject, *_facts(entry, spelt)]
    else:
        yield from [*(["void"] if entry.get("void") else []), *subject, *_order(entry, spelt)]
    if "bot" in entry:
        yield from ["by", entry["bot"]]


def _order(order: Json, spelt: Spelling) -> Iterator[str]:
    kind = order["type"]
    if kind == "move":
        yield from order.get("path") or [order["to"]]
        return
    yield END if kind == "end_turn" else spaced(kind)
    given = [
        (name, field) for name, field in FIELDS[kind].items() if name in order.keys() - {"unit"}
    ]
    for name, field in sorted(given, key=lambda item: isinstance(item[1], Text)):
        value = order[name]
        if isinstance(field, Flag):
            yield _STATE_WORDS.get((name, value), spaced(name if value else f"not_{name}"))
        elif isinstance(field, Text):
            yield _in_quotes(value)
        elif isinstance(value, list):
            yield from [spaced(name), *map(spelt, value)]
        elif field.required or name == "at":
            yield spelt(value) if name in UNIT_KEYS else str(value)
        else:
            yield spaced(f"{name} {value}")


def _facts(check: Json, spelt: Spelling) -> Iterator[str]:
    yield from [check[key] for key in ("square", "at") if key in check]
    if "markers" in check:
        yield from check["markers"] or [CLEAR]
    yield from [word for (key, value), word in _STATE_WORDS.items() if check.get(key) is value]
    if "by" in check:
        yield from ["by", spelt(check["by"])]
    if "wia" in check or "kia" in check:
        losses = [f"{check[key]}{key[0]}" for key in ("wia", "kia") if check.get(key)]
        yield from losses or ["0w"]
    if "level" in check:
        yield f"level {check['level']}"
    if "vp" in check:
        yield f"{check['vp']} vp"
