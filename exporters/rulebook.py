"""The rulebooks as pages."""

from functools import cache
from pathlib import Path

from lxml import etree, html
from markdown_it import MarkdownIt
from markupsafe import Markup

from riotact.exporters import pages

DOCS = Path(__file__).resolve().parents[1] / "docs"  # in a checkout and in a wheel alike
STREET = "rules.md"
RIOT = "riot-rules.md"


@cache
def rulebook(book: str = STREET) -> dict[str, bytes]:
    """A page for each section, by its title."""
    source = (DOCS / book).read_text(encoding="utf-8")
    body = html.fromstring(MarkdownIt("commonmark", {"html": False}).enable("table").render(source))
    etree.strip_tags(body, "a")  # there is no browser to follow them
    blocks: list[Markup] = []
    sections = {"About the rules": blocks}
    for element in body:
        if element.tag == "h2":
            blocks = sections[pages.words_of(element)] = []
        elif element.tag == "table":
            head, *rows = ([pages.words_of(cell) for cell in row] for row in element.iter("tr"))
            blocks.append(pages.table(head, rows))
        elif element.tag != "h1":
            block = etree.tostring(element, method="html", encoding="unicode", with_tail=False)
            blocks.append(Markup(block))
    return {title: pages.page(title, *blocks) for title, blocks in sections.items()}
