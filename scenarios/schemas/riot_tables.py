"""Loading the `riot` part of a ruleset: its tables must have no gaps, and let a riot end."""

import re
from itertools import pairwise
from typing import Any

from marshmallow import ValidationError

from riotact.data.riot_tables import (
    MOST_PEOPLE,
    CrowdStageRulesData,
    RiotStageRulesData,
    RiotTablesData,
    SkirmishLineData,
)
from riotact.data.riots import STAGES
from riotact.engine.riot.tables import NUMERALS, RESULTS, SKIRMISH_LINE, TOP_THREAT, span
from riotact.scenarios.faults import quoted
from riotact.scenarios.schemas.fields import (
    BoundedList,
    Choice,
    Keyed,
    Message,
    Text,
    Whole,
    refuse,
)
from riotact.scenarios.schemas.typed import Typed, input_schema

ENDING_RESULTS = {"disperse", "leave", "rout"}


class Span(Text):
    """The totals that give one result."""

    def __init__(self) -> None:
        super().__init__(20, metadata={"description": "Such as `3-7`, `8` or `100+`."})

    def _deserialize(self, value: Any, *args: Any, **options: Any) -> str:
        text = re.sub(r"\s", "", super()._deserialize(value, *args, **options))
        match = re.fullmatch(
            r"([0-9]{1,3})(?:(\+)|(?:[-\u2010-\u2015\u2212]|to)([0-9]{1,3}))?", text
        )
        if match is None or int(match[3] or match[1]) < int(match[1]):
            refuse("bad_table", f"{quoted(value)} is not a run of totals, such as 3-7 or 100+.")
        return (
            f"{int(match[1])}-{int(match[3])}" if match[3] else f"{int(match[1])}{match[2] or ''}"
        )


class Rows(Keyed):
    """A table's results, each with its totals. Every total must give exactly one."""

    def __init__(self, results: list[str], **options: Any) -> None:
        super().__init__(Span(), len(results), keys=Choice(results), **options)

    def _deserialize(self, value: Any, *args: Any, **options: Any) -> dict[str, str]:
        rows: dict[str, str] = super()._deserialize(value, *args, **options)
        if not rows:
            refuse("bad_table", "The table has no rows.")
        names = sorted(rows, key=lambda name: span(rows[name])[0])
        faults = {}
        if span(rows[names[0]])[0] > 0:
            text = f"The table has a gap: its first row is {rows[names[0]]}, and must start at 0."
            faults[names[0]] = [Message("table_gap", text)]
        for lower, upper in pairwise(names):
            end, start = span(rows[lower])[1], span(rows[upper])[0]
            pair = f"{lower} ({rows[lower]}) and {upper} ({rows[upper]})"
            if end is None or start <= end:
                faults[upper] = [Message("table_overlap", f"The rows {pair} overlap.")]
            elif start > end + 1:
                text = f"The table has a gap between {pair}: {end + 1} gives no result."
                faults[upper] = [Message("table_gap", text)]
        if faults:
            raise ValidationError(faults)
        return rows


def dead_end(results: list[set[str]]) -> int | None:
    """A threat level from which no riot ends, given the results that each level can give."""
    ending = {level for level, given in enumerate(results, 1) if given & ENDING_RESULTS}
    for _ in results:
        ending |= {
            level
            for level, given in enumerate(results, 1)
            if ("calm" in given and level - 1 in ending)
            or ("escalate" in given and level + 1 in ending)
        }
    return next((level for level in range(1, len(results) + 1) if level not in ending), None)


class ThreatLevels(BoundedList):
    def __init__(self) -> None:
        super().__init__(Rows(RESULTS), TOP_THREAT, TOP_THREAT, required=True)

    def _deserialize(self, value: Any, *args: Any, **options: Any) -> list[Any]:
        columns = super()._deserialize(value, *args, **options)
        level = dead_end([set(column) for column in columns])
        if level is not None:
            text = (
                f"A riot at threat level {NUMERALS[level - 1]} could never end: the level has no "
                "disperse, leave or rout, and leads to no level that has."
            )
            raise ValidationError({level - 1: [Message("never_ends", text)]})
        return columns


class Sizes(Keyed):
    def __init__(self) -> None:
        super().__init__(Whole(-200, 200), 50, keys=Whole(0, MOST_PEOPLE), required=True)

    def _deserialize(self, value: Any, *args: Any, **options: Any) -> dict[str, int]:
        rows: dict[str, int] = super()._deserialize(value, *args, **options)
        if not rows.keys() & {"0", "1"}:
            refuse("table_gap", "The table has a gap: it needs a row for a crowd of 1 and up.")
        return rows


class CrowdStageRulesSchema(Typed):
    shape = CrowdStageRulesData
    size = Sizes()


class RiotStageRulesSchema(Typed):
    shape = RiotStageRulesData
    table = Rows(STAGES[:SKIRMISH_LINE], required=True)


class SkirmishLineSchema(Typed):
    shape = SkirmishLineData
    threat_levels = ThreatLevels()


RiotTablesSchema = input_schema(RiotTablesData)
