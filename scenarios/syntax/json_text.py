"""JSON, which the standard library reads quickly. Lines are found only when a fault needs one."""

import json
import re
from collections.abc import Iterator
from typing import Any, NoReturn

from riotact.data import limits
from riotact.engine.budget import spend
from riotact.scenarios.faults import Path, quoted, unreadable

_TOKEN = re.compile(r'"[^"\\]*+(?:\\.[^"\\]*+)*+"|[\[\]{},\n]|[^\s\[\]{},:"]+')
_ESCAPED_SURROGATE = re.compile(r"\\u[dD][89a-fA-F]")


class _DuplicateKey(Exception):
    pass


def parse(text: str) -> Any:
    """Raises json.JSONDecodeError if it is not JSON."""
    spend(_values(text) // 2)
    try:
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


def lines(text: str) -> dict[Path, int]:
    return dict(_places(text))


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
    level = [data] if isinstance(data, dict | list) else []
    for _ in range(limits.NESTING):
        level = [
            child
            for parent in level
            for child in (parent.values() if isinstance(parent, dict) else parent)
            if isinstance(child, dict | list)
        ]
    if level:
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
