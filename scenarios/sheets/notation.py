"""Reads one line of a score sheet as the mapping that it stands for, which a schema then loads."""

import re
from typing import NoReturn

from marshmallow import fields

from riotact.data.records import CHECK, TURN
from riotact.engine.plain import Json, did_you_mean, listed
from riotact.engine.special.catalogue import MARKERS
from riotact.scenarios.faults import InvalidDocument, quoted
from riotact.scenarios.reader import read
from riotact.scenarios.schemas.fields import BoundedList, Choice, Flag, Id, SquareName, Text
from riotact.scenarios.sheets.names import Names
from riotact.scenarios.sheets.vocabulary import (
    CLEAR,
    FIELDS,
    FILLERS,
    STATES,
    VERBS,
    Field,
    form_of,
    spaced,
)
from riotact.scenarios.sheets.words import Quoted, Unreadable, Words, is_square

_NUMBER = re.compile(r"[+-]?([0-9]+(\.[0-9]*)?|\.[0-9]+)(e[+-]?[0-9]+)?")
# A number and the word for what it counts, with no space between.
_GLUED = re.compile(r"(turn|level|vp)-?([0-9]+)|([+-]?[0-9]+)(vp|wia|kia|w|k)([0-9]+[wk](?:ia)?)?")
_LOSSES = {"w": "wia", "wia": "wia", "k": "kia", "kia": "kia"}
_CHECKS = (CHECK, "checkpoint")
_HEADING = "A heading is written 'turn 2 mob'."
_CHECKPOINT = (
    "A checkpoint is written 'check mob-9 F8 suppressed 2w 1k', 'check mob-9 eliminated', "
    "'check F8 gas', 'check F8 clear', 'check police level 2' or 'check police 12 vp'."
)
_ANY_LINE = (
    "Write an order such as '9 F6 F7', '3 fire 12: 4 2' or 'end', a heading or a checkpoint."
)


def read_line(line: str, names: Names) -> Json | None:
    """None if it is blank, or a comment. A heading may have a `bot`. Raises Unreadable."""
    if line.lstrip("- \t").startswith("{"):
        return _mapping(line.lstrip("- \t"))
    if line.lstrip().startswith("```"):
        raise Unreadable("It is a Markdown fence. Remove it, and the one at the other end.")
    words = Words(line, names.ids)
    if not words.left:
        if words.dice is None:
            return None
        raise Unreadable("Dice go at the end of the line that caused them: '3 fire 12: 4 2'.")
    try:
        return _Line(words, names).entry()
    except Unreadable:
        words = Words(line, names.ids)
        if words.not_a_die:
            trouble = f"{quoted(words.not_a_die)} is not a die."
            raise Unreadable(f"{trouble} Only dice go after the colon: '3 fire 12: 4 2'.") from None
        if words.peek() not in names.owners:
            raise
        words.left[0] = Quoted(words.peek())  # a unit may be called 'fire', or 'end'
        return _Line(words, names).entry()


def _mapping(text: str) -> Json:
    try:
        data = read(text).data
    except InvalidDocument as error:
        raise Unreadable(error.faults[0].message) from None
    if not isinstance(data, dict):
        raise Unreadable(_ANY_LINE)
    return data


class _Line:
    def __init__(self, words: Words, names: Names) -> None:
        self.words, self.names = words, names
        self.found: Json = {}
        self.advice = _ANY_LINE
        words.left = [part for word in words.left for part in self._unglued(word)]

    def _unglued(self, word: str) -> list[str]:
        match = _GLUED.fullmatch(word)
        if match and match[4] in _LOSSES and self.words.peek() not in _CHECKS:
            return [word]  # or '2w 12' would move unit 2 to W12
        if not match or isinstance(word, Quoted) or word in self.names.ids:
            return [word]
        return [part for group in match.groups() if group for part in self._unglued(group)]

    def entry(self) -> Json:
        words = self.words
        if words.keyword(*_CHECKS):
            self._checkpoint()
        else:
            if words.keyword("void"):
                self.found["void"] = True
            self._bot()
            self._leading_side()
            alone = "side" in self.found and not words.left
            if "void" not in self.found and (words.keyword(TURN) or alone):
                self._heading()
            else:
                self._order()
        if words.dice is not None:
            self.found["rolls"] = " ".join(words.dice)
        return self.found

    def _refuse(self, trouble: str = "") -> NoReturn:
        trouble = trouble or f"{quoted(self.words.peek())} does not belong there."
        raise Unreadable(f"{trouble} {self.advice}")

    def _say(self, key: str, value: object) -> None:
        if key in self.found:
            self._refuse(f"It gives '{key}' twice.")
        self.found[key] = value

    def _bot(self) -> None:
        left = self.words.left
        if len(left) > 2 and left[-2] == "by" and not isinstance(left[-2], Quoted):
            self.found["bot"] = left.pop()
            left.pop()

    def _side(self) -> str | None:
        if self.words.peek() in self.names.sides:
            return str(self.words.take())
        return self.words.phrase(self.names.sides_by_name)

    def _leading_side(self) -> None:
        words, owners = self.words, self.names.owners
        is_unit = words.peek() in owners and words.peek(1) not in owners
        if not is_unit and (side := self._side()):
            self.found["side"] = side

    def _unit(self) -> str:
        """`9`, `mob-9`, `mob 9` or `mob9`. Whether there is such a unit is not decided here."""
        word, names = self.words.take(), self.names
        if word in names.owners or isinstance(word, Quoted):
            return str(word)
        if f"{word}-{self.words.peek().lstrip('-')}" in names.owners:
            return f"{word}-{self.words.take().lstrip('-')}"
        dashed = re.sub(r"(?<=[^\W\d])(?=[0-9]+$)", "-", word[:80])
        return dashed if dashed in names.owners else word.lstrip("-")

    def _heading(self) -> None:
        words, self.advice = self.words, _HEADING
        self.found["type"] = TURN
        while words.left:
            if words.peek().isdecimal() and "turn" not in self.found:
                self.found["turn"] = words.take()
            elif side := self._side():
                self._say("side", side)
            else:
                sides = listed([repr(side) for side in self.names.sides], "or")
                self._refuse(f"{quoted(words.peek())} is not {sides}.")
        if not self.found.keys() & {"turn", "side"}:
            self._refuse("It names no turn and no side.")

    def _order(self) -> None:
        words, found = self.words, self.found
        kind = words.phrase(VERBS)
        if kind is None:
            found["unit"] = self._actor()
            kind = words.phrase(VERBS)
        found["type"] = kind or "move"
        given = FIELDS[found["type"]]
        if "unit" not in given and found.get("unit") in self.names.sides:
            self._say("side", found.pop("unit"))
        if kind:
            self.advice = f"Write '{form_of(kind)}', and any dice after a colon."
        if "unit" in found and "unit" not in given:
            self._refuse(f"'{spaced(found['type'])}' is not the order of a unit.")
        if found["type"] == "move":
            self._move()
        else:
            self._arguments(given)

    def _actor(self) -> str:
        word = self.words.peek()
        if not word:
            self._refuse("It has no order.")
        if self.names.is_on_map(word) and not self.names.may_be_unit(word):
            self._refuse(f"It begins with the square {word.upper()}, and must begin with a unit.")
        return self._unit()

    def _move(self) -> None:
        """Squares are in the order of the move, but for 'F8 from F5' and 'F8 via F6 F7'."""
        words = self.words
        path: list[str] = []
        place = 0  # in the path, of the next square
        last = ""  # the last word that told what a square is
        if "unit" not in self.found:
            self.found["unit"] = self._actor()
        while words.left:
            if square := words.square():
                path.insert(place, square)
                place += 1
            elif words.keyword("from"):
                last, place = "from", 0
            elif words.keyword("via"):
                if path and last != "from" and not {"to", "into"} & set(words.left):
                    place = len(path) - 1
                last = "via"
            elif words.keyword("to", "into"):
                last, place = "to", len(path)
            elif not words.keyword(*FILLERS):
                word = words.peek()
                hint = "" if path else did_you_mean(word, [spaced(kind) for kind in FIELDS])
                wanted = "a square" if path else "a square or an order"
                self._refuse(f"{quoted(word)} is not {wanted}.{hint}")
        if not path:
            self._refuse("It has no order, and no square to move to.")
        self.found["to"] = path[-1]
        if len(path) > 1:
            self.found["path"] = path

    def _arguments(self, given: dict[str, Field]) -> None:
        """Each is given after its name, or else goes to the first field that can take it."""
        words, found = self.words, self.found
        flags = {
            **{name: (name, True) for name, field in given.items() if isinstance(field, Flag)},
            **{f"not_{name}": (name, False) for name, it in given.items() if isinstance(it, Flag)},
            **{word: state for word, state in STATES.items() if state[0] in given},
        }
        named = {name: name for name in given if name not in FILLERS}
        while words.left:
            if flag := words.phrase(flags):
                self._say(*flag)
            elif name := words.phrase(named):
                self._say(name, self._value(name, given[name]) or self._missing(name))
            elif words.keyword(*FILLERS) or self._unnamed(given):
                continue
            elif side := self._side():
                self._say("side", side)
            else:
                self._refuse()
        for name, field in given.items():
            if field.required and name not in found:
                self._missing(name)

    def _missing(self, name: str) -> NoReturn:
        self._refuse(f"Its {spaced(name)} is missing.")

    def _unnamed(self, given: dict[str, Field]) -> bool:
        words, word = self.words, self.words.peek()
        if "unit" in given and "unit" not in self.found and not given["unit"].required:
            # A bare number is the unit, so that 'standing 9 retreat' sets no odds of 9.
            counted = isinstance(given.get(words.peek(1)), fields.Number)
            if word in self.names.owners or (word.isdecimal() and not counted):
                self.found["unit"] = self._unit()
                return True
        for name, field in given.items():
            is_open = name not in self.found and (field.required or name != "unit")
            if is_open and (value := self._value(name, field)):
                self.found[name] = value
                return True
        return False

    def _value(self, name: str, field: Field) -> str | list[str] | None:
        words, word = self.words, self.words.peek()
        if isinstance(field, SquareName):
            return words.square()
        if isinstance(field, Choice):
            return words.phrase(
                {form: it for it in field.values for form in (it, it.replace("_", ""))}
            )
        if isinstance(field, Text):
            is_last = not any(isinstance(later, Quoted) for later in words.left[1:])
            return str(words.take()) if isinstance(word, Quoted) and is_last else None
        if isinstance(field, Id):
            return self._unit()
        if isinstance(field, BoundedList):
            return [str(words.take()) for _ in list(words.left)]
        if isinstance(field, Flag) or not _NUMBER.fullmatch(word):
            return None
        words.take()
        if len(words.left) < 2 or not _NUMBER.fullmatch(words.peek(1)):
            words.keyword(name)  # as in '3 vp'
        return word

    def _checkpoint(self) -> None:
        words, self.advice = self.words, _CHECKPOINT
        self.found["type"] = CHECK
        if words.dice is not None:
            self._refuse("A checkpoint has no dice: they go on the line that caused them.")
        self._leading_side()
        said = [word for word in words.left[1:] if word not in FILLERS]
        if is_square(words.peek()) and said and all(w in MARKERS or w == CLEAR for w in said):
            if CLEAR in said and len(said) > 1:
                self._refuse("A square that is clear has no markers.")
            self.found["square"] = words.square()
            self.found["markers"] = [word for word in said if word != CLEAR]
        elif words.peek() in ("level", "vp") or words.peek(1) == "vp":
            self._side_facts()
        else:
            self._unit_facts()

    def _side_facts(self) -> None:
        words = self.words
        while words.left:
            first, second = words.peek(), words.peek(1)
            if first in ("level", "vp") and _NUMBER.fullmatch(second):
                self._say(first, second)
            elif second == "vp" and _NUMBER.fullmatch(first):
                self._say(second, first)
            else:
                self._refuse()
            del words.left[:2]

    def _unit_facts(self) -> None:
        words, found = self.words, self.found
        found["unit"] = self._unit()
        if not words.left:
            self._refuse("It says nothing to compare.")
        while words.left:
            if state := words.phrase(STATES):
                self._say(*state)
            elif words.peek().isdecimal() and words.peek(1) in _LOSSES:
                count = words.take()
                self._say(_LOSSES[words.take()], count)
            elif square := words.square():
                self._say("at", square)
            elif words.keyword("by"):
                self._say("by", self._side() or words.take() or self._missing("side"))
            elif not words.keyword(*FILLERS):
                self._refuse()
        if found.keys() & {"wia", "kia"}:
            found.update({"wia": "0", "kia": "0"} | found)
