"""Setting pages with Typst. Everything reaches it as data, so no user's text is ever markup."""

import json
import re
from collections.abc import Mapping, Sequence
from itertools import chain
from pathlib import Path
from tempfile import TemporaryDirectory
from typing import Literal, NotRequired, TypedDict

import typst
from lxml import etree, html

from riotact.exporters.art.svg import FONT_FILE
from riotact.exporters.pages import words_of

_TEMPLATES = Path(__file__).parent
_HALF_A_PAGE = 58  # characters
_SHORT_ROWS, _SHORT_TEXT = 12, 1_500


class Prose(TypedDict):
    """An HTML element, as `prose.typ` reads it."""

    tag: str
    inside: list["Prose | str"]
    wide: bool
    long: NotRequired[bool]


def typeset(
    template: str,
    data: Mapping[str, object],
    images: Mapping[str, bytes],
    to: Literal["pdf", "png"],
) -> bytes:
    """Compiles a template, which reads `data.json`, and the images by their names."""
    sources = {path.name: path.read_bytes() for path in _TEMPLATES.glob("*.typ")}
    with TemporaryDirectory() as folder:
        for name, content in {**sources, **images, "data.json": json.dumps(data).encode()}.items():
            (Path(folder) / name).write_bytes(content)
        fonts = typst.Fonts(include_system_fonts=False, font_paths=[str(FONT_FILE.parent)])
        made = typst.compile(
            str(Path(folder) / template), font_paths=fonts, format=to, ppi=150, pdf_tags=False
        )
    assert isinstance(made, bytes)
    return made


def poster(pages: Sequence[bytes], columns: int) -> bytes:
    """The pages in columns on one PNG image."""
    data = {"pages": [prose(page) for page in pages], "columns": min(columns, len(pages))}
    return typeset("poster.typ", data, {}, "png")


def prose(page: bytes) -> Prose:
    """One of `riotact.exporters.pages` as the tree that `prose.typ` sets."""
    return _tree(html.fromstring(page))


def _tree(element: etree._Element) -> Prose:
    inside: list[Prose | str | None] = [element.text]
    for child in element:
        inside += [_tree(child), child.tail]
    if element.tag in ("ul", "ol") or element.find("p") is not None:
        inside = [it for it in inside if not isinstance(it, str) or it.strip()]
    flowing = (re.sub(r"\s+", " ", it) if isinstance(it, str) else it for it in inside if it)
    node: Prose = {"tag": str(element.tag), "inside": list(flowing), "wide": _is_wide(element)}
    return {**node, "long": _is_long(element)} if element.tag == "table" else node


def _is_long(table: etree._Element) -> bool:
    """Whether it may be broken across pages. One that is kept whole could run off its page."""
    return len(table) > _SHORT_ROWS or len(words_of(table)) > _SHORT_TEXT


def _is_wide(element: etree._Element) -> bool:
    """Whether it is, or holds, a table whose longest words would not fit across half a page."""
    for table in element.iter("table"):
        cells = ([words_of(cell).split() for cell in row] for row in table)
        columns = (chain.from_iterable(column) for column in zip(*cells, strict=True))
        if sum(max(map(len, words), default=0) + 2 for words in columns) > _HALF_A_PAGE:
            return True
    return False
