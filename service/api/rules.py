"""The rulebook, so that a client can show the rule that a ruling cites."""

from functools import cache
from typing import Annotated, TypedDict

from lxml import html

from riotact.exporters.pages import words_of
from riotact.exporters.rulebook import RIOT, STREET, rulebook
from riotact.exporters.text import one_line
from riotact.pages import Page
from riotact.service.api.call import Call
from riotact.service.api.routes import Access, Route, Section
from riotact.service.api.schemas.derived import page_of

section = Section("Rules", "The street game and the riot, with the standard ruleset's numbers.")


class RuleBlock(TypedDict, total=False):
    text: Annotated[str, "A paragraph."]
    points: Annotated[list[str], "A list."]
    rows: Annotated[list[list[str]], "A table, its headings first."]


class Rule(TypedDict):
    rule: Annotated[str, "Its number, as events and refusals cite it."]
    title: str
    blocks: list[RuleBlock]


RulePageSchema = page_of(Rule, "In the rulebook's order.")


@section.add(Route("GET", "/rules", RulePageSchema, access=Access.OPEN, tagged=True, bulky=True))
def list_rules(call: Call) -> Page[Rule]:
    """Read the rulebook, rule by rule"""
    return Page(items=_rules(), next_cursor=None)


@cache
def _rules() -> list[Rule]:
    rules: list[Rule] = []
    for page in [*rulebook(STREET).values(), *rulebook(RIOT).values()]:
        blocks: list[RuleBlock] = []
        for element in html.fromstring(page).iterfind("body/div/*"):
            words = one_line(words_of(element))
            number, _, title = words.partition(" ")
            if element.tag in ("h2", "h3") and number[0].isdigit():
                blocks = []
                rules.append({"rule": number.rstrip("."), "title": title, "blocks": blocks})
            elif element.tag == "table":
                blocks.append({"rows": [list(map(words_of, row)) for row in element.iter("tr")]})
            elif element.tag in ("ul", "ol"):
                blocks.append({"points": [one_line(words_of(point)) for point in element]})
            else:
                blocks.append({"text": words})
    return rules
