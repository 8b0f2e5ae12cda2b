"""JSON, which the standard library reads quickly. Lines are found only when a fault needs one."""

import gc
import json
import re
from collections.abc import Iterator, Mapping
from itertools import count
from typing import Any, NamedTuple, NoReturn

from riotact.data import limits
from riotact.engine.budget import spend
from riotact.scenarios.collector import collector_paused
from riotact.scenarios.faults import Path, quoted, unreadable

_TOKEN = re.compile(r'"[^"\\]*+(?:\\.[^"\\]*+)*+"|[\[\]{},\n]|[^\s\[\]{},:"]+')
_ESCAPED_SURROGATE = re.compile(r"\\u[dD][89a-fA-F]")
_NOT_A_GAP = re.compile(r"[^\s,:]")
_LAST_WORD = re.compile(r"|t(ru?)?|f(a(ls?)?)?|n(ul?)?|[-.]|[eE][-+]?|\\|\\?u[0-9a-fA-F]{0,4}")
_skip = json.JSONDecoder().raw_decode


class _Place(NamedTuple):
    line: int  # of its key, if it has one
    start: int  # of its value, in the text
    start_line: int


class _DuplicateKey(Exception):
    pass


def parse(text: str) -> Any:
    """Raises json.JSONDecodeError if it is not JSON."""
    spend(_values(text) // 2)
    try:
        with collector_paused():
            data = json.loads(text, object_pairs_hook=_mapping, parse_constant=str)
    except _DuplicateKey:
        _refuse_duplicate(text)
    except RecursionError:
        refuse_nesting()
    except json.JSONDecodeError:
        raise
    except ValueError:
        raise unreadable("unreadable", "A number has thousands of digits.") from None
    check_nesting(data)
    if _ESCAPED_SURROGATE.search(text):
        try:
            json.dumps(data, ensure_ascii=False).encode()
        except UnicodeEncodeError:
            raise unreadable("unreadable", "A \\u escape is half of a character.") from None
    return data


class Lines(Mapping[Path, int]):
    """Each value's line, as `_places` gives it. Only the lists and mappings on the way to a value
    are looked into, so a few lines cost little more than parsing did."""

    def __init__(self, text: str) -> None:
        self._text = text
        start = len(text) - len(text.lstrip())
        line = 1 + text.count("\n", 0, start)
        self._root = _Place(line, start, line)
        self._parts: dict[Path, dict[str | int, _Place]] = {}

    def __getitem__(self, path: Path) -> int:
        place = self._root
        for depth, key in enumerate(path):
            if path[:depth] not in self._parts:
                self._parts[path[:depth]] = dict(_parts_of(self._text, place))
            place = self._parts[path[:depth]][key]
        return place.line

    def __iter__(self) -> Iterator[Path]:
        return (path for path, _ in _places(self._text))

    def __len__(self) -> int:
        return sum(1 for _ in self)


def _parts_of(text: str, whole: _Place) -> Iterator[tuple[str | int, _Place]]:
    at, line = whole.start, whole.start_line
    if text[at] not in "[{":
        return
    keyed, end = text[at] == "{", at + 1
    for index in count():
        first = _past_gap(text, end)
        if text[first] in "]}":
            return
        key, start = index, first
        if keyed:
            key, end = _skip(text, first)
            start = _past_gap(text, end)
        first_line = line + text.count("\n", at, first)
        at, line = start, first_line + text.count("\n", first, start)
        end = _skip(text, start)[1]
        spend(3 + (end - start) // 50)
        yield key, _Place(first_line, start, line)


def _past_gap(text: str, at: int) -> int:
    found = _NOT_A_GAP.search(text, at)
    assert found
    return found.start()


def is_cut_off(text: str, error: json.JSONDecodeError) -> bool:
    """Whether it is good JSON as far as it goes."""
    rest = text[error.pos :].strip()
    if error.msg.startswith("Invalid control character"):  # an editor has added a last line end
        return not rest
    return error.msg.startswith("Unterminated string") or bool(_LAST_WORD.fullmatch(rest))


def _values(text: str) -> int:
    """At most."""
    return sum(map(text.count, ",[{"))


def refuse_nesting(line: int | None = None) -> NoReturn:
    raise unreadable("too_deep", f"Values are nested more than {limits.NESTING} deep.", line)


def refuse_key(path: Path, line: int, first: int) -> NoReturn:
    message = f"{quoted(path[-1])} is given twice: it is also on line {first}."
    raise unreadable("duplicate_key", message, line, path)


def _mapping(pairs: list[tuple[str, Any]]) -> dict[str, Any]:
    mapping = dict(pairs)
    if len(mapping) < len(pairs):
        raise _DuplicateKey
    return mapping


def check_nesting(data: Any) -> None:
    """Of what has just been parsed, in which only lists and mappings refer to anything."""
    level = [data]
    for _ in range(limits.NESTING):
        level = gc.get_referents(*level)  # ten times as quick as a loop of our own
    if any(isinstance(value, dict | list) for value in level):
        refuse_nesting()


def _refuse_duplicate(text: str) -> NoReturn:
    seen: dict[Path, int] = {}
    for path, line in _places(text):
        if path in seen:
            refuse_key(path, line, seen[path])
        if len(path) > limits.NESTING:
            break
        seen[path] = line
    refuse_nesting()


def _places(text: str) -> Iterator[tuple[Path, int]]:
    """Each value's path, with the line of its key, or of its start if it has none."""
    spend(4 * _values(text) + text.count("\n") // 3 + text.count("\\") // 10)
    path: list[str | int] = []
    line = 1
    previous = ","
    for match in _TOKEN.finditer(text):
        token = match[0]
        if token == "\n":
            line += 1
            continue
        if token in ("]", "}"):
            path.pop()
        elif token == ",":
            if isinstance(path[-1], int):
                path[-1] += 1
        elif previous in ("[", "{", ","):
            if path and isinstance(path[-1], str):
                path[-1] = json.loads(token)
            yield tuple(path), line
        if token in ("[", "{"):
            path.append(0 if token == "[" else "")
        previous = token
