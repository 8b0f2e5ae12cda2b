"""Cuts a line of a score sheet into its words and its dice, however it was spaced and dashed."""

import json
import re
import unicodedata
from collections.abc import Collection, Mapping
from typing import TypeVar

from riotact.engine.budget import spend
from riotact.engine.model.squares import coordinates

LONGEST_LINE = 10_000
NO_DICE = ("-", "none")
_LONGEST_PHRASE = 4  # words

_PIECES = re.compile(
    r"""
    (?P<comment>\#.*)
    | (?P<quoted>"(?:[^"\\]|\\.)*")
    | \u201c(?P<curly>[^\u201d]*)\u201d
    | (?P<unclosed>["\u201c])
    | (?<![\w-])because[\s:]+(?P<reason>.+)
    | (?P<colon>[:\uff1a])
    | (?P<word>[^\s"\u201c\#:\uff1a]+)
    """,
    re.VERBOSE | re.IGNORECASE,
)
_DASHES = re.compile(r"[\u2010-\u2015\u2212]")
_GAPS = re.compile(r"[,;/()\[\]=>\u2190-\u21ff\u2794-\u27ff\u2b95\u200b\ufe0f\s]+")
_DICE = re.compile(r"[+ -]*[0-9][0-9+ -]*")
_SIGNED = re.compile(r"-[0-9]+(vp)?")

Meaning = TypeVar("Meaning")


class Unreadable(Exception):
    """Its message says what to write."""


class Quoted(str):
    """Text that is taken as it stands: never a keyword, and never cut."""


class Words:
    """A line's words in lower case, to be taken from the front."""

    def __init__(self, line: str, ids: Collection[str]) -> None:
        """The `ids` stay whole, whatever they look like."""
        if len(line) > LONGEST_LINE:
            raise Unreadable(f"A line may have {LONGEST_LINE:,} characters.")
        spend(25 + 2 * len(line))
        self.dice: list[str] | None = None
        self.not_a_die = ""  # what spoils the dice, if some follow the colon
        self.left: list[str] = []
        pieces: list[str] = []
        colon = None
        for piece in _PIECES.finditer(line):
            if piece.lastgroup == "colon":
                colon = len(pieces)
            elif piece.lastgroup != "comment":
                pieces += _pieces_of(piece)
        tail = [] if colon is None else pieces[colon:]
        if not any(isinstance(piece, Quoted) for piece in tail):
            text = " ".join(tail).removesuffix(".")
            if text in NO_DICE or _DICE.fullmatch(text):
                if "+" in text:  # 4+1 may be two dice, or one with its modifier
                    raise Unreadable("Write the bare dice, with spaces between and no modifiers.")
                self.dice, pieces = re.findall("[0-9]+", text), pieces[:colon]
            elif tail and _DICE.fullmatch(tail[0]) and pieces[: colon or 0][1:]:
                self.not_a_die = next((it for it in tail if not _DICE.fullmatch(it)), "")
        for word in pieces:
            self.left += [word] if isinstance(word, Quoted) else _undashed(word, ids)

    def peek(self, ahead: int = 0) -> str:
        """Empty, past the end."""
        return self.left[ahead] if ahead < len(self.left) else ""

    def take(self) -> str:
        return self.left.pop(0) if self.left else ""

    def phrase(self, meanings: Mapping[str, Meaning]) -> Meaning | None:
        """Take the longest run of words that is a key, in which `_` stands for a space."""
        for count in range(min(_LONGEST_PHRASE, len(self.left)), 0, -1):
            run = self.left[:count]
            key = "_".join(run).replace("-", "_")
            if key in meanings and not any(isinstance(word, Quoted) for word in run):
                del self.left[:count]
                return meanings[key]
        return None

    def keyword(self, *words: str) -> bool:
        """Take the next word, if it is one of these."""
        found = self.peek() in words and not isinstance(self.peek(), Quoted)
        if found:
            self.take()
        return found

    def square(self) -> str | None:
        """Take the next square, if one is next: `F8`, or `F 8`."""
        for count in (1, 2):
            name = "".join(self.left[:count])
            if is_square(name) and not isinstance(self.peek(), Quoted):
                del self.left[:count]
                return name.upper()
        return None


def is_square(word: str) -> bool:
    return len(word) < 20 and coordinates(word) is not None


def _pieces_of(piece: re.Match[str]) -> list[str]:
    if piece["unclosed"]:
        raise Unreadable('A quotation mark is not closed. End the text with another ".')
    if piece["quoted"]:
        try:
            return [Quoted(json.loads(piece["quoted"], strict=False))]
        except ValueError:  # a backslash that escapes nothing
            return [Quoted(piece["quoted"][1:-1])]
    if piece["word"]:
        word = unicodedata.normalize("NFKC", piece["word"][:200]) + piece["word"][200:]
        return _GAPS.sub(" ", _DASHES.sub("-", word.lower())).split()
    return [Quoted(piece["reason"] or piece["curly"])]


def _undashed(word: str, ids: Collection[str]) -> list[str]:
    """`g5-g8` is two words, `mob-9` is one, and `mob-9-g8` is two."""
    if word in ids or _SIGNED.fullmatch(word):
        return [word]
    parts = [part for part in word.rstrip(".").split("-") if part]
    spend(len(parts) ** 2 // 20)
    kept = len(parts)
    while kept > 1 and is_square(parts[kept - 1]) and "-".join(parts[:kept]) not in ids:
        kept -= 1
    return ["-".join(parts[:kept]), *parts[kept:]] if parts else []
