"""Standings as text to post: Markdown and BBCode. Users' text is never taken for markup."""

import re
from collections.abc import Callable
from dataclasses import dataclass

from riotact.engine.plain import counted
from riotact.scenarios.schemas.names import visible
from riotact.tournaments.standings import Placing, Standings
from riotact.tournaments.tiebreaks import TITLES

_SHORT = {"grades": "Grades", "sonneborn_berger": "S-B", "head_to_head": "H2H", "wins": "Wins"}
_MARKDOWN = re.compile(r"[\\`*_\[\]<>|~&#!$@^{}]|:(?! )|(?<=www)\.", re.IGNORECASE)
# Forums have no escape in common, so brackets become their full-width forms.
_BBCODE = str.maketrans("[]", "\uff3b\uff3d")


def grid(ranked: Standings) -> tuple[list[str], list[list[str]]]:
    """The headings and rows that people are shown. The first two columns hold words."""
    order = ranked["tiebreaks"]
    headings = ["Rank", "Name", "Points", "W-D-L", *(_SHORT.get(n, TITLES[n]) for n in order)]
    rows = [
        [
            str(item["rank"]),
            _entrant(item),
            str(item["points"]),
            "{won}-{drawn}-{lost}".format(**item),
            *(str(item["tiebreaks"][name]) for name in order),
        ]
        for item in ranked["items"]
    ]
    return headings, rows


def _entrant(item: Placing) -> str:
    remarks = [
        item["working"].get("reached", "").lower(),
        "withdrawn" * item.get("withdrawn", False),
        "results left out" * item.get("left_out", False),
    ]
    said = ", ".join(filter(None, remarks))
    return f"{item['name']} ({said})" if said else item["name"]


def status(ranked: Standings) -> str:
    """A sentence on how far the standings can be relied on, if there is anything to say."""
    if ranked.get("provisional"):
        files = len({each["file"] for each in ranked["left_out"]})
        return f"Provisional: results in {counted(files, 'file')} are left out."
    if ranked.get("final"):
        return "Final standings."
    return f"Standings in round {ranked['round']}." if ranked.get("round") else ""


def _footnotes(ranked: Standings) -> list[str]:
    return [
        *(
            f"Left out: {each['file']}. {each['doubts'][0]['message']}"
            for each in ranked.get("left_out", [])
        ),
        *(
            f"Accepted as played: {game['file']}. Reason: {game['accepted']}"
            for game in ranked.get("games", [])
            if "accepted" in game
        ),
    ]


def as_markdown(ranked: Standings) -> bytes:
    def text(value: str) -> str:
        return _MARKDOWN.sub(r"\\\g<0>", visible(value))

    headings, rows = grid(ranked)
    rule = ["--:", ":--", *["--:"] * (len(headings) - 2)]
    cells = [headings, rule, *([text(cell) for cell in row] for row in rows)]
    return _joined(
        status(ranked) and f"**{status(ranked)}**",
        "\n".join(f"| {' | '.join(row)} |" for row in cells),
        "\n".join(f"- {text(note)}" for note in _footnotes(ranked)),
    )


def as_bbcode(ranked: Standings) -> bytes:
    def text(value: str) -> str:
        return visible(value).translate(_BBCODE)

    headings, rows = grid(ranked)
    cells = [[f"[b]{it}[/b]" for it in headings], *([text(cell) for cell in row] for row in rows)]
    lines = (f"[tr]{''.join(f'[td]{cell}[/td]' for cell in row)}[/tr]" for row in cells)
    return _joined(
        status(ranked) and f"[b]{status(ranked)}[/b]",
        "\n".join(["[table]", *lines, "[/table]"]),
        "\n".join(map(text, _footnotes(ranked))),
    )


def _joined(*paragraphs: str) -> bytes:
    return ("\n\n".join(filter(None, paragraphs)) + "\n").encode()


@dataclass(frozen=True)
class Markup:
    media_type: str
    write: Callable[[Standings], bytes]


MARKUPS = {
    "markdown": Markup("text/markdown", as_markdown),
    "bbcode": Markup("text/plain", as_bbcode),
}
