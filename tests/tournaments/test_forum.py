"""Standings as Markdown and BBCode."""

import json
import re

import pytest
from markdown_it import MarkdownIt

from riotact.tournaments.forum import as_bbcode, as_markdown
from riotact.tournaments.results import standings_from
from tests.tournaments.test_commands import run

NAMES = [
    *("a|b", "**bold**", "_x_", "`code`", "[link](http://example.org)", "![i](x)", "<b>x</b>"),
    *(
        "&amp;",
        "~~x~~",
        "back\\",
        "\\|",
        "[/td][/tr][/table][url=x]y[/url]",
        "<http://example.org>",
    ),
]


def standings_with(text):
    ranked = standings_from(json.dumps({"results": [{"first": text}]}), {})
    doubts = [{"code": "copy", "message": f"{text}\n# {text}"}]
    left_out = [{"file": text, "doubts": doubts, "remedy": "", "acceptable": False}]
    games = [{"file": text, "accepted": text}]
    return {**ranked, "provisional": True, "left_out": left_out, "games": games}


@pytest.mark.parametrize("name", NAMES)
def test_users_text_stays_text_in_markdown(name):
    tokens = MarkdownIt("js-default", {"html": True}).parse(
        as_markdown(standings_with(name)).decode()
    )
    _, *runs = [token.children for token in tokens if token.type == "inline"]
    assert {child.type for children in runs for child in children} == {"text"}
    texts = [children[0].content for children in runs]
    assert texts[8:12] == ["1", name, "1", "0-0-0"]
    assert texts[-2:] == [
        f"Left out: {name}. {name} # {name}",
        f"Accepted as played: {name}. Reason: {name}",
    ]


@pytest.mark.parametrize("name", NAMES)
def test_users_text_adds_no_tag_to_bbcode(name):
    hostile, plain = (as_bbcode(standings_with(each)).decode() for each in (name, "North"))
    assert re.findall(r"\[.*?\]", hostile) == re.findall(r"\[.*?\]", plain)
    assert plain.startswith("[b]Provisional")


def test_the_command_writes_both(tmp_path):
    path = tmp_path / "results.csv"
    path.write_text("first,second,score\nNorth,East,1-0\n")
    assert "\n| 1 | North | 1 | 1-0-0 |" in run("standings", str(path), "--markdown").stdout
    assert "[tr][td]2[/td][td]East[/td]" in run("standings", str(path), "--bbcode").stdout
