"""Pages of simple HTML, which even VASSAL's viewer can show."""

from collections.abc import Iterable, Sequence
from html import escape

from lxml import etree

from riotact.exporters.art.colours import CHARCOAL, DARK_PAPER, INK, PAPER, WHITE
from riotact.exporters.text import one_line


def page(title: str, *blocks: str) -> bytes:
    """ASCII, because declaring a character set leaves a VASSAL chart blank."""
    style = "font-family: sans-serif; font-size: 11px; margin: 12px; width: 520px"
    content = f'<div style="{style}"><h2>{_text(title)}</h2>{"".join(blocks)}</div>'
    html = f'<html><body bgcolor="{PAPER}" text="{INK}">{content}</body></html>'
    return html.encode("ascii", "xmlcharrefreplace")


def heading(words: str) -> str:
    return f"<h3>{_text(words)}</h3>"


def paragraph(words: str) -> str:
    return f"<p>{_text(words)}</p>"


def table(headings: Sequence[object], rows: Iterable[Sequence[object]]) -> str:
    head = "".join(
        f'<th align="left"><font color="{PAPER}">{_text(cell)}</font></th>' for cell in headings
    )
    lines = [f'<tr bgcolor="{CHARCOAL}">{head}</tr>']
    for n, row in enumerate(rows):
        cells = "".join(f"<td>{_text(cell)}</td>" for cell in row)
        lines.append(f'<tr bgcolor="{DARK_PAPER if n % 2 else WHITE}">{cells}</tr>')
    return f'<table width="100%" cellspacing="0" cellpadding="3">{"".join(lines)}</table>'


def words_of(element: etree._Element) -> str:
    return etree.tostring(element, method="text", encoding="unicode", with_tail=False)


def _text(value: object) -> str:
    return escape(one_line(str(value)), quote=False)
