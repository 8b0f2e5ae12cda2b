"""Which of a table's headings stands for which column."""

import re
from collections import Counter
from collections.abc import Collection, Mapping, Sequence
from dataclasses import dataclass, field, replace
from difflib import SequenceMatcher
from functools import cached_property
from typing import Annotated, Any, TypedDict

from riotact.data import limits
from riotact.engine.budget import spend
from riotact.engine.plain import did_you_mean, listed
from riotact.scenarios.faults import Fault, InvalidDocument, invalid, quoted, unreadable
from riotact.scenarios.schemas.fields import BoundedList, Text, normal_id, refuse

COLUMNS = 200
# Common in people's sheets, and so no slip for the column that they look like.
_ORDINARY = ("ranking", "scorer", "scored", "country", "counted", "rated", "games")


class ColumnUse(TypedDict):
    heading: Annotated[str, "The second of a name ends in `#2`, and so on."]
    column: Annotated[str | None, "Null if it was left out."]


class ColumnChoices(BoundedList):
    """The user's word on what headings mean, each as `HEADING=COLUMN`."""

    def __init__(self) -> None:
        described = (
            "For a CSV: `HEADING=COLUMN`, or `HEADING=` to leave it out. It may be repeated."
        )
        super().__init__(Text(), COLUMNS, metadata={"description": described})

    def _deserialize(self, value: Any, *args: Any, **options: Any) -> list[Any]:
        choices = super()._deserialize(value, *args, **options)
        for choice in choices:
            if not choice.rpartition("=")[0].strip():
                refuse("invalid_value", f"Write {quoted(choice)} as HEADING=COLUMN.")
        return choices


@dataclass(frozen=True)
class Layout:
    """What a kind of table holds. Its rows become a list under `key`."""

    key: str
    columns: Mapping[str, Sequence[str]]  # each field, and the other headings that mean it
    required: Sequence[str]
    or_else: Sequence[str] = ()  # fields that will do in place of those required
    # Looser headings, taken only if no other heading stands for the field or one of its `rivals`.
    synonyms: Mapping[str, Sequence[str]] = field(default_factory=dict)
    rivals: Mapping[str, Sequence[str]] = field(default_factory=dict)
    chosen: Mapping[str, str | None] = field(default_factory=dict)  # by the user, for a heading

    @property
    def fields(self) -> list[str]:
        return list({**self.columns, **self.synonyms})

    def choosing(self, choices: Sequence[str]) -> "Layout":
        """The layout with the user's `HEADING=COLUMN` choices. Raises InvalidDocument."""
        chosen: dict[str, str | None] = {}
        for choice in choices:
            heading, _, column = (part.strip() for part in choice.rpartition("="))
            name = normal_id(column).replace("-", "_") or None
            if name and name not in self.fields:
                known = listed([repr(each) for each in self.fields], "or")
                message = f"{quoted(choice)} names no column. It may be {known}, or nothing."
                raise invalid("unknown_field", message)
            if chosen.setdefault(heading, name) != name:
                raise invalid("duplicate_key", f"{quoted(heading)} is given two columns.")
        return replace(self, chosen=chosen) if chosen else self

    def is_met_by(self, named: Collection[str | None]) -> bool:
        return any(
            needed and all(each in named for each in needed)
            for needed in (self.required, self.or_else)
        )

    def exact(self, headings: Sequence[str]) -> list[str | None]:
        """The field of each heading that the user chose, or that can mean nothing else."""
        words = [word(heading) for heading in headings]
        if not self.chosen:
            return [self._exact.get(each) for each in words]
        picks = self.picks(headings)
        known = [self._exact.get(each) for each in words]
        return [
            picks.get(place, None if name in picks.values() else name)
            for place, name in enumerate(known)
        ]

    def match(self, headings: Sequence[str]) -> list[str | None]:
        """The field of each heading, with synonyms for those that are still lacking."""
        fields, picks = self.exact(headings), self.picks(headings)
        guesses = {
            place: guess
            for place, heading in enumerate(headings)
            if not fields[place] and place not in picks and (guess := self._guess(heading))
        }
        counts, taken = Counter(guesses.values()), set(fields)
        for place, guess in guesses.items():
            if counts[guess] == 1 and taken.isdisjoint([guess, *self.rivals.get(guess, ())]):
                fields[place] = guess
        return fields

    def picks(self, headings: Sequence[str]) -> dict[int, str | None]:
        """The user's choices, by the place of the heading."""
        words = enumerate(map(word, numbered(headings))) if self.chosen else ()
        return {place: self._chosen[each] for place, each in words if each in self._chosen}

    def _guess(self, heading: str) -> str | None:
        if not self.synonyms or len(heading) > 100:
            return None
        spend(4)
        return self._loose.get(_bare(heading)) or self._loose.get(_bare(heading.partition("(")[0]))

    @cached_property
    def _exact(self) -> dict[str, str]:
        return {word(each): name for name, more in self.columns.items() for each in (name, *more)}

    @cached_property
    def _loose(self) -> dict[str, str]:
        columns = [*self.columns.items(), *self.synonyms.items()]
        return {_bare(each): name for name, more in columns for each in (name, *more)}

    @cached_property
    def _chosen(self) -> dict[str, str | None]:
        return {word(heading): name for heading, name in self.chosen.items()}


def word(heading: str) -> str:
    """A heading as it is compared."""
    spend(2 + len(heading) // 10)
    return re.sub(r"[\s_.-]", "", heading.casefold())


def _bare(heading: str) -> str:
    return re.sub(r"^(whatis)?your", "", re.sub(r"[\W_]", "", heading.casefold()))


def numbered(headings: Sequence[str]) -> list[str]:
    """Headings as the user names them, where the second of a name is `Name#2`."""
    seen: Counter[str] = Counter()
    names = []
    for heading in headings:
        seen[key := word(heading)] += 1
        names.append(f"{heading}#{seen[key]}" if heading and seen[key] > 1 else heading)
    return names


def uses(headings: Sequence[str], layout: Layout) -> list[ColumnUse]:
    pairs = zip(numbered(headings), layout.match(headings), strict=True)
    return [{"heading": heading, "column": name} for heading, name in pairs if heading]


def column_option(heading: str, column: str = "") -> str:
    """The option that gives a heading a column, or with none leaves it out."""
    return f'--column "{heading[:60]}={column}"'


def check_headings(headings: list[str], line: int, layout: Layout) -> list[Fault]:
    """Warnings of the columns that are not used. Raises InvalidDocument."""
    if len(headings) > COLUMNS:
        raise unreadable("too_many", f"The table has more than {COLUMNS} columns.", line)
    fields, picks, names = layout.match(headings), layout.picks(headings), numbered(headings)
    unused = [name for name in layout.columns if name not in fields]
    errors, warnings = absent_choices(headings, line, layout), []
    for place, (heading, name) in enumerate(zip(headings, fields, strict=True)):
        if name and name in fields[:place]:
            message = (
                f"{quoted(heading)} is a second column for '{name}'. Give it another column, "
                f"or leave it out with {column_option(names[place])}."
            )
            errors.append(Fault("duplicate_key", "", message, line))
        elif heading and not name and place not in picks:
            # One that looks misspelt was meant to count. Others are the keeper's own notes.
            if hint := _misspelling(heading, unused):
                message = (
                    f"There is no column {quoted(heading)}.{hint} "
                    f"If not, leave it out with {column_option(names[place])}."
                )
                errors.append(Fault("unknown_field", "", message, line))
            else:
                message = f"The column {quoted(heading)} means nothing here, and was not used."
                warnings.append(Fault("unused_column", "", message, line))
    if errors:
        raise InvalidDocument(errors[: limits.FAULTS])
    return warnings


def absent_choices(headings: Sequence[str], line: int, layout: Layout) -> list[Fault]:
    """A fault for each heading that the user gave a column, and that the table has not."""
    names = numbered(headings)
    words = set(map(word, names))
    return [
        Fault("unknown_field", "", f"The table has no heading {quoted(each)}.{hint}", line)
        for each in layout.chosen
        if word(each) not in words
        for hint in [did_you_mean(each, names)]
    ]


def _misspelling(heading: str, fields: list[str]) -> str:
    """A hint, if the heading is a slip for one of the fields or is short for it."""
    text = heading.lower()
    if text in _ORDINARY or len(text) > 40:
        return ""
    alike = []
    for name in (each for each in fields if each[0] == text[0]):
        spend(10 + len(text) * len(name) // 6)
        matcher = SequenceMatcher(None, text, name)
        shared = sum(block.size for block in matcher.get_matching_blocks())
        if matcher.ratio() >= 0.75 or shared == min(len(text), len(name)):
            alike.append(name)
    return did_you_mean(text, alike)
